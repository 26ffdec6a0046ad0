"""Reading a typed time of day or date, in any of the bot's languages. What has two meanings is refused.

The first use loads dateparser and CLDR's names, so call these from a thread.
"""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache

from babel import Locale

from bot.engine.refusal import Refused
from bot.ui.catalogue import languages

_TIME = re.compile(r"(\D*?)(?:(\d\d?)(?:(?: ?(?:[:.,h]|uhr|heures?) ?| )?([0-5]\d)(?::00)?)?(\D*))?")
_AROUND_A_TIME = re.compile(
    r"\b(at|in|the|o.?clock|um|uhr|am(?= \w)|a|as|las?|de|del|da|do|du|por"
    r"|h|hr?s|min|horas?|heures?|saat|te|ta)\b"
)
_AROUND_A_DAY = re.compile(r"\b(on|this|el|este|le|ce|am|diesen|na|no|n?est[ae]|feira|bu|gunu)\b")
_NEXT = re.compile(r"\b(next|proxim[ao]|que (viene|vem)|prochain|nachste[nr]?|kommenden|gelecek|haftaya)\b")
_EVENING = re.compile(
    r" ?(\bnight|\bevening|(?<!sonn)abend|\b(au )?soir|\b((por|en) la )?noche|\b(a )?noite|\baksami?)$"
)
_ORDINAL_OR_CASE = re.compile(r"(?<=\d)\.?[o°](?= )|['’][dt][ae]$")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)(?:\2 ?(?:20)?(\d\d))?\.?")
_AFTER_TOMORROW = re.compile("pasado manana|depois de amanha|obur gun")
_PLAIN_LETTERS = str.maketrans("ı−–‑", "i---")
_WEEK = timedelta(weeks=1)


def folded(text: str) -> str:
    """In small letters, without accents or odd spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return " ".join(re.sub(r"[\u0300-\u036f]", "", letters).split())


@cache
def locales() -> list[Locale]:
    return [Locale.parse(language, sep="-") for language in languages()]


def time_of_day(typed: str) -> timedelta:
    """How long after the day's start. "Midnight" is at its end.

    This is not left to dateparser, which reads `20h` as "in 20 hours", and `2030` as a year.
    """
    found = _TIME.fullmatch(folded(typed))
    if found is None:
        raise Refused("time-unreadable")
    before, digits, minutes, after = (part or "" for part in found.groups())
    words = _letters(f"{before} {after}")
    part = _parts_of_day().get(words)
    if digits in ("", "12") and not minutes and part in ("noon", "midnight"):
        return timedelta(hours=12 if part == "noon" else 24)
    if not digits or (words and part is None):
        raise Refused("time-unreadable")
    hours = [timedelta(hours=hour, minutes=int(minutes or 0)) for hour in _hours(digits, part)]
    if not part and len(digits) == 2 and (minutes or re.search(r"\b(h|uhr)", after)):
        hours = hours[:1]  # written as on the 24-hour clock
    if not hours or hours[0] > timedelta(days=1):
        raise Refused("time-unreadable")
    if len(hours) > 1:
        first, second = (f"{datetime.min + each:%H:%M}" for each in hours)
        raise Refused("time-ambiguous", first=first, second=second)
    return hours[0]


def _hours(digits: str, part: str | None) -> list[int]:
    """The hours of the 24-hour clock that could be meant."""
    hour = int(digits)
    if not 1 <= hour <= 12:
        return [] if part in (("am", "morning") if hour else ("pm", "afternoon")) else [hour]
    if part is None and digits.startswith("0"):
        return [hour]
    if part is None or (hour == 12 and part in ("morning", "evening")):
        return [hour, (hour + 12) % 24]
    if part in ("night", "midnight"):
        return [hour + 12 if hour >= 6 and part == "night" else hour % 12]
    if part == "noon" and hour >= 10:
        return [hour]
    return [hour % 12 + (0 if part in ("am", "morning") else 12)]


def _letters(words: str) -> str:
    words = re.sub(r"\b([ap])\.? ?m\b\.?", r"\1m", words).strip()
    return re.sub(r"[\s.'’-]", "", _AROUND_A_TIME.sub("", words))


@cache
def _parts_of_day() -> dict[str, str]:
    """From words such as "abends" to `evening`. French calls the small hours morning too, so that wins."""
    parts = [
        (_letters(folded(name)), part.rstrip("12"))
        for locale in locales()
        for widths in locale.day_periods.values()
        for width in ("abbreviated", "wide")
        for part, name in widths[width].items()
    ]
    parts += [("p", "pm"), ("tonight", "night"), ("oglen", "noon"), ("medianoche", "midnight")]
    return {name: part for name, part in sorted(parts, key=lambda each: each[1] != "night") if name}


def day(typed: str, language: str, today: date, *, too_late_today: bool = False) -> date:
    """A day without a year or a week is the next such day."""
    text, weekday = _ORDINAL_OR_CASE.sub("", folded(typed)), None
    if _EVENING.search(text):  # "Saturday night" names a day, and so does "ce soir"
        text = _AROUND_A_DAY.sub("", _EVENING.sub("", text)).strip() or "today"
    for word in re.findall(r"[a-z]+", text):
        if word in _weekdays() and not (word == "mar" and re.search(r"\d", text)):  # which is also March
            weekday, text = _weekdays()[word], re.sub(rf"\b{word}\b\.?", "", text)
            text = _AROUND_A_DAY.sub("", text).strip(" ,-")
            break
    if weekday is not None and not _NEXT.sub("", text).strip():
        coming = today + timedelta(days=(weekday - today.weekday()) % 7)
        if coming == today and (text or too_late_today):
            coming += _WEEK
        # "Next Friday" is this week's to some people, and next week's to others.
        days = {coming, coming + _WEEK} if text and weekday > today.weekday() else {coming}
    else:
        days = _dates(text, language, today)
        if days and weekday is not None:
            days = {each for each in days if each.weekday() == weekday}
            if not days:
                raise Refused("date-other-weekday")
    if not days:
        raise Refused("date-unreadable", example=f"{today + _WEEK}")
    if len(days) > 1:
        raise Refused("date-ambiguous", first=f"{min(days)}", second=f"{max(days)}")
    return days.pop()


@cache
def _weekdays() -> dict[str, int]:
    return {
        folded(name).removesuffix("-feira").rstrip("."): number
        for locale in locales()
        for width in ("abbreviated", "wide")
        for number, name in locale.days["format"][width].items()
    } | {"tues": 1, "thur": 3, "thurs": 3, "sonnabend": 5}


def _dates(text: str, language: str, today: date) -> set[date]:
    """Dates in figures are not left to dateparser, which reorders an impossible one until it fits."""
    text = re.sub(r"^(on|el|le|am|(no )?dia) ", "", text)
    if found := _YEAR_FIRST.fullmatch(text):
        return _real(*(int(part) for part in found.groups() if part))
    if re.search(r"[a-z]", text) and not re.search(r"\d[-/.]\d", text):
        return _in_words(_AFTER_TOMORROW.sub("in 2 days", text), language, today)
    if not (found := _YEAR_LAST.fullmatch(text)):
        return set()
    first, second, days = int(found[1]), int(found[3]), set()
    # Nobody puts the month first with dots.
    for month, number in [(second, first)] if found[2] == "." else [(second, first), (first, second)]:
        year = 2000 + int(found[4]) if found[4] else today.year + ((month, number) < (today.month, today.day))
        days |= _real(year, month, number)
    return days


def _real(year: int, month: int, number: int) -> set[date]:
    try:
        return {date(year, month, number)}
    except ValueError:
        return set()


def _in_words(text: str, language: str, today: date) -> set[date]:
    from dateparser.date import DateDataParser  # here, since most bots never need its memory

    spoken = sorted((each.language for each in locales()), key=lambda each: not language.startswith(each))
    midnight = datetime.combine(today, time())
    for parser, base in (("relative-time", midnight), ("absolute-time", midnight - timedelta(seconds=1))):
        settings = {
            "PARSERS": [parser],
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "REQUIRE_PARTS": ["day", "month"],
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        }
        reader = DateDataParser(spoken, use_given_order=True, settings=settings)
        for spelling in (text, text.replace("i", "ı")):
            read = reader.get_date_data(spelling)
            # "In 2 weeks" names a day, but "next week" and "20:30" do not.
            if read.date_obj and read.period != "time" and ("day" in read.period or re.search(r"\d", text)):
                return {read.date_obj.date()}
    return set()
