"""One door for every change to a room: a command from a device, or what is due on the clock."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from quizhall.engine.moves import Prompt, Refused
from quizhall.rooms import along, hosting, lobby, moving, pacing, playing, seating, undo
from quizhall.rooms import commands as c
from quizhall.rooms.act import Act, Caller
from quizhall.rooms.state import Room

_SPARE_RECEIPTS = 24

_OBEY: dict[type, Callable[[Room, Any, Act], Room]] = {
    c.Join: seating.join,
    c.Sit: seating.sit,
    c.Rename: seating.rename,
    c.Leave: seating.leave,
    c.PickPawn: seating.pick_pawn,
    c.MakeCaptain: seating.make_captain,
    c.StandIn: seating.stand_in,
    c.AddBot: seating.add_bot,
    c.Adjust: seating.adjust,
    c.MoveSeat: seating.move_seat,
    c.RemoveSeat: seating.remove_seat,
    c.MakeTeams: seating.make_teams,
    c.TakeHost: hosting.take_host,
    c.Claim: hosting.claim,
    c.MakeHost: hosting.make_host,
    c.Settle: hosting.settle,
    c.Lock: hosting.lock,
    c.Configure: lobby.configure,
    c.ForgetSeen: lambda room, _command, _act: room,  # the runner has done it; this saves its receipt
    c.Start: lobby.start,
    c.ToLobby: lobby.to_lobby,
    c.Answer: playing.reply,
    c.Suggest: playing.suggest,
    c.Object: playing.appeal,
    c.Flag: playing.flag,
    c.Pause: playing.pause,
    c.Hurry: playing.hurry,
    c.GoOn: playing.go_on,
    c.Rule: playing.overrule,
    c.Skip: playing.skip,
    c.EndGame: playing.end,
    c.PlayAlong: along.guess,
    c.Undo: undo.undo,
}


def is_new(room: Room, page: str, command: c.Command, caller: Caller) -> bool:
    """False for a retry of a command that has acted. Refuses one that this caller may not give."""
    last = room.receipts.get(page, -1)
    if command.id == last:
        return False
    if command.id < last:
        raise Refused("stale")
    if isinstance(command, c.ForHosts) and caller.device not in room.roster.hosts:
        raise Refused("host-only")
    return True


def obey(room: Room, page: str, command: c.Command, act: Act) -> Room:
    """The room after the command, or `Refused`."""
    if not is_new(room, page, command, act.caller):
        return room
    room = _OBEY[type(command)](room, command, act)
    receipts = room.receipts.copy()
    receipts.pop(page, None)
    receipts[page] = command.id
    if len(receipts) > 2 * len(room.roster.people) + _SPARE_RECEIPTS:
        del receipts[next(iter(receipts))]
    return replace(room, receipts=receipts)


def due_at(room: Room, prompt: Prompt, tempo: float) -> int | None:
    """When the room replies to a prompt by itself."""
    match = room.running
    if moving.is_bot(room, prompt.seat):
        return pacing.bot_due(room, match, prompt, tempo)
    return pacing.deadline(room, match, prompt)


def next_due(room: Room, holding: Iterable[Prompt], tempo: float) -> int | None:
    if not (room.setup.seconds or room.roster.has_bots or room.roster.requests):
        return None
    times = [request.due for request in room.roster.requests]
    if room.match and not room.match.paused_at:
        times += [due_at(room, prompt, tempo) for prompt in holding]
    return min(filter(None, times), default=None)


def catch_up_with_clock(room: Room, act: Act) -> Room:
    """Bots move and timers run out. This follows from the saved room alone, so it acts once whoever does it."""
    room = present = hosting.grant_due(room, act)
    if not room.playing or room.running.paused_at:
        return room

    def due(prompt: Prompt) -> bool:
        at = due_at(present, prompt, act.supplies.tempo)
        return at is not None and at <= act.now

    timed = (prompt for prompt in moving.holding(room) if not moving.is_bot(room, prompt.seat))
    late = {pacing.timed_seat(room, room.running, prompt) for prompt in timed if due(prompt)}
    if late:
        room = moving.tell(room, act, "timed_out", seat=min(late) if len(late) == 1 else None)
    return moving.close(room, act, due)
