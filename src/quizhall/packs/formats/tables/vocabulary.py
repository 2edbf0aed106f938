"""The words that people put into a table's cells, in English, Czech and German."""

from functools import lru_cache
from typing import TypeVar

from quizhall.engine.cards import Kind, Region
from quizhall.packs.pack import slug

T = TypeVar("T")


def _by_word(meanings: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


_KINDS: dict[str, Kind] = _by_word(
    {
        "trivia": "trivia",
        "number": "number cislo zahl",
        "percent": "percent procenta prozent",
        "ranking": "ranking poradi rangfolge",
        "sorting": "sorting trideni zuordnung",
    }
)
_REGIONS: dict[str, Region] = _by_word(
    {"left": "left vlevo links", "both": "both oboje obe beide beides", "right": "right vpravo rechts"}
)
_DIFFICULTIES = _by_word(
    {
        1: "1 easy very-easy beginner lehka lehke snadna snadne leicht einfach",
        2: "2 medium normal moderate intermediate stredni mittel",
        3: "3 hard very-hard difficult advanced expert tezka tezke obtizna schwer schwierig",
    }
)
_TYPES = _by_word(
    {
        "typed": "fill-in-the-blank fill-in-the-blanks typing",
        "unanswerable": "poll open-ended draw essay survey slide word-cloud matching reorder",
    }
)
_YES = _by_word({True: "yes y true x 1 ano pravda ja wahr", False: "no n false 0 ne nepravda nein falsch"})
_TRUTHS = (("true", "false"), ("pravda", "nepravda"), ("wahr", "falsch"))
_OPPOSITES = {word: other for pair in _TRUTHS for word, other in (pair, pair[::-1])}
_word = lru_cache(maxsize=256)(slug)


def kind_named(cell: str) -> Kind | None:
    return _KINDS.get(_word(cell))


def region_named(cell: str) -> Region | None:
    return _REGIONS.get(_word(cell))


def difficulty_named(cell: str) -> int | None:
    return _DIFFICULTIES.get(_word(cell).removesuffix("-0"))  # 2.0 is 2


def type_named(cell: str) -> str | None:
    return _TYPES.get(_word(cell))


def yes_or_no(cell: str) -> bool | None:
    return _YES.get(_word(cell))


def opposite(answer: str) -> str:
    """“False” for “True”, in the same case. Empty for any other answer."""
    other = _OPPOSITES.get(answer.lower(), "")
    return other.upper() if answer.isupper() else other if answer.islower() else other.capitalize()
