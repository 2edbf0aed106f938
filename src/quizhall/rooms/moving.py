"""Carrying a move into the rules, and its events into the log and the journal."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from quizhall.engine.game import Step
from quizhall.engine.moves import Move, Prompt, Reply
from quizhall.engine.play import Event
from quizhall.rooms import along, bots, pacing
from quizhall.rooms.act import Act
from quizhall.rooms.deck import Dealer
from quizhall.rooms.state import Match, Room


def move(room: Room, made: Move, act: Act) -> Room:
    match = room.running
    dealer = act.dealer(room, match.seed, match.dice, match.draws)
    return after(room, match, room.game.apply(match.state, made, dealer), dealer, act)


def after(room: Room, match: Match, step: Step[Any], dealer: Dealer, act: Act) -> Room:
    game = room.game
    state, events = step
    moment = game.moment(state)
    match = replace(match, state=state, dice=dealer.dice, draws=dealer.draws, step=match.step + 1)
    if moment != match.moment:
        log = pacing.cut(match.log, act.now) if act.now < match.wait_from else match.log  # the animation is not over
        match = replace(match, moment=moment, wait_from=match.paused_at or act.now, suggestions={}, log=log)
        if match.guesses:
            match = along.settle(match, game.asked(state))
        if outcome := game.outcome(state):
            events.append(Event("game_over", {"winners": outcome.winners}, True))
    if events:
        match = _log(room, match, events, act)
    return replace(room, match=match)


def wait_afresh(room: Room, act: Act) -> Room:
    """Timers count from now, so that nobody's time is up before they knew that it ran."""
    match = room.running
    return replace(room, match=replace(match, wait_from=max(match.wait_from, match.paused_at or act.now)))


def tell(room: Room, act: Act, type: str, **data: Any) -> Room:
    """Log something that the room did, not the rules."""
    return replace(room, match=_log(room, room.running, [Event(type, data, True)], act))


def _log(room: Room, match: Match, events: list[Event], act: Act) -> Match:
    act.entries.append((match.step, events))
    for event in events:
        if event.type == "accepted":
            act.rows.append(("flags", (event.data["card"], "accept", event.data["given"].replace("\0", ""), act.now)))
    tempo = 0 if match.paused_at else pacing.tempo_of(room, act.supplies.tempo)
    log, shown = pacing.show(match.log, events, act.now, tempo)
    return replace(match, log=log, wait_from=max(match.wait_from, shown) if shown > act.now else match.wait_from)


def holding(room: Room) -> list[Prompt]:
    """The prompts that the table waits for."""
    return [prompt for prompt in room.game.prompts(room.running.state) if prompt.holds]


def is_bot(room: Room, seat: int) -> bool:
    return seat >= 0 and room.roster.chairs[seat].bot > 0


def close(room: Room, act: Act, due: Callable[[Prompt], bool]) -> Room:
    """Reply to this wait's prompts that are due: for a bot in its own way, for a person with a blank if legal."""
    moment, game = room.moment, room.game
    while room.moment == moment and (prompts := list(filter(due, holding(room)))):
        match = room.running
        minds = bots.Bots(game, match.state, Random(f"{match.seed} {match.step}"), room.setup.language)
        for prompt in prompts:
            if room.moment != moment:
                break
            level = room.roster.chairs[prompt.seat].bot if prompt.seat >= 0 else 0
            if level or not prompt.form.blank:
                value = minds.reply(prompt, bots.chances(level or bots.STAND_IN, match.seed, prompt.seat))
            else:
                value = None
            room = move(room, Reply(prompt.seat, prompt.id, value), act)
    return room
