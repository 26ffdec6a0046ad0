"""What can be wrong with a language's files. Each check yields sentences that begin with the message's id.

A message that is only missing is no fault: English stands in, and `uno-bot languages` lists it.
"""

import ast
import fnmatch
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from babel import Locale
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

import bot
import cogs
from bot.engine.cards import Colour
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS
from bot.ui.catalogue import ENGLISH, asked_for, catalogue_of, included, missing, nodes, sources
from bot.ui.localizer import localizer_for
from bot.ui.text import length

BUTTON_ON_A_PHONE = 30
"""In characters. Discord takes 80, but a phone cuts a long label short."""
MENU_LINE, PLACEHOLDER, FORM_LINE, ANY_TEXT = 100, 150, 45, 1500
A_VARIABLE = 3
"""The characters that a variable counts for in a label, where most are numbers."""

_LIMITS_BY_ID = {
    "label-*": BUTTON_ON_A_PHONE,
    "card-*": 21,  # with a space and a colour, it fills a button
    **{f"colour-{colour.name.lower()}": 8 for colour in Colour},
    "*-form-*": FORM_LINE,
    "command-*": MENU_LINE,
    "*-label": MENU_LINE,
    "*-means": MENU_LINE,
    "rule-*-hint": MENU_LINE,
    "effect-*-hint": MENU_LINE,
    "language-name": MENU_LINE,
}
_LIMITS_BY_ARGUMENT = {
    "button": {0: BUTTON_ON_A_PHONE},
    "option": {0: MENU_LINE, 2: MENU_LINE},
    "select": {2: PLACEHOLDER},
    "field": {1: FORM_LINE},
    "form": {1: FORM_LINE},
}
_ABOUT_SEATS = re.compile(r"did-.*|ended-(?!among).*|(eliminated|dare|called-out)(-you(-and)?)?")
_FOR_EVERY_EFFECT = {"same", "with_you", "alike", "shared", "refilled"}
_PLURALS = {"zero", "one", "two", "few", "many", "other"}


@cache
def _code():
    paths = (path for package in (bot, cogs) for path in Path(package.__file__).parent.rglob("*.py"))
    return [path.read_text(encoding="utf-8") for path in paths]


@cache
def _calls():
    return [node for text in _code() for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]


def _called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def literal_calls(name):
    """Calls of that function with a fixed first argument, and the keywords that they pass."""
    for call in _calls():
        if _called(call) == name and call.args and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value, {keyword.arg for keyword in call.keywords}


def _ids_in(argument):
    """`words("a")` asks for `a`, and `words(f"a-{b}")` for any `a-*`."""
    if isinstance(argument, ast.Call) and _called(argument) == "words":
        parts = getattr(argument.args[0], "values", [argument.args[0]])
        pattern = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
        if not pattern.startswith("*"):
            yield pattern


@cache
def limits():
    """The most characters for each message that goes on a control, by its id or by where the code puts it."""
    english, found = catalogue_of(ENGLISH), defaultdict(list)
    for ids, most in _LIMITS_BY_ID.items():
        for name in fnmatch.filter(asked_for(), ids):
            found[name].append(most)
    for call in _calls():
        for place, most in _LIMITS_BY_ARGUMENT.get(_called(call), {}).items():
            for ids in (ids for argument in call.args[place : place + 1] for ids in _ids_in(argument)):
                for name in fnmatch.filter(asked_for(), ids):
                    if name == ids or _longest(english, name) <= most:  # a pattern catches neighbours too
                        found[name].append(most)
    return {name: min(each) for name, each in found.items()}


def _longest(catalogue, node):
    """The length of a message's longest variant."""
    match node:
        case str():
            return _longest(catalogue, catalogue.entry(node).value)
        case fluent.Pattern():
            return sum(_longest(catalogue, each) for each in node.elements)
        case fluent.Placeable():
            return _longest(catalogue, node.expression)
        case fluent.SelectExpression():
            return max(_longest(catalogue, variant.value) for variant in node.variants)
        case fluent.TextElement():
            return length(node.value)
        case fluent.StringLiteral():
            return length(node.parse()["value"])
        case _ if part := included(node):
            return _longest(catalogue, part)
        case fluent.FunctionReference():
            return _longest(catalogue, node.arguments.positional[0])
    return A_VARIABLE


def variables(catalogue, node, *, shown=False):
    """Those that a message, or a piece of one, needs. With `shown`, not those that only choose a variant."""
    match node:
        case str():
            return _of_message(catalogue, node, shown)
        case fluent.VariableReference():
            return {node.id.name}
        case fluent.TermReference():  # a term sees only its own arguments
            return set()
        case fluent.SelectExpression() if shown:
            return variables(catalogue, node.variants, shown=shown)
        case fluent.FunctionReference() if part := included(node):
            given = {each.name.name: each.value.value for each in node.arguments.named}
            inner = {given.get(each, each) for each in variables(catalogue, part, shown=shown)}
            return inner if shown else inner | set(given.values())
        case fluent.MessageReference():
            return variables(catalogue, node.id.name, shown=shown)
        case fluent.BaseNode():
            return variables(catalogue, list(vars(node).values()), shown=shown)
        case list():
            return set().union(
                *(variables(catalogue, e, shown=shown) for e in node if not isinstance(e, str))
            )
    return set()


@cache
def _of_message(catalogue, name, shown):
    return frozenset(variables(catalogue, catalogue.entry(name), shown=shown))


def offered(name):
    """The variables that the code gives a message: those that English uses, and some that others need."""
    given = variables(catalogue_of(ENGLISH), name)
    if _ABOUT_SEATS.fullmatch(name):
        given |= {"people"}
    if name.startswith("effect-") and (kind := (EFFECTS | BRANCHES).get(name.removeprefix("effect-"))):
        given |= _FOR_EVERY_EFFECT | set(kind.model_fields)
    return given


def _is_circular(catalogue, name):
    return any(name in catalogue.needs(part) for part in catalogue.parts(name))


@cache
def translated(language):
    """The messages that the language can say."""
    own, lacking = catalogue_of(language), missing(language)
    circular = {name for name in own.texts if _is_circular(own, name)}
    return [
        name for name in asked_for() if name not in lacking and not (circular and circular & own.needs(name))
    ]


@cache
def parts_in_use(language):
    """The messages that the language can say, and all that they include."""
    return {part for name in translated(language) for part in catalogue_of(language).needs(name)}


def _reached(language):
    own = catalogue_of(language)
    return sorted({part for name in asked_for() for part in own.needs(name) if own.entry(part)})


def syntax(language):
    names = Counter()
    for file, text in sources(language).items():
        for entry in FluentParser(with_spans=False).parse(text).body:
            if isinstance(entry, fluent.Junk):
                start = entry.content.strip().partition("\n")[0][:60]
                yield f"{start}: not valid Fluent, in {file}. {entry.annotations[0].message}"
            elif isinstance(entry, fluent.Message | fluent.Term):
                names[("-" if isinstance(entry, fluent.Term) else "") + entry.id.name] += 1
                if entry.value is None:
                    yield f"{entry.id.name}: has no text"
    yield from (f"{name}: is defined {count} times" for name, count in names.items() if count > 1)


def references(language):
    own, english = catalogue_of(language), catalogue_of(ENGLISH)
    parts_to_come = "phrases.ftl" not in sources(language)  # where a language defines parts of its own
    for name in _reached(language):
        for part in () if parts_to_come else own.parts(name) - own.texts.keys() - english.texts.keys():
            yield f"{name}: includes {part}, which does not exist"
        if _is_circular(own, name):
            yield f"{name}: includes itself"


def wrong_variables(language):
    own, english = catalogue_of(language), catalogue_of(ENGLISH)
    for name in translated(language):
        used = variables(own, name)
        for variable in used - offered(name):
            yield f"{name}: is not given ${variable}, only {sorted(offered(name))}"
        for variable in variables(english, name, shown=True) - used:
            yield f"{name}: leaves out ${variable}"


@cache
def _keywords():
    return _PLURALS | set(re.findall(r"\w+", "\n".join(_code()).lower()))


def variants(language):
    """A key that was translated or mistyped never matches. And in French, 0 is `[one]` too."""
    own, zero_is_one = catalogue_of(language), Locale.parse(language, sep="-").plural_form(0) == "one"
    for name in (name for name in parts_in_use(language) if not name.startswith("-")):
        for select in (node for node in nodes(own.entry(name)) if isinstance(node, fluent.SelectExpression)):
            if not (selector := variables(own, select.selector)):
                continue
            keys = {getattr(each.key, "name", None) or each.key.value: each for each in select.variants}
            for key, variant in keys.items():
                if not (variant.default or key.isdigit() or key in _keywords()):
                    yield f"{name}: [{key}] is not a value that the bot gives"
            counts = selector != {"same"}  # whose value is the word "one"
            for_zero_too = zero_is_one and counts and "one" in keys and "0" not in keys
            if for_zero_too and not selector <= variables(own, keys["one"].value, shown=True):
                yield f"{name}: [one] is also used for 0 in this language. Write [1], or show the number"


def lengths(language):
    own = catalogue_of(language)
    for name in translated(language):
        most = limits().get(name, ANY_TEXT)
        if (longest := _longest(own, name)) > most:
            yield f"{name}: can be {longest} characters long, where {most} fit"


def formatting(language):
    """Fluent logs most mistakes, which the test looks for."""
    own, words = catalogue_of(language), localizer_for(language)
    for name in translated(language):
        needed = variables(own, name)
        for number in (1, 20) if needed else (0,):
            try:
                if not words(name, **dict.fromkeys(needed, number)).strip():
                    yield f"{name}: is blank"
            except (KeyError, TypeError, AttributeError) as error:
                yield f"{name}: cannot be formatted: {error!r}"


CHECKS = (syntax, references, wrong_variables, variants, lengths, formatting)
