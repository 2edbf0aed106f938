"""Numbers as people write them: digits, Roman numerals, and words in English, Czech and German."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from rapidfuzz.distance import OSA

from quizhall.judging.letters import fold, fold_with_digraphs
from quizhall.judging.lookalikes import WELL_KNOWN
from quizhall.judging.vocabulary import Language

DIGITS = r"\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*"
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_LETTERS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_VALUES = (*range(21), *range(30, 101, 10), 1000, 10**6, 10**9, 10**12)


@cache
def _piece_pattern(language: Language) -> re.Pattern[str]:
    """The words that a compound number is made of. It is slow to compile, so not at start."""
    return re.compile("|".join(sorted([*_WORDS[language.code], language.conjunction], key=len, reverse=True)))


def _table(names: str, endings: str = "") -> dict[str, int]:
    """Names in the order of `_VALUES`, with a slash between the forms of one number."""
    return {
        spell(form + ending): value
        for value, forms in zip(_VALUES, names.split(), strict=False)
        for form in forms.split("/")
        for ending in endings.split() or [""]
        for spell in (fold, fold_with_digraphs)
    }


_WORDS = {
    "en": _table(
        """zero/nought/nil one/once two/twice three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
        thousand million billion/bn trillion"""
    )
    | _table(
        """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
        fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth
        seventieth eightieth ninetieth hundredth thousandth"""
    ),
    "cs": _table(
        """nula jeden/jedna/jedno/jednu/jedn/jednou dva/dvě/dvou tři/třech/tří čtyři/čtyř/čtyřech/čtyry pět/pěti
        šest/šesti sedm/sedmi/sedum osm/osmi/osum devět/devíti deset/deseti jedenáct dvanáct třináct čtrnáct patnáct
        šestnáct sedmnáct osmnáct devatenáct dvacet třicet čtyřicet padesát šedesát sedmdesát osmdesát devadesát
        sto/stě/sta/set tisíc/tisíce milion/miliony/milionů miliarda/miliardy/miliard bilion/biliony/bilionů"""
    )
    | _table(
        """nult prv druh třet čtvrt pát šest sedm osm devát desát jedenáct dvanáct třináct čtrnáct patnáct šestnáct
        sedmnáct osmnáct devatenáct dvacát třicát čtyřicát padesát šedesát sedmdesát osmdesát devadesát""",
        "ý á é í ého ém ým ou ího ím",
    )
    | dict.fromkeys(("prvni", "prvniho", "prvnim"), 1),
    "de": _table(
        """null eins/ein zwei/zwo drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
        sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert
        tausend million/millionen/mio milliarde/milliarden/mrd billion/billionen"""
    )
    | _table(
        """nullt erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft dreizehnt vierzehnt fünfzehnt
        sechzehnt siebzehnt achtzehnt neunzehnt zwanzigst dreißigst""",
        "e er en es em",
    ),
}
_TIMES = ("krat", "mal")
_POINTS = frozenset(("point", "cela", "cele", "celych", "komma"))
_PARTS = {
    word: size
    for size, words in {
        2: "half pul polovina halb halfte",
        3: "third thirds tretina tretiny drittel",
        4: "quarter quarters ctvrt ctvrtina ctvrtiny viertel",
    }.items()
    for word in words.split()
}
DECADES = dict(
    zip(
        ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"),
        range(20, 100, 10),
        strict=True,
    )
)


def digit_values(digits: str, language: Language) -> tuple[Fraction, ...]:
    """What the digits may mean, the language's own reading first: 1,603 is a thousand and more, or one and a bit."""
    digits = digits.replace(" ", "").replace("'", "")
    whole, *rest = re.split("[.,]", digits)
    if not rest:
        return (Fraction(int(whole)),)
    ungrouped = int("".join([whole, *rest]))
    decimal = Fraction(ungrouped, 10 ** len(rest[-1]))
    if not (grouped := _GROUPED.fullmatch(digits)):
        return (decimal,)
    if len(rest) > 1 or rest == ["000"]:
        return (Fraction(ungrouped),)
    readings = (Fraction(ungrouped), decimal)
    return readings if grouped[1] == language.thousands_mark else readings[::-1]


def roman_value(word: str) -> int | None:
    if not word or not _ROMAN.fullmatch(word):
        return None
    letters = [_ROMAN_LETTERS[letter] for letter in word]
    return sum(-value if value < after else value for value, after in zip(letters, [*letters[1:], 0], strict=True))


def misspelt_value(word: str, language: Language) -> int | None:
    """The number whose name is one slip from the word, if there is just one."""
    if len(word) < 5 or word in WELL_KNOWN[language.code]:
        return None
    names = _WORDS[language.code]
    near = [name for name in names if len(name) >= 5 and name[0] == word[0] and OSA.distance(word, name) == 1]
    values = {names[name] for name in [name for name in near if name[-1] == word[-1]] or near}  # fourty is not fourth
    return values.pop() if len(values) == 1 else None


def read_number(
    words: Sequence[str], language: Language, leading: Fraction | None = None
) -> tuple[Fraction, int] | None:
    """The number that the words start with, and how many it takes. `leading` stood before them in digits."""
    value, used = _read_whole(words, language) if leading is None else (leading, 0)
    rest = words[used:]
    if rest and rest[0] in _PARTS and value < _PARTS[rest[0]]:
        return (value or Fraction(1)) / _PARTS[rest[0]], used + 1
    if not used and leading is None:
        return None
    if rest and rest[0] == language.conjunction:
        half = 2 if rest[1:2] and rest[1] == "a" else 1
        if rest[half:] and _PARTS.get(rest[half]) == 2:
            value, used = value + Fraction(1, 2), used + half + 1
    elif rest and rest[0] in _POINTS:
        decimals = ""
        for word in rest[1:]:
            if (digits := _WORDS[language.code].get(word, 100)) >= 100:
                break
            decimals, used = decimals + str(digits), used + (1 if decimals else 2)
        value += Fraction(f"0.{decimals}0")
    while words[used:] and (scale := _WORDS[language.code].get(words[used], 0)) >= 100:
        value, used = value * scale, used + 1
    return value, used


def _read_whole(words: Sequence[str], language: Language) -> tuple[Fraction, int]:
    total = group = used = 0
    for at, word in enumerate(words):
        if used == at > 0 and word == language.conjunction and group % 100 == 0:
            continue
        pieces = _pieces(word, language)
        if not pieces or (used and total + group == 0):
            break
        extended = _extend(total, group, pieces, language)
        if extended is None:
            break
        (total, group), used = extended, at + 1
    return Fraction(total + group), used


def _pieces(word: str, language: Language) -> list[int]:
    """The numbers in one word: vierundachtzig is 80 and 4."""
    names = _WORDS[language.code]
    for times in _TIMES:
        word = word.removesuffix(times)
    if word in names:
        return [names[word]]
    if not _piece_pattern(language).match(word):
        return []
    found = _piece_pattern(language).findall(word)
    if "".join(found) != word or found[0] not in names or found[-1] not in names:
        return []
    pieces = [names[piece] for piece in found if piece in names]
    for at in range(len(pieces) - 1):
        if pieces[at] < 10 and 20 <= pieces[at + 1] < 100:
            pieces[at], pieces[at + 1] = pieces[at + 1], pieces[at]
    return pieces


def _extend(total: int, group: int, pieces: list[int], language: Language) -> tuple[int, int] | None:
    """A number so far, as its thousands and the group below them, with more pieces; None if they start another."""
    for piece in pieces:
        if piece >= 1000:
            total, group = total + (group or 1) * piece, 0
        elif piece == 100 and group < 100:
            group = (group or 1) * 100
        elif piece < 100 and (group % 100 == 0 or (piece < 10 and group % 10 == 0 and group % 100 >= 20)):
            group += piece
        elif language.code == "en" and not total and 10 <= group <= 20 and 10 <= piece < 100:
            group = group * 100 + piece  # a year: nineteen eighty
        else:
            return None
    return total, group
