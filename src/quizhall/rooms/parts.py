"""Encoding each part of a room once. A save has most of its parts in common with the last, and with its views."""

from typing import TypeVar

from msgspec import Raw
from msgspec.structs import replace

from quizhall.rooms.state import Room, encode

T = TypeVar("T")


class Parts:
    __slots__ = ("_newest",)

    def __init__(self) -> None:
        self._newest: dict[str, tuple[object, Raw]] = {}

    def encoded(self, name: str, part: T) -> T:
        """Stands in for a part that never changes, in a struct that is about to be encoded."""
        known = self._newest.get(name)
        if known is None or known[0] is not part:
            known = self._newest[name] = part, Raw(encode(part))
        return known[1]  # type: ignore[return-value]

    def snapshot(self, room: Room) -> bytes:
        once, match = self.encoded, room.match
        if match:
            match = replace(match, state=once("state", match.state), log=once("log", match.log))
        return encode(replace(room, roster=once("roster", room.roster), match=match))
