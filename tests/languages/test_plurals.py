"""A noun agrees with the number before it, in every language that has plurals."""

import re

import pytest

from bot.ui.catalogue import catalogue_of
from bot.ui.localizer import localizer_for
from tests.languages.faults import translated, variables

PLURALS = {
    "en": "pts points cards rounds turns players people games matches wins minutes hours days seconds tables",
    "de": "Punkte Punkten Karten Runden Züge Spielern Personen Spiele Partien Siege Minuten Tage Tagen",
    "es": "pts puntos cartas rondas turnos jugadores personas partidas victorias minutos horas días mesas",
    "fr": "pts points cartes manches tours joueurs personnes parties victoires minutes heures jours tables",
    "pt-BR": "pts pontos cartas rodadas turnos jogadores pessoas partidas vitórias minutos horas dias mesas",
}
NOT_COUNTS = {"name", "names", "colour", "cards", "card"}
LIMITS = {"most", "least", "limit", "target"}
NEVER_ONE = [
    "about-hours",
    "ask-challenge",
    "award-comeback",
    "award-comeback-you",
    "award-magnet",
    "award-magnet-you",
    "award-recovery",
    "award-recovery-you",
    "did-knocked_out",
    "did-knocked_out-you",
    "did-will_skip-several",
    "did-will_skip-several-you",
    "eliminated",
    "eliminated-you",
    "forget-backups-daily",
    "history-players",
    "length-takes",
    "limit-near",
    "match-clock",
    "moment-knockout",
    "moment-knockout-you",
    "rule-hand-size-hint",
    "rule-hand-size-label",
    "rule-mercy-hint",
    "rule-mercy-label",
    "rule-target",
    "sheet-left-out",
    "timer-seconds",
    "try-rounds",
    "try-turns",
]


@pytest.mark.parametrize("language", PLURALS)
def test_one_of_something_is_singular(language):
    words, wrong = localizer_for(language), {}
    plural = re.compile(rf"(?<![\d.,])1\**\s({'|'.join(PLURALS[language].split())})\b")
    for name in set(translated(language)) - set(NEVER_ONE):
        facts = {
            fact: 20 if fact in LIMITS | NOT_COUNTS else 1 for fact in variables(catalogue_of(language), name)
        }
        if found := plural.search(words(name, **facts)):
            wrong[name] = found[0]
    assert wrong == {}
