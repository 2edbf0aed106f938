"""Commands during a game."""

from msgspec.structs import replace

from quizhall.engine.forms import allows
from quizhall.engine.moves import Appeal, Move, Overrule, Refused, Reply, Void
from quizhall.engine.table import HOST
from quizhall.rooms import along, moving, pacing, undo
from quizhall.rooms.act import Act
from quizhall.rooms.commands import Answer, EndGame, Flag, GoOn, Hurry, Object, Pause, Rule, Skip, Suggest
from quizhall.rooms.names import plain
from quizhall.rooms.state import Room

_MOST_FLAGS = 200  # in one game


def _decide(room: Room, move: Move, act: Act) -> Room:
    return undo.remember(room, moving.move(room, move, act), act)


def _check_moment(room: Room, moment: str) -> None:
    if moment != room.moment:
        raise Refused("stale")


def reply(room: Room, command: Answer, act: Act) -> Room:
    match, seat = room.running, command.seat
    for place in room.roster.places.get(act.caller.device, ()):
        if place.seat == seat and place.leads:
            break
    else:
        if not (seat == HOST and act.hosts(room)):
            raise Refused("not-yours")
    if command.epoch != room.epoch:
        raise Refused("stale")
    if match.paused_at:
        raise Refused("paused")
    return _decide(room, Reply(seat, command.prompt, command.value), act)


def suggest(room: Room, command: Suggest, act: Act) -> Room:
    match, seat = room.running, room.roster.place_on(act.caller.device, command.person).seat
    prompts = room.game.prompts_for(match.state, seat) if seat is not None and command.epoch == room.epoch else []
    prompt = next((each for each in prompts if each.id == command.prompt), None)
    if prompt is None:
        raise Refused("stale")
    if not allows(prompt.form, command.value, prompt.seat):
        raise Refused("illegal-reply")
    own = {**match.suggestions.get(command.person, {}), prompt.id: command.value}
    return replace(room, match=replace(match, suggestions={**match.suggestions, command.person: own}))


def appeal(room: Room, command: Object, act: Act) -> Room:
    seat = room.roster.place_on(act.caller.device, command.person).seat
    _check_moment(room, command.moment)
    if seat is None:
        raise Refused("no-appeal")
    if room.running.paused_at:
        raise Refused("paused")
    return _decide(room, Appeal(seat, command.attempt), act)


def overrule(room: Room, command: Rule, act: Act) -> Room:
    _check_moment(room, command.moment)
    return _decide(room, Overrule(command.attempt, command.right), act)


def flag(room: Room, command: Flag, act: Act) -> Room:
    """The owner gets the flag, and the host is asked whether to replace the card."""
    places = room.roster.places.get(act.caller.device)
    if not (places or act.hosts(room)):
        raise Refused("not-yours")
    match, asked = room.running, along.on_show(room, command.card)
    if len(match.flagged) >= _MOST_FLAGS:
        raise Refused("too-many-flags")
    if command.card in match.flagged:
        return room
    act.rows.append(("flags", (asked.card.id, "fault", plain(command.note), act.now)))
    by = places[0].person.name if places else "?"
    return replace(room, match=replace(match, flagged={**match.flagged, command.card: by}))


def skip(room: Room, command: Skip, act: Act) -> Room:
    match, asked = room.running, along.on_show(room, command.card)
    if command.keep:
        return replace(room, match=replace(match, flagged={**match.flagged, command.card: ""}))
    room = replace(room, match=along.take_back(match, command.card))
    return undo.remember(room, moving.move(room, Void(asked.slot), act), act, skipped=asked.card.id)


def go_on(room: Room, command: GoOn, act: Act) -> Room:
    _check_moment(room, command.moment)
    waited = [prompt.seat for prompt in moving.holding(room) if command.seat in (None, prompt.seat)]
    if not waited:
        raise Refused("stale")
    people = [seat for seat in waited if not moving.is_bot(room, seat)]
    noted = moving.tell(room, act, "went_on", seat=people[0] if len(people) == 1 else None) if people else room
    return undo.remember(room, moving.close(noted, act, lambda prompt: command.seat in (None, prompt.seat)), act)


def pause(room: Room, command: Pause, act: Act) -> Room:
    match = room.running
    if command.paused:
        return replace(room, match=replace(match, paused_at=match.paused_at or act.now))
    if match.paused_at is None:
        return room
    wait_from = min(act.now, match.wait_from + act.now - match.paused_at)
    return replace(room, match=replace(match, paused_at=None, wait_from=wait_from, log=pacing.cut(match.log, act.now)))


def hurry(room: Room, _command: Hurry, act: Act) -> Room:
    match = room.running
    wait_from = min(match.wait_from, match.paused_at or act.now)
    return replace(room, match=replace(match, wait_from=wait_from, log=pacing.cut(match.log, act.now)))


def end(room: Room, command: EndGame, act: Act) -> Room:
    if command.epoch != room.epoch or not room.playing:
        raise Refused("stale")
    match = moving.tell(room, act, "ended").running
    log = pacing.cut(match.log, act.now)
    return replace(room, match=replace(match, ended=True, paused_at=None, wait_from=act.now, log=log))
