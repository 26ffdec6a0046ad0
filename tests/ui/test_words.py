"""Every message, in every language."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
from bot.engine.events import EventKind
from bot.tables.table import Ending, Noted
from bot.ui.localizer import ENGLISH, languages, localizer_for, source

SOURCES = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(bot.__file__).parent.rglob("*.py")]
CALLS = [node for tree in SOURCES for node in ast.walk(tree) if isinstance(node, ast.Call)]
every_language = pytest.mark.parametrize("language", languages())


class Uses(Visitor):
    def __init__(self, node):
        self.variables, self.messages = set(), set()
        self.phrases = []
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)

    def visit_FunctionReference(self, node):  # noqa: N802
        if node.id.name == "PHRASE":
            sources = {each.name.name: each.value.value for each in node.arguments.named}
            self.phrases.append((node.arguments.positional[0].value, sources))
        self.generic_visit(node)


def entries(language):
    return parse(source(language)).body


def catalogue(language):
    """The variables that each message needs, and which messages are only parts of others."""
    uses = {entry.id.name: Uses(entry) for entry in entries(language) if isinstance(entry, fluent.Message)}

    def variables(name):
        borrowed = {
            sources.get(each, each) for phrase, sources in uses[name].phrases for each in variables(phrase)
        }
        return uses[name].variables.union(borrowed, *map(variables, uses[name].messages))

    parts = set().union(*(each.messages for each in uses.values()))
    parts |= {phrase for each in uses.values() for phrase, _ in each.phrases}
    return {name: variables(name) for name in uses}, parts


def literal_calls(*names):
    """Calls of those functions with a fixed first argument, and the keywords that they pass."""
    for call in CALLS:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in names and call.args and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value, {keyword.arg for keyword in call.keywords}


@every_language
def test_the_files_parse_and_define_nothing_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []
    names = Counter(entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message))
    assert [name for name, count in names.items() if count > 1] == []


@every_language
def test_a_language_has_every_message_and_needs_no_other_variables(language):
    (english, english_parts), (own, own_parts) = catalogue(ENGLISH), catalogue(language)
    assert english.keys() - english_parts <= own.keys()
    assert own.keys() - own_parts <= english.keys()
    assert [name for name in english.keys() - english_parts if own[name] - english[name]] == []


@every_language
@pytest.mark.parametrize("number", [0, 1, 2, 20])
def test_every_message_formats_within_discords_limits(language, number, caplog):
    words = localizer_for(language)
    messages, parts = catalogue(language)
    for name, variables in messages.items():
        said = words(name, **dict.fromkeys(variables, number))
        limit = 80 if name.startswith("label-") else 100 if name.startswith("command-") else 1500
        assert len(said) <= limit, name
        assert said.strip() or name in parts, name
    assert caplog.records == []


@every_language
def test_command_names_are_ones_that_discord_takes(language):
    words = localizer_for(language)
    names = [words(name) for name in catalogue(language)[0] if re.fullmatch("command-.*-name", name)]
    assert len(names) > 20
    assert [name for name in names if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower()] == []


def test_the_code_asks_only_for_messages_that_exist_and_gives_them_their_variables():
    english = catalogue(ENGLISH)[0]
    asked = [(f"refused-{reason}", facts) for reason, facts in literal_calls("Refused")]
    asked += literal_calls("words")
    assert len(asked) > 100
    for name, facts in asked:
        assert None in facts or english[name] <= facts, name


@pytest.mark.parametrize(("prefix", "kinds"), [("did", EventKind), ("noted", Noted), ("ended", Ending)])
def test_everything_that_can_happen_has_words(prefix, kinds):
    assert [kind for kind in kinds if not localizer_for(ENGLISH).has(f"{prefix}-{kind}")] in (
        [],
        [EventKind.WENT_OUT],
    )


@pytest.mark.parametrize(
    ("wishes", "language"),
    [((None, "en-GB"), "en"), (("ja",), "en"), (("tr", "en-US"), "tr"), (("xx", "tr"), "tr")],
)
def test_the_first_wish_that_the_bot_can_meet_wins(wishes, language):
    assert localizer_for(*wishes).language == language
