import pytest

from bot.ai.joker_trial import Compared, Trial, trial
from bot.engine.jokers.effects import Draw, Reveal
from bot.engine.jokers.gallery import DEFAULT_JOKERS, GALLERY_GROUPS
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.ui.catalogue import languages
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from cogs.jokers import trials
from cogs.jokers.try_it import figures, played_once, screen

ENGLISH = localizer_for("en")


@pytest.mark.parametrize("language", languages())
async def test_every_ready_made_joker_can_be_played_once(language, caplog):
    words = localizer_for(language)
    for joker in (joker for group in GALLERY_GROUPS.values() for joker in group):
        told = await played_once(words, Emojis(), joker, "seed")

        assert len(told) == (2 if joker.answer else 1)
        assert all(
            words.written(joker.name) in each.replace("\u00a0", " ").replace("\\", "") for each in told
        )
        assert not screen(words, joker, told, "…", 1).cut
    assert not caplog.records


async def test_the_made_up_round_tells_what_the_card_did():
    boom = Joker(name="Boom", effects=(Reveal(), Draw(amount=9)))
    [told] = await played_once(ENGLISH, Emojis(), boom, "seed")

    assert "You: 7 → 6" in told and "6 → 15" in told and "9 cards" in told


def test_a_gap_within_its_margin_is_not_called_a_difference():
    text = figures(ENGLISH, Trial(300, Compared(0.34, 0.30, 0.05), Compared(52, 42, 3)))

    assert text.startswith("### About as strong as a plain wild, and rounds run longer.\n")
    assert "No clear help or harm to its holder: 34% of rounds won, against 30%" in text
    assert "Rounds get longer: 52 turns, against 42 (give or take 3)" in text
    assert "It hurts" in figures(ENGLISH, Trial(300, Compared(0.2, 0.3, 0.05), Compared(42, 42, 3)))


async def test_trials_are_rationed_for_each_person_and_in_all(world):
    queue = trials.Trials(world.app)

    def refused(reason, user_id, now=0):
        with pytest.raises(Refused, match=reason):
            queue.admit(user_id, now)

    for user_id in range(trials.MOST_WAITING):
        queue.admit(user_id, -3600)
    refused("trial-running", 0)
    refused("trial-busy", 99)
    for user_id in range(trials.MOST_WAITING):
        queue.leave(user_id)
    for number in range(trials.IN_ALL.most):
        queue.admit(number // trials.FOR_A_PERSON.most, 0)
        queue.leave(number // trials.FOR_A_PERSON.most)
    refused("trial-rationed", 0, 3599)
    refused("trial-busy", 99, 3599)
    queue.admit(0, 3600)


async def test_a_trial_that_takes_too_long_is_stopped_and_the_next_one_runs(world, monkeypatch):
    queue, joker = trials.Trials(world.app), DEFAULT_JOKERS[1]
    queue.deals = 10**9
    with monkeypatch.context() as patch, pytest.raises(Refused, match="trial-too-long"):
        patch.setattr(trials, "LONGEST_SECONDS", 0)
        await queue.run(joker)

    queue.deals = 3
    assert await queue.run(joker) == trial(joker, 3)
