"""What the tests of the editors share."""

from bot.store.joker_file import exchange
from bot.store.joker_file.exchange import Collection

RULE = "everyone with a red card picks up 2"


def manager(world, name="Max", **details):
    """They hold Manage Server through a role, which `demote` takes away."""
    return world.person(name, permissions=["manage_guild"], **details)


async def demote(person):
    world = person.world
    world.env.backend.remove_member_role(
        world.guild.id, person.id, world.guild.roles[f"{person.name}'s rights"].id
    )
    await world.wait()


async def open_menus(person):
    """The Joker editor, which the form leads to when it is left empty."""
    return await person.submit(await person.slash("uno joker create"))


async def write_joker(person, name, *choices, **typed):
    """Choose each of `choices` in turn, then save."""
    editor = await open_menus(person)
    for choice in choices:
        await person.choose(editor, choice)
    return await person.submit(await person.press(editor, "Save"), name=name, **typed)


async def stock(world, *, jokers=(), presets=()):
    await exchange.merge(world.store, world.guild.id, Collection(jokers=jokers, presets=presets))


async def saved_jokers(world):
    return [saved.joker for saved in await world.store.jokers.all(world.guild.id)]


async def default_setup(world):
    return (await world.store.servers.get(world.guild.id)).setup


async def choose_in(person, message, index, label):
    """For menus that have options in common."""
    menu = message.menus[index]
    [value] = [option["value"] for option in menu["options"] if option["label"] == label]
    return await person.tap(message, menu["custom_id"], [value])


async def typed(person, lobby=None, rule=RULE, **fields):
    form = await (person.press(lobby, "Write a Joker") if lobby else person.slash("uno joker create"))
    return await person.submit(form, rule=rule, **fields)


async def written(person, lobby=None, **fields):
    saved = await person.press(await typed(person, lobby, **fields), "Use this")
    await person.world.wait(3)
    return saved
