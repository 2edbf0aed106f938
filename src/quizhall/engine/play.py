"""What a rule has to hand while it runs: chance, cards, and a place to say what happened."""

from typing import Any, Protocol

from msgspec import Struct

from quizhall.engine.cards import Card


class Drawn(Struct, frozen=True):
    card: Card
    repeat: bool = False  # the category had no unseen card left


class Draws(Protocol):
    """All of a game's chance. Tests script it."""

    def die(self) -> int: ...

    def shuffled(self, size: int) -> tuple[int, ...]:
        """The numbers below `size`, in a random order."""

    def card(self, category: int, seat: int | None) -> Drawn:
        """A card for this seat, or for the whole table."""


class Event(Struct, frozen=True, gc=False):
    """Something that happened, as data. It drives animation, the log and the journal, never the rules."""

    type: str
    data: dict[str, Any]
    public: bool  # otherwise it goes to the journal alone, and may hold secrets


class Play(Struct, frozen=True, gc=False):
    """One move's draws and events."""

    draws: Draws
    events: list[Event] = []

    def tell(self, type: str, /, **data: Any) -> None:
        """Say something to the whole table."""
        self.events.append(Event(type, data, True))

    def record(self, type: str, /, **data: Any) -> None:
        """Note something in the journal, where no player sees it during the game."""
        self.events.append(Event(type, data, False))

    def draw(self, category: int, seat: int | None) -> Drawn:
        drawn = self.draws.card(category, seat)
        if drawn.repeat:
            self.tell("repeat", category=category)
        return drawn
