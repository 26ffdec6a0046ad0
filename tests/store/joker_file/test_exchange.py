import json
import re
from pathlib import Path

import pytest

from bot.engine.jokers.effects import Dare, Draw
from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.joker_file import exchange
from bot.store.joker_file.exchange import Collection
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from bot.ui.localizer import localizer_for
from tests.engine.ideas import IDEAS
from tests.store.joker_file.files import one_effect, one_joker, one_setup

HERE, ELSEWHERE, ANN = 1, 2, 10
SONG = Joker(name="Şarkı 10", emoji="🎤", effects=(Dare(text="Sing In-Tune"), Draw(amount="named_colour")))
NIGHT = Preset(name="007", setup=Setup(jokers=(SONG,), turn_seconds=None).with_rules(stacking="mixed"))
SAMPLE = Collection(jokers=(SONG, Joker(name="42", effects=(Draw(amount=12),))), presets=(NIGHT,))
TEXT = SAMPLE.to_file().decode()


async def test_an_export_imports_into_another_server(store):
    for joker in (*IDEAS.values(), *GALLERY):
        await store.jokers.add(HERE, ANN, joker, rationed=False)
    await store.presets.save(HERE, NIGHT)
    exported = await exchange.collect(store, HERE)

    assert await exchange.merge(store, ELSEWHERE, exchange.read(exported.to_file())) == 0

    assert await exchange.collect(store, ELSEWHERE) == exported
    assert len(exported.jokers) == len(IDEAS) + len(GALLERY)


def test_the_largest_export_can_be_imported():
    def joker(number):
        return Joker(name=f"{number:03}" + "😀" * 29, effects=[Dare(text="😀" * 200)] * 6)

    presets = [Preset(name=str(n), setup=Setup(jokers=[joker(n)] * 10)) for n in range(25)]
    largest = Collection(jokers=[joker(n) for n in range(100)], presets=presets)

    assert exchange.read(largest.to_file()) == largest


def test_a_file_that_the_release_exported_loses_nothing():
    data = (Path(__file__).parents[2] / "fixtures" / "jokers-format-1.json").read_bytes()

    def holds(now, then):
        if isinstance(then, dict):
            return all(holds(now[key], value) for key, value in then.items())
        if isinstance(then, list):
            return all(holds(*pair) for pair in zip(now, then, strict=True))
        return now == then

    collection, then = exchange.read(data), json.loads(data)

    assert then.pop("format") == 1
    assert holds(collection.model_dump(mode="json"), then)
    assert set(collection.jokers[1:]) <= set(GALLERY)


def test_a_file_of_format_2_is_exported_again_as_it_was():
    """Release 1.1.0 wrote it, with every block that it had."""
    data = (Path(__file__).parents[2] / "fixtures" / "jokers-format-2.json").read_bytes()

    assert json.loads(data)["format"] == 2
    assert json.loads(exchange.read(data).to_file()) == json.loads(data)


def test_each_new_block_needs_format_3_and_survives_it():
    data = (Path(__file__).parents[2] / "fixtures" / "jokers-format-3.json").read_bytes()
    collection = exchange.read(data)

    assert json.loads(collection.to_file()) == json.loads(data)
    for joker in collection.jokers:
        assert json.loads(exchange.Collection(jokers=[joker]).to_file())["format"] == 3, joker.name
    assert json.loads(exchange.Collection(jokers=GALLERY).to_file())["format"] == 2


def test_an_export_has_no_key_that_says_nothing():
    draw = {"effect": "draw", "who": "next", "amount": 12}
    exported = json.loads(TEXT)

    assert exported["format"] == 2
    assert exported["jokers"][1] == {"name": "42", "effects": [draw]}
    assert exported["presets"][0]["setup"]["rules"] == {"stacking": "mixed"}


def test_one_joker_cut_out_of_a_file_imports():
    assert exchange.read(json.dumps(json.loads(TEXT)["jokers"][0]).encode()) == Collection(jokers=(SONG,))


SAVED_AS = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian, unmarked": TEXT.encode("utf-16-be"),
    "keys reordered, escaped, one line": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "keys in capitals": re.sub(r'"\w+":', lambda key: key[0].upper(), TEXT).encode(),
    "keywords in other cases": TEXT.replace('"draw"', '"DRAW"')
    .replace('"named_colour"', '"Named Colour"')
    .replace('"mixed"', '"MİXED"')
    .encode(),
    "stray spaces": re.sub(r'"([^"\n]+)"', r'" \1 "', TEXT).encode(),
    "numbers in quotes": re.sub(r": (\d+)", r': "\1"', TEXT).encode(),
    "numbers with a point": re.sub(r": (\d+)", r": \1.0", TEXT).encode(),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", TEXT).encode(),
    "German quotes": re.sub(r'"([^"]*)"', r"„\1“", TEXT).encode(),
    "no-break and zero-width spaces": TEXT.replace("  ", "\u00a0\u200b").encode(),
    "last commas": re.sub(r"(\n *[]}])", r",\1", TEXT).encode(),
    "in a code fence": f"```json\n{TEXT}```\n".encode(),
    "with comments": TEXT.replace("\n", ' // a "note", [\n').encode(),
    "a dare over two lines": TEXT.replace("Sing In", "Sing\nIn").encode(),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert SAVED_AS[how] != TEXT.encode()
    assert exchange.read(SAVED_AS[how]) == SAMPLE


def test_what_is_mended_between_values_is_left_alone_in_a_dare():
    dare = 'Say “hi”,] \\" // ```json [1,] \\'
    file = one_effect(effect="dare", text=dare).replace("\\u201c", "“").replace("\\u201d", "”")

    assert exchange.read(file.encode()).jokers[1].effects[0].text == dare


REVERSE, COIN = {"effect": "reverse"}, {"effect": "chance"}
BROKEN = {
    "larger than 3 MB": TEXT + " " * 3 * 2**20,
    "holds no Jokers": " \n",
    "no Jokers or presets": '{"jokers": []}',
    "not UTF-8 or UTF-16": b"\x89PNG\r\n\x1a\n",
    "Save it again as UTF-8": TEXT.encode("cp1254", "replace"),
    "line 3, column 3": '{\n  "format": 1\n  "jokers": []}',
    "not valid JSON": TEXT[:-40],
    "nested too deeply": "[" * 500_000,
    "too deeply": '{"jokers": ' + "[" * 100 + "]" * 100 + "}",
    "does not look like": '{"version": "1.0"}',
    "not look like one": "9" * 5000,
    "newer version": '{"format": 4, "jokers": [{"title": "Boom"}]}',
    "`fine` is in that file twice": one_joker(name="FINE"),
    "`jokers › 1 › name` is in that file twice": '{"jokers": [{"name": "A", "Name": "B"}]}',
    "`jokers › 2 › name` is in that file twice": '{"jokers": [{"name": "A"}, {"name": "B", "name": "C"}]}',
    "rename `jokers › 2`": one_joker(name="Fine"),
    "straight double quotes": "{'jokers': []}",
    "need straight double quotes": "{jokers: []}",
    "text need straight": '{"jokers": [{"name": "Boom”, "emoji": ""}]}',
    "Take the comment out": '{"jokers": /* mine */ []}',
    "ends before every bracket": '{"jokers": [{"name": "Bo',
    "comma may be missing": '{"jokers": [{"name": "A"} {"name": "B"}]}',
    "line 4, column 3": '```json\n{\u00a0\n  “format”: 1\n  "jokers": []}',
    "holds more than 50,000": "[" + "[]," * (2**20 - 2) + "1]",
    "`jokers › 1 › name` is missing": '{"jokers": [{}]}',
    "`jokers › 2 › effects › 1 › text` is missing": one_effect(effect="dare"),
    "`jokers › 2 › efects` is not a known key": one_joker(efects=[]),
    "`jokers › 2 › '@everyone'` is not a known key": one_joker(**{"`@everyone`\u202e": 1}),
    "`jokers › 2 › effects › 1` needs an `effect`, one of: draw, skip": one_effect(effect="explode"),
    "`jokers › 2 › name` is blank": one_joker(name="\u200b \ud800"),
    "`jokers › 2 › name` is longer than 32": one_joker(name="x" * 33),
    "text` is longer than 200": one_effect(effect="dare", text="x" * 201),
    "`jokers › 2` has more than 6 effects": one_joker(effects=[REVERSE] * 8),
    "more than 6 effects, counting": one_effect(effect="chance", ways=[[REVERSE] * 4] * 2),
    "`jokers › 2` has more than one branch": one_joker(effects=[COIN, COIN]),
    "ways › 2 › 1` is a branch inside a branch": one_effect(effect="chance", ways=[[], [COIN]]),
    "ways` has more than 6": one_effect(effect="chance", ways=[[]] * 7),
    "ways` needs at least 2": one_effect(effect="chance", ways=[[]]),
    "ways › 1 › 1 › amount` cannot be `0`. It takes: `1–30": one_effect(
        effect="chance", ways=[[{"effect": "draw", "amount": 0}], []]
    ),
    "exactly two `ways`": one_effect(effect="if", ways=[[]] * 3),
    "found by another test": one_effect(effect="if", who="holders"),
    "needs a single player": one_effect(effect="choice", who="others"),
    "`jokers › 2 › answer` cancels": one_joker(answer={"does": "cancel", "adds": 2}),
    "do not go together: `partners, play_on`": one_setup(
        rules={"partners": True, "play_on": True, "runs": True}
    ),
    "setup › jokers` has more than 10": one_setup(jokers=[{"name": "A"}] * 11),
    "more than 50,000 values": json.dumps({"jokers": [[[0] * 100] * 100] * 100}, separators=(",", ":")),
    "50,000 values": json.dumps({"jokers": [{}] * 500_000}),
    "name` is longer than 32": one_joker(name="x" * 2_000_000),
    "`jokers` has more than 100": json.dumps({"jokers": [{"name": str(n)} for n in range(101)]}),
    "`jokers › 2 › emoji` cannot be `:nope:`": one_joker(emoji=":nope:"),
    "`jokers › 2 › effects › 1 › amount` cannot be `31`": one_effect(effect="draw", amount=31),
    "amount` cannot be `NaN`": one_effect(effect="draw", amount=float("nan")),
    "`jokers › 1` cannot be `x": json.dumps({"jokers": ["x" + "\u0301\u0316" * 80_000]}),
    "between you and someone else": one_effect(effect="give", who="me"),
    "`jokers › 1` cannot be `null`": '{"jokers": [null]}',
    "`presets › 1 › setup › rules › target` cannot be `49`": one_setup(rules={"target": 49}),
    "`presets › 1 › setup › turn_seconds` cannot be `5`": one_setup(turn_seconds=5),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_refused_with_its_cause(cause):
    content = BROKEN[cause]
    with pytest.raises(Refused) as refused:
        exchange.read(content if isinstance(content, bytes) else content.encode())

    assert cause in localizer_for()(f"refused-{refused.value.reason}", **refused.value.facts)


async def test_an_import_replaces_namesakes_and_leaves_the_rest(store):
    await store.jokers.add(HERE, ANN, Joker(name="ŞARKI 10"))
    await store.jokers.add(HERE, ANN, Joker(name="Other"))

    assert await exchange.merge(store, HERE, SAMPLE) == 1

    kept = {saved.joker.name: saved.author_id for saved in await store.jokers.all(HERE)}
    assert kept == {"42": None, "Other": ANN, "Şarkı 10": ANN}


@pytest.mark.parametrize(
    ("there", "reason"),
    [
        (Collection(presets=[Preset(name=f"P{n}", setup=Setup()) for n in range(25)]), "presets-full"),
        (Collection(jokers=[Joker(name=f"J{n}") for n in range(99)]), "server-jokers-full"),
    ],
)
async def test_an_import_that_does_not_fit_changes_nothing(store, there, reason):
    await exchange.merge(store, HERE, there)
    before = await exchange.collect(store, HERE)

    with pytest.raises(Refused, match=reason):
        await exchange.merge(store, HERE, SAMPLE)

    assert await exchange.collect(store, HERE) == before


def test_the_example_in_the_manual_imports():
    manual = (Path(__file__).parents[3] / "docs" / "joker-reference.md").read_text(encoding="utf-8")

    collection = exchange.read(manual.split("```json")[1].split("```")[0].encode())

    assert [entry.name for entry in (*collection.jokers, *collection.presets)] == ["Showtime", "Quick"]
