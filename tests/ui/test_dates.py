from datetime import date, timedelta

import pytest

from bot.engine.refusal import Refused
from bot.ui import dates

THURSDAY = date(2026, 1, 1)


def refusal(read, *arguments):
    with pytest.raises(Refused) as raised:
        read(*arguments)
    return raised.value.reason, *raised.value.facts.values()


def each(cases):
    return [(typed, meant) for meant, spellings in cases.items() for typed in spellings.split("|")]


TIMES = {
    (
        20,
        30,
    ): "20:30|20.30|2030|20h30|20 h 30|8:30 PM|8.30pm|8:30\u202fp.m.|a las 20:30|saat 20.30'da|２０:３０",
    (20, 0): "8pm|20|20h|às 20h|um 20 Uhr|8 Uhr abends|8h du soir|8 de la noche|8 da noite|AKŞAM 8|ÖS 8:00",
    (8, 0): "08:00|8am|8 a. m.|8h du matin|sabah 8|8 de la mañana",
    (21, 30): "21 Uhr 30|21 heures 30",
    (10, 30): "10:30",
    (12, 0): "noon|12pm|midi|meio-dia|12:00",
    (0, 0): "12am|0:00",
    (2, 0): "2 da madrugada|2 in the morning|gece 2",
    (24, 0): "midnight|24:00|minuit|Mitternacht|medianoche|12 midnight",
}


@pytest.mark.parametrize(("typed", "meant"), each(TIMES))
def test_a_time_with_one_meaning_is_read(typed, meant):
    assert dates.time_of_day(typed) == timedelta(hours=meant[0], minutes=meant[1])


@pytest.mark.parametrize("typed", ["8:30", "830", "8h30"])
def test_morning_or_evening_is_asked(typed):
    assert refusal(dates.time_of_day, typed) == ("time-ambiguous", "08:30", "20:30")


@pytest.mark.parametrize("typed", ["", "soon", "25:00", "24:30", "20:75", "20am", "8pm EST", "in 2 hours"])
def test_what_is_no_time_of_day_is_refused(typed):
    assert refusal(dates.time_of_day, typed) == ("time-unreadable",)


DAYS = {
    "2026-01-31": "2026-01-31|20260131|31.01.2026|31.1.|31/01/26|1/31|Sat, 31 Jan|31 Ocak|el 31 de enero",
    "2026-01-02": "friday|this Friday|Fr.|el viernes|sexta-feira|CUMA|vendredi|yarın|mañana|amanha|morgen",
    "2026-01-03": "übermorgen|Sonnabend|pasado mañana|après-demain|in 2 days",
    "2026-01-01": "today|heute Abend|ce soir|esta noche|bu akşam|thursday|1 jan|1.1.",
    "2026-01-04": "sunday night|Sonntagabend|dimanche soir|domingo à noite|pazar akşamı|4 Ocak'ta",
    "2026-05-01": "1º de mayo|1.º de maio|1° de mayo",
    "2026-01-05": "next monday|lundi prochain|haftaya pazartesi",
    "2026-04-03": "03.04.2026|3 nisan|2026-4-3",
    "2026-04-04": "04/04",
    "2026-03-03": "3 mar|3. März",
}


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize(("typed", "meant"), each(DAYS))
def test_a_day_with_one_meaning_is_read(typed, meant, language):
    assert dates.day(typed, language, THURSDAY) == date.fromisoformat(meant)


@pytest.mark.parametrize("typed", ["5 jan", "5.1."])
def test_a_date_without_a_year_is_the_next_one(typed):
    assert dates.day(typed, "en", date(2026, 12, 20)) == date(2027, 1, 5)


def test_a_day_with_two_meanings_is_refused_with_both():
    assert refusal(dates.day, "03/04", "en", THURSDAY) == ("date-ambiguous", "2026-03-04", "2026-04-03")
    assert refusal(dates.day, "next friday", "en", THURSDAY) == ("date-ambiguous", "2026-01-02", "2026-01-09")
    assert refusal(dates.day, "Friday 31 January", "en", THURSDAY) == ("date-other-weekday",)


@pytest.mark.parametrize(
    "typed",
    [" ", "2026-13-01", "31.02.2026", "feb 30", "march", "2026", "20:30", "next week", "in 9999 years"],
)
def test_what_is_no_day_is_refused(typed):
    assert refusal(dates.day, typed, "en", THURSDAY)[0] == "date-unreadable"
