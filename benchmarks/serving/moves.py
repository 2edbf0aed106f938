"""A move in 100 rooms of six: its CPU time against the peers', and how long its last view takes."""

import asyncio

import msgspec

from . import ours, peers
from .load import Figures, Load, Server, in_turns
from .table import RANDOM

_SAMPLES = 100


async def measure(quick: bool) -> Figures:
    seconds = 0.7 if quick else 7
    async with ours.quizhall() as server:
        own = await _steady(server)
        views = await _sample_views(own)
        async with (
            peers.serving(peers.BoardgameIo, "boardgame-server.js", views) as boardgame_io,
            peers.serving(peers.Colyseus, "colyseus-server.js", views) as colyseus,
        ):
            warm = await asyncio.gather(_steady(boardgame_io), _steady(colyseus))
            others = dict(zip(("boardgame_io", "colyseus"), warm, strict=True))
            flat_out = await in_turns({"quizhall": own, **others}, quick)
            paced = {name: await load.paced(seconds) for name, load in others.items()}
        paced["quizhall"] = await own.paced(4 * seconds)
    return {
        **{f"cpu_vs_{name}": flat_out["quizhall"]["cpu_us"] / flat_out[name]["cpu_us"] for name in others},
        **{f"paced_cpu_vs_{name}": paced["quizhall"]["cpu_us"] / paced[name]["cpu_us"] for name in others},
        "p99_ms": paced["quizhall"]["p99_ms"],
        "flat_out": flat_out,
        "paced": paced,
    }


async def _steady(server: Server) -> Load:
    """A move gets cheaper for about 3,500 of them as Node compiles, and for 2,000 as SQLite's log grows to its size."""
    return await (await Load.on(server)).warmed_up(moves_a_room=40)


async def _sample_views(load: Load) -> list[object]:
    """What each seat was sent after some moves. The peers add a field of their own, and so go without the `acks`."""
    samples: list[object] = []
    for _ in range(_SAMPLES):
        table = RANDOM.choice(load.tables)
        await table.move()
        views = [msgspec.json.decode(seat.view) for seat in table.seats]
        samples.append([{name: part for name, part in view.items() if name != "acks"} for view in views])
    return samples
