"""The two tracks, the bridges between them, and how each class may walk."""

from enum import IntEnum
from functools import cache

from quizhall.engine.game import Space
from quizhall.games.asking.turns import Path

OFFICE, EXAM, DOORSTEP = "office", "exam", "o0"

# Clockwise. A digit is a school, and a doubled digit its Answer 2 Questions.
_OUTER = "0 1 22 3 4 5 0 11 2 3 dean 4 5 00 1 2 3 4 55 0 1 2 3 44 5 0 dean 1 2 33 4 5"
_INNER = "00 major minor 11 major 22 minor major 33 minor major 44 minor 55 major minor"
_BRIDGES = {"e0": ("o4", "i0"), "e1": ("o12", "i4"), "e2": ("o20", "i8"), "e3": ("o28", "i12")}


def _track(prefix: str, marks: str) -> list[Space]:
    return [
        Space(f"{prefix}{number}", "double" if len(mark) == 2 else "school", int(mark[0]))
        if mark.isdigit()
        else Space(f"{prefix}{number}", mark)
        for number, mark in enumerate(marks.split())
    ]


_TRACKS = {"o": _track("o", _OUTER), "i": _track("i", _INNER)}
BOARD = (*_TRACKS["o"], *_TRACKS["i"], *(Space(bridge, "elective") for bridge in _BRIDGES))
SPACES = {space.id: space for space in BOARD}


class Class(IntEnum):
    """Each class, by the score at which it begins."""

    FRESHMAN = 0
    SOPHOMORE = 5
    JUNIOR = 9
    SENIOR = 13


def school_of(space: Space, major: int | None, minor: int | None) -> int | None:
    """The school that a space asks a student from. None where one is picked."""
    return {"major": major, "minor": minor}.get(space.kind, space.category)


def class_of(score: int) -> Class:
    return max(standing for standing in Class if standing <= score)


def _steps(space: str, standing: Class) -> list[str]:
    if space == OFFICE:
        return [DOORSTEP]
    if space in _BRIDGES:
        return list(_BRIDGES[space])
    track, number = _TRACKS[space[0]], int(space[1:])
    steps = [track[(number + 1) % len(track)].id]
    if standing >= (Class.SOPHOMORE if space[0] == "o" else Class.SENIOR):
        steps.append(track[number - 1].id)
    if standing >= Class.JUNIOR:
        steps += [bridge for bridge, ends in _BRIDGES.items() if space in ends]
    return steps


@cache
def routes(start: str, roll: int, standing: Class) -> dict[str, Path]:
    """Exactly the roll, never touching a space twice: one path to each destination."""
    paths: list[Path] = [(start,)]
    for _ in range(roll):
        paths = [(*path, step) for path in paths for step in _steps(path[-1], standing) if step not in path]
    found: dict[str, Path] = {}
    for path in paths:
        found.setdefault(path[-1], path[1:])
    return found
