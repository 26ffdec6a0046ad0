import pytest

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import written_fields
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS, Dare, Discard, Draw, Give, Skip
from bot.engine.jokers.gallery import BLANK, GALLERY
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.jokers.who import Who
from bot.screens.descriptions import describe_effect, describe_joker
from bot.screens.setup import describe_length, describe_rules, describe_timer, joker_label, joker_title
from bot.store.setup import Setup
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for

ENGLISH = localizer_for("en")
KINDS = {**EFFECTS, **BRANCHES, "answer": JokerAnswer}
EVERY_RULE = Setup().with_rules(
    **dict.fromkeys(("seven_zero", "jump_in", "draw_until_playable", "forced_play", "no_bluff"), True),
    stacking="mixed",
    uno_call=False,
    hand_size=5,
    scoring="lowest",
    partners=True,
)


@pytest.fixture(params=languages())
def words(request, caplog):
    yield localizer_for(request.param)
    assert not caplog.get_records("call"), "a message could not be formatted"


def variations(kind):
    """For each field, the effects that differ in it alone, from a few starting points."""
    first = kind(**dict.fromkeys(written_fields(kind), "Sing"))
    starts = (first, first.but(who=Who.HOLDERS), first.but(who=Who.ME), first.but(amount="until"))
    for start in filter(None, starts):
        for field, values in start.offered().items():
            yield field, [start.but(**{field: value}) for value in values]


@pytest.mark.parametrize("name", KINDS)
def test_every_choice_of_an_effect_reads_differently(words, name):
    for field, effects in variations(KINDS[name]):
        if field != "picker":  # "you pick" and "the owner picks" are one thing when the hand is yours
            assert len({describe_effect(words, effect) for effect in effects}) == len(effects), field


@pytest.mark.parametrize("name", KINDS)
def test_every_effect_has_a_label_and_a_hint_that_discord_can_show(words, name):
    assert all(len(words(f"effect-{name}-{part}")) <= 100 for part in ("label", "hint"))


def test_ready_made_jokers_have_names_that_an_author_could_keep(words):
    names = {words.written(joker.name) for joker in GALLERY}

    assert len(names) == len(GALLERY)
    assert all(len(name) <= LONGEST_NAME and not name.startswith("@") for name in names)


def test_a_joker_reads_as_its_effects_in_order():
    joker = Joker(name="Encore", effects=(Draw(who=Who.ME, amount=1), Skip(who=Who.OTHERS)))

    assert describe_joker(ENGLISH, joker) == "You draw 1 card. Everyone else is skipped, so you play again."
    assert describe_joker(ENGLISH, BLANK) == "A plain wild card."


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        (
            [Discard(amount="all"), Draw(who=Who.SAME, amount="same")],
            "You throw in your whole hand. You draw that many cards.",
        ),
        ([Discard(amount="all")], "You discard your whole hand except one card."),
        ([Draw(who=Who.HOLDERS, holding=(8,))], "Everyone who holds an 8 (you too) draws 2 cards."),
        (
            [Draw(who=Who.LEADER)],
            "The leader on points (even you) draws 2 cards. A tie goes to whoever comes first after you.",
        ),
        ([Give(who=Who.NEXT)], "You give 1 card to the next player. Nobody loses their last card."),
        (
            [Draw(), Skip(), Draw(who=Who.ME, amount="same")],
            "The next player draws 2 cards. The next player misses a turn. You draw that many cards. "
            "“That many” comes from the step just before, and is none if that moves or counts nothing.",
        ),
        (
            [Give(giver=Who.EVERYONE, who=Who.NEXT)],
            "Everyone gives 1 card to the player after you. Nobody loses their last card.",
        ),
        ([Skip(who=Who.SAME)], "A step for “the same player” does nothing, as no player comes before it."),
    ],
)
def test_a_description_says_what_the_order_and_the_small_print_change(effects, said):
    assert describe_joker(ENGLISH, Joker(name="Joker", effects=effects)) == said


def test_an_answer_reads_by_itself():
    said = describe_effect(ENGLISH, JokerAnswer(does="cancel"))

    assert said == "When a draw card hits you, you may play this just to cancel the draw."


def test_names_and_dares_stay_text():
    joker = Joker(name="# [a](b) <@1>", emoji="*️⃣", effects=(Dare(text="` @everyone { $who }", forfeit=0),))

    assert joker_label(ENGLISH, joker) == "*️⃣ # [a](b) <@1>"
    assert joker_title(ENGLISH, joker) == "\\*️⃣ \\# \\[a\\]\\(b\\) \\<\\@\u200b1\\>"
    assert describe_joker(ENGLISH, joker) == "The next player is dared: `ˋ @everyone { $who }`."


def test_only_house_rules_in_force_are_described(words):
    assert describe_rules(words, Setup(turn_seconds=None).with_rules(target=200)) == []
    assert len(set(describe_rules(words, EVERY_RULE))) == 10


def test_length_and_timer():
    assert [describe_length(ENGLISH, target) for target in (0, 1000)] == ["One round", "Play to 1000 points"]
    assert [describe_timer(ENGLISH, seconds) for seconds in (None, 90, 60, 86_400)] == [
        "No turn timer",
        "90 seconds a turn",
        "1 minute a turn",
        "24 hours a turn",
    ]


@pytest.mark.parametrize(("who", "said"), [(Who.OTHERS, True), (Who.NEXT, False)])
def test_a_card_says_when_only_the_first_of_several_receivers_gets_cards(who, said):
    joker = Joker(name="Gift", effects=(Draw(who=who), Give(who=Who.SAME, picker="receiver")))
    assert ("only the first gets cards" in describe_joker(ENGLISH, joker)) == said
