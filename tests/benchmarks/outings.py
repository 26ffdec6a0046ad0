"""What people do in `stalls`. Each outing has its own channel and people, so they can go in any order."""

from contextlib import asynccontextmanager
from datetime import date, timedelta
from functools import partial

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.engine.house_rules import MOST_PLAYERS
from bot.screens.lobby import ALL
from bot.tournament.seating import USUAL_TABLE
from bot.ui.blocks import route
from tests.benchmarks.explorer import ZONES, Control, seen_by

DAYS = ("in 3 days", "nächsten Freitag", "3 gün sonra", "14 juillet", "1 de mayo", "amanhã")
_MOVES = ("move", "pick", "wild", "next")
_ENDS = ("rematch", "practice-again")
_LONGEST_PAUSE = 8
"""Seconds in which nobody has a move, as while computers play."""
_ASIDES = ("call", "call-out", "react", "details", "backs", "result", "refresh", "hint")


class Outing:
    """`server` has the `guild`, its `collection` of Jokers, the `crowd` at a full table, and the `effort`."""

    def __init__(self, explorer, server):
        self.explorer, self.server, self.random = explorer, server, explorer.random
        self.channel, self.host = server.guild.add_channel(), explorer.person("administrator")
        self.channel.allow("create_public_threads")
        self.command = partial(explorer.command, self.host, self.channel)
        self.press = partial(explorer.press, self.host, self.channel)

    async def explore(self, name, taps=1, avoiding=(), *, user=None, **options):
        taps = round(taps * self.server.effort)
        await self.explorer.explore(user or self.host, self.channel, name, taps, avoiding, **options)

    async def explore_button(self, user, place, verb, taps, avoiding=()):
        for control in (await self.explorer.find(user, place, verb))[:1]:
            begin = partial(self.explorer.tap, user, control)
            await self.explorer.wander(user, begin, round(taps * self.server.effort), avoiding)

    async def confirm(self, answer):
        for yes in list(self.explorer.controls(answer.message))[:1]:
            await self.explorer.tap(self.host, yes)

    async def gather(self, count, verb="join"):
        people = [self.explorer.person() for _ in range(count)]
        for person in people:
            await self.explorer.press(person, self.channel, verb)
        return people

    async def tap_unseen(self, user, place, beside, verb, *arguments, values=None):
        """Tap a button that takes too long to bring about, for the table of the button `beside`, if any."""
        for control in (await self.explorer.find(user, place, beside or ""))[:1]:
            table_id = control.custom_id.split(":")[2:3] if beside else ()
            await self.explorer.tap(
                user, Control(control.message, route(verb, *table_id, *arguments), None, values)
            )

    async def play(self, people, moves, place=None):
        """Make random moves until the match ends, and now and then tap what else the hands offer."""
        explorer, used = self.explorer, set()

        def offered():
            shown = ((user, each) for user in people for each in seen_by(user, place or self.channel))
            found = [(user, control) for user, each in shown for control in explorer.controls(each)]
            return found if any(control.verb in (*_MOVES, *_ENDS) for _, control in found) else None

        def reluctance(choice):
            _, control = choice
            if control.verb in _ASIDES and control.verb not in used:
                return 0
            return 1 + control.custom_id.endswith(":draw") + 2 * (control.verb not in _MOVES)

        for number in range(moves):
            try:
                choices = await explorer.discord.until(offered, _LONGEST_PAUSE)
            except TimeoutError:
                return
            if any(control.verb in _ENDS for _, control in choices):
                return
            user, control = min(self.random.sample(choices, len(choices)), key=reluctance)
            if control.verb == "move" and "pick" not in used:  # as from the menu of a very large hand
                *_, table_id, stamp, action = control.custom_id.split(":")
                control = Control(control.message, route("pick", table_id, stamp, "play0"), None, [action])
            used = {*used, control.verb} if (number + 1) % 20 else set()
            await explorer.tap(user, control)


async def set_up_a_lobby(outing):
    explorer, channel, host = outing.explorer, outing.channel, outing.host
    await outing.command("uno start", computers=2, preset="P0", invite=f"<@{explorer.person().id}>")
    [guest] = await outing.gather(1)
    await explorer.press(guest, channel, "ping-off")
    await outing.press("computer", "computers", "target", "length")
    await outing.tap_unseen(host, channel, "leave", "level", ALL, values=["hard"])  # from release 1.1.0
    for style, verbs in (("party", ("changes", "approve-changes")), ("chaos", ("approve",))):
        await outing.press(f"length {style}")
        await explorer.press(guest, channel, *verbs)
        await explorer.press(guest, channel, "rules")
        await explorer.press(guest, channel, "own-table-name", name="Mine")
    await explorer.press(guest, channel, "own-table-replace")
    await outing.press(
        "rules", "setup-section match", "setup-style family", "length party", "setup-save", "setup-yield"
    )
    await outing.explore_button(host, channel, "rules", 12, avoiding=("preset-delete",))
    await explorer.press(guest, channel, "leave")
    await outing.press("start")
    await outing.command("uno rules")
    await outing.press("setup-server")
    await outing.explore("uno start", user=guest)


async def bring_jokers(outing):
    explorer, channel, host = outing.explorer, outing.channel, outing.host
    await outing.command("uno start", preset="P1")
    [guest] = await outing.gather(1)
    for user in (guest, host):
        await explorer.press(user, channel, "joker-create", "joker-take", rule="everyone draws 2")
    await outing.press("joker-instead", "rules", "setup-tab presets", "setup-reset", "setup-save")
    await explorer.press(guest, channel, "joker-deal")
    await outing.command("uno stop")
    await outing.command("uno start", preset="Bring")
    [guest] = await outing.gather(1)
    await explorer.press(guest, channel, "joker-create", "joker-take", "joker-try-saved", rule="skip")
    await explorer.press(guest, channel, "bring", "bring-own", "bring-back", "bring-ready")
    await outing.press("bring", "bring-veto")
    await outing.explore_button(host, channel, "bring", 1, avoiding=("joker-create",))


async def edit_the_rules(outing):
    await outing.explore("uno rules", 20, avoiding=("preset-delete",))
    await outing.command("uno rules")
    await outing.press("setup-tab presets")
    for owner in ("own", "preset"):
        for loaded in (f"preset-load {name}" for name in ("P1", "P2")):
            await outing.press(loaded)
            await outing.press(f"{owner}-name", name="Spare")
        await outing.press(f"{owner}-replace")
    await outing.press("preset-delete", "preset-delete", "setup-save")
    await outing.explore("uno rules", user=outing.explorer.person())


async def write_jokers(outing):
    await outing.explore("uno joker create", 12, avoiding=("practice-joker", "practice-saved"))
    for joker in ("Swaps", "Ways", outing.random.choice(outing.server.collection.jokers).name):
        await outing.explore("uno joker edit", 5, ("joker-save", "practice-joker"), joker=joker)
    await outing.command("uno joker edit", joker="Ways")
    await outing.press("joker-tab 1", "joker-way-add", "joker-move-in")
    await outing.command("uno joker edit", joker="Ways")
    await outing.press("joker-try", "practice-joker", "joker-save", "practice-saved", "practice-anew")
    await outing.command("uno joker list")
    await outing.press("joker-list", "joker-edit")
    await outing.command("uno joker export")
    await outing.command("uno joker export", joker="Swaps")


async def play_a_match(outing):
    explorer, host = outing.explorer, outing.host
    await outing.command("uno start", preset="Quick")
    people = [host, *await outing.gather(2)]
    await outing.press("start", "hand")
    await outing.play(people, 8 * outing.server.effort)
    await outing.explore_button(
        host, outing.channel, "table-rules", 2, avoiding=("more-left", "more-setting")
    )
    await explorer.press(people[1], outing.channel, "table-rules", "last-round", "last-round-withdraw")
    await explorer.press(people[2], outing.channel, "table-rules", "table-rules-close")
    for name in ("hand", "table", "scores", "rules"):
        await outing.command(f"uno {name}")
    await outing.play(people, 30 * outing.server.effort)
    await outing.confirm(await outing.command("uno stop"))
    for name in ("scores", "stats"):
        await outing.command(f"uno {name}")
    await outing.press("achievements", "rematch", "target", "last-time")


async def fill_a_table(outing):
    explorer, channel, host = outing.explorer, outing.channel, outing.host
    await outing.command("uno start", preset="P2", deck="flip")
    people = [host, *await outing.gather(outing.server.crowd - 1)]
    if len(people) == MOST_PLAYERS:
        [late] = await outing.gather(1)
        await explorer.press(late, channel, "overflow", "join", "wait")
    await outing.press("start")
    await outing.play(people, 6 * outing.server.effort)
    await outing.command("uno kick", player=people[-1])
    await explorer.press(people[1], outing.channel, "table-rules", "more-leave", "more-left")
    await explorer.command(people[2], channel, "uno leave")
    await outing.confirm(await outing.command("uno stop"))
    await outing.tap_unseen(host, channel, "rematch", "result", 0)


async def shelve_matches(outing):
    for name, verbs in (
        ("start", ("computer", "start")),
        ("pause", ("resume",)),
        ("pause", ()),
        ("resume", ()),
        ("pause", ()),
        ("start", ("anew", "computer", "start")),
    ):
        await outing.command(f"uno {name}")
        await outing.press(*verbs)
    await outing.command("uno pause", shelve=True)
    for answer in ("shelved-cancel", "shelved-confirm"):
        await outing.command("uno stop")
        await outing.press("shelved-choose", answer)
    for name in ("resume", "pause", "start"):
        await outing.command(f"uno {name}")
    await outing.press("take-up")
    await outing.command("uno stop")


async def practise(outing):
    host, explorer = outing.host, outing.explorer
    await outing.command("uno practice", computers=9, level="hard", preset="P2", joker="Swaps")
    await outing.play([host], outing.server.effort, outing.channel)
    for verb, arguments in (("hint", ()), ("refresh", ("",))):
        await outing.tap_unseen(host, outing.channel, "table-rules", verb, *arguments)
    await outing.tap_unseen(host, outing.channel, "table-rules", "practice-again", "easy")
    await outing.press("table-rules")
    for page in await explorer.find(host, outing.channel, "more-page"):
        await explorer.tap(host, page)
    await outing.tap_unseen(host, outing.channel, "more-page", "more-setting", "cards", values=["words"])
    await outing.tap_unseen(host, outing.channel, "more-page", "practice-style", values=["party"])
    await outing.press("practice-anew")
    for verb in ("practice-record", "practice-write-joker", "practice", "play"):  # from the welcomes
        await outing.tap_unseen(host, outing.channel, None, verb)
    await outing.explore("uno help", 2)
    await explorer.explore(host, host.dm, "uno practice", 2)


async def play_as_guests(outing):
    explorer, host = outing.explorer, outing.host
    friend = explorer.person()
    place = explorer.discord.add_friends(host, friend, explorer.person())
    await explorer.command(host, place, "uno start")
    await explorer.press(friend, place, "join")
    await explorer.press(host, place, "start")
    await outing.play([host, friend], outing.server.effort, place)
    for verb in ("show-table", "play-on"):
        await outing.tap_unseen(host, place, "hand", verb)
    await explorer.command(host, place, "uno stop")


async def hold_a_night(outing):
    explorer, channel, random = outing.explorer, outing.channel, outing.random
    await outing.command("uno-event create", time="20h30", date="in 2 days", zone=ZONES[1], preset="P3")
    for day in (*random.sample(DAYS, 2), "tomorrow"):
        await outing.command("uno-event move", time="9 pm", date=day)
    leaver, *entrants = await outing.gather(outing.server.entrants, "event-join")
    await explorer.press(leaver, channel, "event-leave")
    await outing.command("uno-event start")
    for entrant in entrants:
        await explorer.press(entrant, channel, "event-join")
    await outing.command("uno-event start")

    def threads():
        return [each for each in channel.guild.active_threads() if each.parent is channel]

    await explorer.discord.until(lambda: len(threads()) >= len(entrants) // USUAL_TABLE)
    await outing.command("uno event")
    await outing.tap_unseen(entrants[0], channel, "table-rules", "event-back")
    await outing.tap_unseen(outing.host, threads()[0], "hand", "event-kick", entrants[0].id, 1)
    await outing.confirm(await explorer.command(outing.host, threads()[0], "uno stop"))
    await outing.confirm(await outing.command("uno-event remove", player=entrants[1]))
    await outing.confirm(await outing.command("uno-event cancel"))


async def look_at_results(outing):
    for name in ("leaderboard", "history", "stats", "settings"):
        await outing.explore(f"uno {name}", 2, user=outing.server.regular if name != "settings" else None)


async def import_files(outing):
    size, file = outing.server.file_bytes - 100, outing.server.collection.to_file()
    files = [
        file,
        file.replace(b'"chosen"', b'"next"', 1),
        b"[" + b"[]," * (size // 3) + b"1]",
        b"{" + b"".join(b'"%07d":1,' % number for number in range(size // 12)) + b'"a":1}',
        b"[" * size,
        b"[" + b"9" * size + b"]",
        b'{"jokers":[{"name":"' + "é\u0301".encode() * (size // 4) + b'"}]}',
        b'{"jokers":[{"name":"a","effects":[' + b'{"effect":"draw","a":1},' * (size // 300) + b"1]}]}",
    ]
    async with _serving(files) as server:
        for number, file in enumerate(files):
            url = str(server.make_url(str(number)))
            answer = await outing.explorer.upload(outing.host, outing.channel, url, len(file))
            await outing.confirm(answer)


@asynccontextmanager
async def _serving(files):
    fetched = []

    async def serve(request):
        fetched.append(files[int(request.match_info["number"])])
        return web.Response(body=fetched[-1])

    app = web.Application()
    app.router.add_get("/{number}", serve)
    async with TestServer(app) as server:
        yield server
    assert fetched == files


async def run_the_server(outing):
    """It comes last, since it deletes and forbids things that the other outings need."""
    player = outing.server.regular
    for name, options in {
        "uno-admin season end": {},
        "uno-admin season start": {"title": "Spring", "ends": f"{date.today() + timedelta(30)}"},
        "uno-admin export": {},
        "uno-admin void": {"match": 1},
        "uno-admin reset": {"player": player},
        "uno-mod ban": {"player": player},
        "uno-mod unban": {"player": player},
        "uno-mod blank": {"joker": "J1"},
        "uno joker delete": {"joker": "Swaps"},
        "uno-mod log": {},
    }.items():
        answer = await outing.command(name, **options)
        for control in list(outing.explorer.controls(answer.message))[:2][::-1]:
            await outing.explorer.tap(outing.host, control)
    for verb in ("mod-log", "server-anyone", "server-anywhere"):
        await outing.tap_unseen(outing.host, outing.channel, None, verb)
    await outing.explore("uno history", 2)
    await outing.explore("uno-admin server", 3)
    await outing.explorer.command(player, outing.channel, "uno forget")
    await outing.explorer.press(player, outing.channel, "forget")
    await outing.command("uno help")


OUTINGS = (
    set_up_a_lobby,
    bring_jokers,
    edit_the_rules,
    write_jokers,
    play_a_match,
    fill_a_table,
    shelve_matches,
    practise,
    play_as_guests,
    hold_a_night,
    look_at_results,
    import_files,
)
