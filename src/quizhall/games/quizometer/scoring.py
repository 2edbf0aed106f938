"""Points for an answer, and what jokers make of them."""

from collections.abc import Sequence

from quizhall.engine.cards import Estimate, Number, Percent, Ranking, Sorting
from quizhall.engine.forms import Value
from quizhall.games.quizometer.state import Dealt, Joker

FULL = 5
BAND_POINTS = (FULL, 3, 1)


def solution(card: Estimate, order: tuple[int, ...]) -> Value:
    """The perfect reply, when the card's terms are shown in this order."""
    match card:
        case Number() | Percent():
            return card.solution
        case Ranking():
            return tuple(sorted(range(len(order)), key=lambda n: card.values[order[n]], reverse=not card.years))
        case Sorting():
            return tuple(card.regions[place] for place in order)


def bands(card: Estimate) -> tuple[int, ...]:
    """How far off an answer may be for 5, 3 and 1 points, where the answer is a number."""
    if isinstance(card, Number):
        return (0, card.dark, card.light)
    return (5, 10, 15) if isinstance(card, Percent) else ()


def written_points(dealt: Dealt, answer: Value) -> int:
    card = dealt.card
    if answer is None:
        return 0
    if isinstance(card, Number | Percent):
        assert isinstance(answer, int)
        off = abs(answer - card.solution)
        return next((points for reach, points in zip(bands(card), BAND_POINTS, strict=True) if off <= reach), 0)
    perfect = solution(card, dealt.order)
    assert isinstance(answer, tuple) and isinstance(perfect, tuple)
    hits = [given == right for given, right in zip(answer, perfect, strict=True)]
    if isinstance(card, Sorting):
        return sum(hits)
    high, _, low = hits
    return FULL if all(hits) else 3 if high else 1 if low else 0


def final_points(written: Sequence[int], jokers: dict[int, Joker], peek_written: bool = False) -> tuple[int, ...]:
    """Every seat's points in one category, given the jokers that were played on it."""
    points = list(written)
    peeks = {seat: joker.target for seat, joker in jokers.items() if joker.target is not None}
    for seat in jokers.keys() - peeks.keys():
        points[seat] = 2 * FULL if written[seat] == FULL else 0
    while peeks:
        seat = next(iter(peeks))
        chain: dict[int, int] = {}  # each peeker met on the way, with the player they named
        while seat in peeks:
            chain[seat] = peeks.pop(seat)
            seat = chain[seat]
        in_loop = seat in chain
        for peeker, target in reversed(chain.items()):
            points[peeker] = written[target] if in_loop or peek_written else points[target]
            in_loop = in_loop and peeker != seat  # the walk came back to `seat`, so the loop begins there
    return tuple(points)


def ranks(totals: Sequence[int], present: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1; equal totals share one. A removed seat comes last."""
    first_with: dict[int, int] = {}
    for place, total in enumerate(sorted((totals[seat] for seat in present), reverse=True), 1):
        first_with.setdefault(total, place)
    places = {seat: first_with[totals[seat]] for seat in present}
    return tuple(places.get(seat, len(totals)) for seat in range(len(totals)))
