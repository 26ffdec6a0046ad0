"""Rules made of the reader's own words in any order, which reach far more of it than random letters do."""

from functools import cache

from bot.reader.reading import LONGEST_TEXT
from bot.reader.vocabulary import entries
from tests.reader.labelled import cases


@cache
def words_of(language):
    """A phrase for each sense, the words of the labelled rules, and signs."""
    phrases = [listed.split(",")[0].split() for listed in entries(language).values()]
    spelt = [
        " ".join(word.split("/")[0].strip("*?") for word in phrase if word != "..") for phrase in phrases
    ]
    typed = [word for case in cases(language) for word in case.text.split()]
    return [*spelt, *typed[:400], *[",", ".", ":", "+4", "2", "7", "0", "99", "zzyzx"] * 8]


def nonsense(language, random):
    """Shuffled words, several labelled rules run together, or a few words again and again."""
    words, rules = words_of(language), [case.text for case in cases(language) if case.label != "-"]
    shapes = (
        " ".join(random.choices(words, k=random.randint(1, 50))),
        random.choice((", ", " ")).join(random.choices(rules, k=random.randint(2, 8))),
        " ".join(random.choices(words, k=random.randint(1, 4)) * 100),
    )
    return random.choice(shapes)[:LONGEST_TEXT]
