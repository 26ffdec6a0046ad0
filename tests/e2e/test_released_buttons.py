"""Every verb of the first release, tapped with the id that the release gave it.

Those buttons are still in people's DMs and channels. So each id is spelt out here, never read from a screen
or made with `route`, and none may be changed: a handler may only gain arguments that have defaults.
"""

import re
from pathlib import Path

import pytest

from bot.engine.jokers.effects import Dare, Discard, Draw
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.tables.table import Phase
from tests.e2e.editing import default_setup, manager, open_menus, saved_jokers, stock
from tests.e2e.simulator import record_of
from tests.store.records import preset_named

RELEASED_VERBS = 54
BOOM = Joker(name="Boom", effects=[Draw(amount=3)])


def draft_of(editor):
    return editor.button("Cancel")["custom_id"].split(":")[2]


async def submit(person, form, custom_id, **values):
    record_of(form).modal["custom_id"] = custom_id
    return await person.submit(form, **values)


async def confirmed(person, answer, label):
    """What cannot be undone may ask first."""
    return await person.press(answer, label) if label in answer.labels else answer


def test_every_released_verb_is_tapped_here():
    assert len(set(re.findall(r'"uno:([a-z-]+)', Path(__file__).read_text("utf-8")))) == RELEASED_VERBS


async def test_a_lobby(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, cy)
    table = world.state.id
    await bo.tap(lobby, f"uno:join:{table}:0")
    await cy.tap(lobby, f"uno:leave:{table}")
    assert list(world.state.people) == [ada.id, bo.id]
    await ada.tap(lobby, f"uno:computer:{table}")
    await ada.tap(lobby, f"uno:level:{table}:1", ["hard"])
    assert [player.level for player in world.state.players] == [None, None, "hard"]
    await ada.tap(lobby, f"uno:level:{table}:1", ["remove"])
    assert len(world.state.players) == 2
    await ada.tap(lobby, f"uno:length:{table}", ["200"])
    assert world.state.setup.rules.target == 200
    await ada.tap(lobby, f"uno:start:{table}:0")
    assert world.state.phase is Phase.PLAYING


async def test_changing_and_approving_a_lobbys_rules(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, bo, cy)
    table = world.state.id
    editor = await ada.tap(lobby, f"uno:rules:{table}")
    draft = draft_of(editor)
    await ada.tap(editor, f"uno:setup-switches:{draft}", ["jump_in", "scoring"])
    for name, value in {
        "stacking": "mixed",
        "target": "300",
        "hand_size": "5",
        "turn_seconds": "None",
    }.items():
        await ada.tap(editor, f"uno:setup-choice:{draft}:{name}", [value])
    await ada.tap(editor, f"uno:setup-save:{draft}")
    setup, rules = world.state.setup, world.state.setup.rules
    assert (rules.jump_in, rules.scoring, rules.stacking) == (True, "lowest", "mixed")
    assert (rules.target, rules.hand_size, setup.turn_seconds) == (300, 5, None)
    await world.wait(3)
    await bo.tap(lobby, f"uno:approve:{table}:1")
    await ada.tap(lobby, f"uno:start:{table}:1")
    assert (world.state.phase, list(world.state.people)) == (Phase.PLAYING, [ada.id, bo.id])


async def test_a_turn(world, trio):
    ada, bo, _ = trio
    await world.rig("R7 W G3", "B1 B2", "G1 G2")
    table, step = world.state.id, world.state.game.round.step
    assert "Name a colour" in (await ada.tap(ada.hand, f"uno:wild:{table}:{step}:W")).text
    assert "Red 7" in (await ada.tap(ada.hand, f"uno:refresh:{table}:cancel")).enabled
    await ada.tap(ada.hand, f"uno:wild:{table}:{step}:W")
    await ada.tap(ada.hand, f"uno:move:{table}:{step}:play W G")
    assert (world.hands[0], world.state.game.round.colour) == ("R7 G3", "G")
    await bo.tap(bo.hand, f"uno:move:{table}:{world.state.game.round.step}:draw")
    assert world.hands[1] == "Y1 B1 B2"
    assert "⭐1  🔵1" in (await bo.tap(bo.hand, f"uno:refresh:{table}:")).text
    hand = await bo.tap(world.table, f"uno:hand:{table}")
    assert (hand.private, "🔵2" in hand.text) == (True, True)


async def test_calling_catching_and_jumping_in(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G3", "B1 B2", "R7 G1 G2", rules={"jump_in": True})
    table = world.state.id
    await ada.press(ada.hand, "Red 7")
    await world.wait(2)
    await bo.tap(bo.hand, f"uno:call:{table}:catch")
    assert len(world.hands[0].split()) == 3
    await cy.tap(cy.hand, f"uno:move:{table}:top{world.state.game.round.plays}:play R7")
    assert world.hands[2] == "G1 G2"
    await world.rig("R7 G3", "B1 B2", "G1 G2")
    await ada.tap(ada.hand, f"uno:call:{table}:uno")
    assert world.state.game.round.called == (0,)


async def test_picking_cards_and_voting_from_menus(world, trio):
    ada, bo, cy = trio
    many = " ".join(f"{colour}{number}" for colour in "RGB" for number in range(1, 10))
    await world.rig(
        f"J1 {many}", "Y1 Y2", "Y3 Y4", draw="Y6 Y7", jokers=[Joker(name="X", effects=[Discard()])]
    )
    await ada.press(ada.hand, "X")
    table = world.state.id
    await ada.tap(ada.hand, f"uno:pick:{table}:{world.state.game.round.step}.0:G", ["pick G4"])
    assert world.hands[0] == many.replace("G4 ", "")

    dare = Joker(name="X", effects=[Dare(who="everyone", text="Sing", forfeit=2)])
    await world.rig("J1 G3 G4", "B1 B2", "G1 G2", jokers=[dare])
    await ada.press(ada.hand, "X")
    step = world.state.game.round.step
    for voter in (ada, cy):
        await voter.tap(voter.hand, f"uno:pick:{table}:{step}:vote", ["blame 1"])
    await bo.tap(bo.hand, f"uno:move:{table}:{step}:vote")
    assert [len(hand.split()) for hand in world.hands] == [2, 4, 2]


async def test_the_next_round_and_a_rematch(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    table = world.state.id
    await world.rig("R7", "B1 B2")
    await ada.press(ada.hand, "Red 7")
    for person in (ada, bo):
        await person.tap(person.hand, f"uno:next:{table}:1")
    assert world.state.game.round_number == 2
    await world.rig("R7", "B1 B2", totals=(499, 0))
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert world.state is None
    await bo.tap(world.table, f"uno:rematch:{table}")
    assert (world.state.phase, world.state.expected) == (Phase.LOBBY, (ada.id, bo.id))


async def test_a_paused_match(world, trio):
    ada, bo, _ = trio
    table = world.state.id
    await ada.slash("uno pause")
    await world.wait(3)
    await bo.tap(world.table, f"uno:resume:{table}")
    assert world.state.phase is Phase.PLAYING
    await ada.slash("uno pause")
    await bo.tap(await bo.slash("uno start"), f"uno:take-up:{table}")
    assert world.state.phase is Phase.PLAYING
    await ada.slash("uno pause")
    await bo.tap(await bo.slash("uno start", target=200, computers=1), f"uno:anew:{table}:200:1:-1")
    assert world.app.open_tables.get(table).phase is Phase.SHELVED
    assert (world.state.host_id, world.state.setup.rules.target, len(world.state.players)) == (bo.id, 200, 2)


async def test_help_settings_the_leaderboard_and_forgetting(world):
    ada = world.person("Ada")
    assert "/uno start" in (await ada.tap(await ada.slash("uno help"), "uno:help:commands")).text
    board = await ada.slash("uno leaderboard")
    await ada.tap(board, f"uno:board:{ada.id}:rating:week:0:label-period-week")
    assert "this week" in board.text
    settings = await ada.slash("uno settings")
    for name, value in {"hand": "channel", "reminders": "never", "language": "en"}.items():
        await ada.tap(settings, f"uno:setting:{name}", [value])
        assert getattr(await world.store.people.get(ada.id), name) == value
    await ada.tap(await ada.slash("uno forget"), "uno:forget:0")
    assert (await world.store.people.get(ada.id)).language == "en"
    await ada.tap(await ada.slash("uno forget"), "uno:forget:1")
    assert (await world.store.people.get(ada.id)).language is None


async def test_writing_a_joker(world):
    ada = world.person("Ada")
    editor = await ada.submit(await ada.tap(await ada.slash("uno joker list"), "uno:joker-create"))
    draft = draft_of(editor)
    await ada.tap(editor, f"uno:joker-kind:{draft}:0", ["skip"])
    await ada.tap(editor, f"uno:joker-tab:{draft}:1")
    await ada.tap(editor, f"uno:joker-kind:{draft}:1-skip", ["draw"])
    await ada.tap(editor, f"uno:joker-choice:{draft}:1-skip-draw:amount", ["3"])
    await ada.tap(editor, f"uno:joker-up:{draft}:1-skip-draw")
    assert "1. The next player draws 3 cards.\n2. The next player misses a turn." in editor.text
    await ada.tap(editor, f"uno:joker-tab:{draft}:1")
    await ada.tap(editor, f"uno:joker-remove:{draft}:1-draw-skip")
    form = await ada.tap(editor, f"uno:joker-write:{draft}")
    await submit(ada, form, f"uno:joker-written:{draft}:0", name="Boom")
    assert await saved_jokers(world) == []
    await ada.tap(editor, f"uno:joker-save:{draft}")
    assert await saved_jokers(world) == [BOOM]


async def test_starting_from_a_ready_made_joker_and_cancelling(world):
    ada = world.person("Ada")
    editor = await open_menus(ada)
    draft = draft_of(editor)
    assert "Downpour" in (await ada.tap(editor, f"uno:joker-gallery:{draft}:0", ["@gallery-rain"])).text
    assert (await ada.tap(editor, f"uno:draft-cancel:{draft}")).text == "Nothing was changed."


@pytest.fixture
async def admin(world):
    """Of a server with two pages of Jokers, and a preset."""
    jokers = [BOOM.model_copy(update={"name": f"Boom {number:02}"}) for number in range(25)]
    await stock(world, jokers=jokers, presets=[Preset(name="Quick", setup=Setup().with_rules(target=100))])
    return manager(world)


async def test_listing_editing_and_deleting_jokers(world, admin):
    listing = await admin.tap(await admin.slash("uno joker list"), "uno:joker-list:1")
    assert ("Boom 10" in listing.text, "Boom 09" in listing.text) == (True, False)
    [saved] = [each for each in await world.store.jokers.all(world.guild.id) if each.joker.name == "Boom 10"]
    assert "## Boom 10" in (await admin.tap(listing, "uno:joker-edit", [str(saved.id)])).text
    await admin.tap(await admin.slash("uno joker delete", joker="Boom 10"), f"uno:joker-delete:{saved.id}")
    assert saved.joker not in await saved_jokers(world)


async def test_the_servers_default_rules(world, admin):
    await world.lobby(world.person("Ada"))
    editor = await admin.tap(await admin.slash("uno rules"), "uno:setup-server")
    draft = draft_of(editor)
    assert "The default rules here" in editor.text
    await admin.tap(editor, f"uno:setup-tab:{draft}:jokers")
    assert "Boom 24" not in editor.options
    await admin.tap(editor, f"uno:setup-page:{draft}:1")
    assert "Boom 24" in editor.options
    await admin.tap(editor, f"uno:setup-joker:{draft}:0", ["@gallery-rain"])
    await admin.press(editor, "Save")
    assert [joker.name for joker in (await default_setup(world)).jokers][:1] == ["@gallery-rain"]


async def test_presets(world, admin):
    async def names():
        return {preset.name: key for key, preset in (await world.store.presets.all(world.guild.id)).items()}

    editor = await admin.press(await world.lobby(admin), "Rules")
    draft = draft_of(editor)
    await admin.tap(editor, f"uno:setup-tab:{draft}:presets")
    await admin.tap(editor, f"uno:preset-load:{draft}", [str((await names())["Quick"])])
    await confirmed(admin, await admin.tap(editor, f"uno:setup-as-default:{draft}"), "Replace")
    assert (await default_setup(world)).rules.target == 100
    await admin.tap(editor, f"uno:setup-reset:{draft}")
    form = await admin.tap(editor, f"uno:preset-name:{draft}")
    await submit(admin, form, f"uno:preset-save:{draft}", name="Plain")
    assert (await preset_named(world.store, world.guild.id, "Plain")).rules.target == 500
    asked = await admin.tap(editor, f"uno:preset-delete:{draft}:{(await names())['Plain']}")
    await confirmed(admin, asked, "Delete")
    assert list(await names()) == ["Quick"]


async def test_the_servers_settings(world):
    admin, role = manager(world), world.guild.create_role("Writers")
    screen = await admin.slash("uno-admin server")
    await admin.tap(screen, "uno:server-language", ["tr"])
    await admin.tap(screen, "uno:server-role", [str(role.id)])
    await admin.tap(screen, "uno:server-dares:0")
    server = await world.store.servers.get(world.guild.id)
    assert (server.language, server.joker_role_id, server.dares) == ("tr", role.id, False)
    await admin.tap(screen, "uno:server-anyone")
    assert (await world.store.servers.get(world.guild.id)).joker_role_id is None
