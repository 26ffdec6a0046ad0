"""Filling a deck: the gallery's groups, `Surprise me`, ten Jokers, and "everyone brings one"."""

import pytest

from bot.engine.jokers.effects import Dare, Draw
from bot.engine.jokers.gallery import BLANK, DEFAULT_JOKERS, GALLERY
from bot.engine.jokers.joker import Joker
from bot.screens.setup import joker_label
from bot.store.setup import Setup
from bot.ui.localizer import localizer_for
from cogs.rules.menus import SECTIONS
from tests.e2e.editing import choose_in, default_setup, manager, stock

BOOM = Joker(name="Boom", effects=(Draw(amount=9),))
BRINGING = Setup(bring_one=True)


async def all_jokers(person, editor):
    return await person.press(await person.press(editor, "Jokers"), "All Jokers")


async def lobby_with(world, setup, host, *others):
    await world.store.servers.update(world.guild.id, setup=setup)
    return await world.lobby(host, *others)


async def bring(person, lobby, label):
    screen = await person.choose(await person.press(lobby, person.label(lobby, "bring")), label)
    await person.world.wait(2)
    return screen


def waiting(world):
    return [player.name for player in world.state.players if not player.approved]


async def test_every_saved_and_ready_made_joker_is_on_offer(world):
    jokers = [Joker(name=f"No {number:02}") for number in range(30)]
    await stock(world, jokers=jokers)
    screen = await all_jokers(max_ := manager(world), await max_.slash("uno rules"))

    offered = set()
    for group in [option["label"] for option in screen.menus[0]["options"]]:
        offered |= {option["label"] for option in (await max_.choose(screen, group)).menus[1]["options"]}

    assert offered == {joker_label(localizer_for("en"), joker) for joker in (*jokers, *GALLERY)}


async def test_a_deck_grows_to_ten_as_a_house_rule_and_is_dealt(world):
    ada, bo = world.people(2)
    lobby = await world.lobby(ada, bo)
    screen = await all_jokers(ada, await ada.press(lobby, "Rules"))
    await ada.choose(screen, "📂 Luck")
    first = screen.menus[1]["custom_id"]
    for _ in range(7):
        await choose_in(ada, screen, 1, "🎲 High Roller")
        await ada.tap(screen, first, ["@gallery-die"])  # a stale menu adds nothing
    assert "(10/10)" in screen.text and len(screen.menus) == 1

    await ada.press(screen, "Save")
    await world.wait(2)
    assert "10 Jokers" in lobby.text and waiting(world) == ["Bo"]
    await bo.press(lobby, "Approve")
    await ada.press(lobby, "Start")
    round = world.state.game.round
    assert "J10" in [*round.draw, *round.hands[0], *round.hands[1]]


async def test_taking_one_out_twice_takes_only_that_one(world):
    screen = await all_jokers(max_ := manager(world), await max_.slash("uno rules"))
    menu = screen.menus[-1]["custom_id"]
    for _ in range(2):
        await max_.tap(screen, menu, ["0"])
    await max_.press(screen, "Save")

    assert (await default_setup(world)).jokers == DEFAULT_JOKERS[1:]


async def test_a_surprise_draws_on_the_gallery_without_blanks_or_forbidden_dares(world, monkeypatch):
    pools = []
    monkeypatch.setattr("cogs.rules.deck_editor.sample", lambda pool, n: pools.append(pool) or pool[-n:])
    await world.store.servers.update(world.guild.id, dares=False)
    editor = await (max_ := manager(world)).press(await max_.slash("uno rules"), "Jokers")

    assert len((await max_.press(editor, "Surprise me")).menus) == 3
    await max_.press(await max_.press(editor, "All Jokers"), "Surprise me with ten")
    await max_.press(editor, "Save")

    assert pools == [[joker for joker in GALLERY if joker != BLANK and not joker.has_dare]] * 2
    assert (await default_setup(world)).jokers == tuple(pools[0][-10:])


async def test_a_brought_joker_is_approved_by_the_others_and_dealt(world):
    ada, bo, cy = world.people(3)
    await world.store.jokers.add(world.guild.id, bo.id, BOOM)
    lobby = await world.lobby(ada, bo, cy)
    assert "Bring a Joker" not in lobby.labels
    screen = await all_jokers(ada, await ada.press(lobby, "Rules"))
    await ada.press(await ada.press(screen, "Everyone brings one: off"), "Save")
    await world.wait(2)
    await bo.press(lobby, "Approve")
    unseen = lobby.button("Approve")["custom_id"]

    await bring(bo, lobby, "Boom")

    assert "Boom (from Bo)" in lobby.text
    assert "The next player draws 9 cards." in (await ada.press(lobby, "What changed")).text
    assert waiting(world) == ["Ada", "Cy"]
    assert "just changed" in (await cy.tap(lobby, unseen)).text
    assert "not approved" in (await ada.tap(lobby, f"uno:start:{world.state.id}:1")).text
    await world.restart()
    for person in (ada, cy):
        await person.press(world.table, "Approve")
    await ada.press(world.table, "Start")
    assert world.state.game.jokers == (*DEFAULT_JOKERS, BOOM)
    assert "draws 9 cards" in (await cy.slash("uno rules")).text


@pytest.mark.parametrize(
    "how", ["leaves", "is kicked", "takes it back", "is vetoed", "rule is off", "objects"]
)
async def test_a_brought_joker_goes_again(world, how):
    ada, bo, cy = world.people(3)
    lobby = await lobby_with(world, BRINGING, ada, bo, cy)
    screen = await bring(bo, lobby, "🦜 Parrot")
    assert len(world.state.jokers) == 4

    if how == "leaves":
        await bo.press(lobby, "Leave")
    elif how == "is kicked":
        await ada.slash("uno kick", player=bo)
    elif how == "takes it back":
        await bo.press(screen, "Take mine back")
    elif how == "is vetoed":
        await choose_in(ada, await ada.press(lobby, "Bring a Joker"), -1, "🦜 Parrot")
    elif how == "rule is off":
        editor = await all_jokers(ada, await ada.press(lobby, "Rules"))
        await ada.press(await ada.press(editor, "Everyone brings one: on"), "Save")
        assert "do not bring" in (await bo.choose(screen, "🐦 Magpie")).text
    else:
        await ada.choose(lobby, "Casual")
        for person in (ada, cy):
            await person.press(lobby, "Approve")
        await ada.press(lobby, "Start without them")

    assert world.state.jokers == DEFAULT_JOKERS


async def test_the_table_keeps_the_copy_that_was_approved_until_it_is_brought_again(world):
    ada, bo = world.people(2)
    jokers, guild_id, bigger = (
        world.store.jokers,
        world.guild.id,
        Joker(name="Boom", effects=(Draw(amount=30),)),
    )
    await jokers.add(guild_id, bo.id, BOOM)
    [saved] = await jokers.all(guild_id)
    lobby = await lobby_with(world, BRINGING, ada, bo)
    screen = await bring(bo, lobby, "Boom")
    await ada.press(lobby, "Approve")
    await bo.choose(screen, "Boom")
    await jokers.replace(guild_id, saved.id, bigger)
    assert (world.state.jokers[3:], waiting(world)) == ((BOOM,), [])

    await bo.choose(screen, "Boom")
    await jokers.delete(guild_id, saved.id)

    assert "out of date" in (await bo.choose(screen, "Boom")).text
    assert (world.state.jokers[3:], waiting(world)) == ((bigger,), ["Ada"])


async def test_only_ones_own_or_an_allowed_ready_made_joker_is_brought_and_only_by_the_seated(world):
    ada, bo, cy = world.people(3)
    await world.store.jokers.add(world.guild.id, ada.id, BOOM)
    [saved] = await world.store.jokers.all(world.guild.id)
    await world.store.servers.update(world.guild.id, dares=False)
    lobby = await lobby_with(world, BRINGING, ada, bo)
    await bring(ada, lobby, "Boom")
    screen, table_id = await bo.press(lobby, "Bring a Joker"), world.state.id

    assert "not at this table" in (await cy.press(lobby, "Bring a Joker")).text
    assert "out of date" in (await bo.tap(screen, f"uno:bring-own:{table_id}:0", [str(saved.id)])).text
    assert "out of date" in (await bo.tap(screen, f"uno:bring-ready:{table_id}", ["@gallery-karaoke"])).text
    assert "up to the host" in (await bo.tap(screen, f"uno:bring-veto:{table_id}", [str(ada.id)])).text
    assert world.state.jokers[3:] == (BOOM,)


async def test_a_full_deck_takes_no_more_from_a_player_or_the_host(world):
    ada, bo = world.people(2)
    lobby = await lobby_with(world, Setup(jokers=[BLANK] * 9, bring_one=True), ada, bo)
    await bring(bo, lobby, "🦜 Parrot")
    await bring(bo, lobby, "🐦 Magpie")

    assert "deck is full" in (await bring(ada, lobby, "🦜 Parrot")).text
    editor = await all_jokers(ada, await ada.press(lobby, "Rules"))
    await choose_in(ada, editor, 1, "🎬 Encore")
    assert "makes 11 Jokers" in (await ada.press(editor, "Save")).text
    assert [joker.name for joker in world.state.jokers[9:]] == ["@gallery-magpie"]


async def test_a_rematch_keeps_the_rule_and_waits_for_jokers_to_be_brought(world):
    ada, bo = world.people(2)
    lobby = await lobby_with(world, BRINGING.with_rules(target=0), ada, bo)
    await bring(bo, lobby, "🦜 Parrot")
    await ada.press(lobby, "Approve")
    await ada.press(lobby, "Start")
    await world.rig("R7", "B1 B2")
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)

    await ada.press(ada.hand, "Rematch")
    await bo.press(bo.hand, "Rematch")

    assert (world.state.match, len(world.state.people)) == (None, 2)
    assert world.state.setup.bring_one and world.state.jokers == DEFAULT_JOKERS


@pytest.mark.parametrize(("locale", "people"), [("en-US", 10), ("tr", 1)])
async def test_ten_of_the_longest_jokers_fit_every_screen_and_can_be_read_in_full(world, locale, people):
    dares = [[f"{n}{m}" + "😀" * 198 for m in range(6)] for n in range(10)]
    jokers = [
        Joker(
            name=str(n) + "*" * 31,
            emoji="👨‍👩‍👧‍👦",
            effects=[Dare(text=t, who="first_lacker") for t in texts],
        )
        for n, texts in enumerate(dares)
    ]
    on = "reverse_returns skip_passes penalty_keeps_turn seven_zero jump_in runs open_on_number no_bluff"
    on += " draw_until_playable draw_ends_turn forced_play play_on"
    rules = dict.fromkeys(on.split(), True) | {"stacking": "mixed", "finish": "number", "scoring": "lowest"}
    host, *others = [world.person(f"{n}" + "_" * 31, locale=locale) for n in range(people)]
    await world.store.jokers.add(world.guild.id, host.id, jokers[9])
    lobby = await lobby_with(
        world, Setup(jokers=jokers[:9], bring_one=True).with_rules(**rules), host, *others
    )
    words = localizer_for(locale)
    for _ in range(10 - people):
        await host.press(lobby, words("label-add-computer"))
    await bring(host, lobby, joker_label(words, jokers[9]))

    editor = await host.press(lobby, words("label-rules"))
    texts = [lobby.text, editor.text, (await world.person("Kit").press(lobby, words("label-rules"))).text]
    for section in SECTIONS:
        await host.tap(
            editor, editor.button(words("label-save"))["custom_id"].replace("save", "section") + f":{section}"
        )
        texts.append(editor.text)
    for label in ("tab-presets", "tab-jokers", "deck-more"):
        texts.append((await host.press(editor, words(f"label-{label}"))).text)
    page = await host.press(lobby, words("label-deck-read"))
    read = page.text
    for number in range(1, 10):
        read += (await host.press(page, words("label-page-on", page=number, pages=10))).text

    assert not any("\n…" in text for text in (*texts, read))
    assert all(dare in read for each in dares for dare in each)


@pytest.mark.parametrize("dealt", [False, True])
async def test_turning_dares_off_clears_a_lobby_of_them_but_not_a_match(world, dealt):
    ada, bo = world.people(2)
    solo = Joker(name="Solo", effects=(Dare(text="Hum"),))
    lobby = await lobby_with(world, Setup(jokers=[solo], bring_one=True), ada, bo)
    await world.store.jokers.add(world.guild.id, bo.id, Joker(name="Duet", effects=solo.effects))
    await bring(bo, lobby, "Duet")
    await bring(ada, lobby, "🦜 Parrot")
    for person in (ada, bo):
        await person.tap(lobby, f"uno:approve:{world.state.id}:{world.state.edition}")
    if dealt:
        await ada.press(lobby, "Start")

    await (max_ := manager(world)).press(await max_.slash("uno-admin server"), "Turn dares off")
    await world.restart()
    await world.wait(3)

    left = ["Solo", "@gallery-parrot", "Duet"] if dealt else [BLANK.name, "@gallery-parrot"]
    assert [joker.name for joker in world.state.jokers] == left
    if not dealt:
        rules = (await bo.press(lobby, "Rules")).text
        assert waiting(world) == [] and "Parrot" in rules and "Hum" not in rules


async def test_dares_that_are_allowed_again_return_to_an_open_lobby_for_approval(world):
    ada, bo = world.people(2)
    solo = Joker(name="Solo", effects=(Dare(text="Hum"),))
    lobby = await lobby_with(world, Setup(jokers=[solo]), ada, bo)
    settings = await (max_ := manager(world)).slash("uno-admin server")
    await max_.press(settings, "Turn dares off")

    await max_.press(settings, max_.label(settings, "server-dares"))
    await world.wait(3)

    assert world.state.jokers == (solo,) and "Hum" in (await bo.press(lobby, "What changed")).text
    assert not world.state.people[bo.id].approved
