"""Memory for each socket, with its share of a game in play; and 10,000 sockets in one process."""

import asyncio

from . import ours
from .load import Figures, Load
from .processes import resident_kib
from .table import SEATS

_FIRST_ROOMS = 5
_QUIET_SECONDS = 3  # after which a page pings


async def measure(quick: bool) -> Figures:
    async with ours.quizhall() as server:
        _, figures = await _hold(server, 3000, quick)
    return {"kib_per_socket": figures.pop("kib_per_socket"), "sockets_3000": figures}


async def measure_most(quick: bool) -> Figures:
    async with ours.quizhall() as server:
        load, figures = await _hold(server, 10_000, quick)
        figures["paced"] = await load.paced(2 if quick else 10)
        figures["cpu_us_a_ping"] = await _ping_all(server, load)
        return {"sockets_10000": figures}


async def _ping_all(server: ours.Quizhall, load: Load) -> float:
    """Once each, spread as the pings of quiet pages are."""
    clock = asyncio.get_running_loop().time
    cpu, began = await server.cpu_seconds(), clock()
    for number, table in enumerate(load.tables, 1):
        for seat in table.seats:
            seat.wire.send(b"ping")
        await asyncio.sleep(began + _QUIET_SECONDS * number / len(load.tables) - clock())
    return (await server.cpu_seconds() - cpu) / (len(load.tables) * SEATS) * 1e6


async def _hold(server: ours.Quizhall, sockets: int, quick: bool) -> tuple[Load, Figures]:
    """A few rooms play first, so that the packs and the code are in memory before the count begins."""
    await (await Load.on(server, rooms=_FIRST_ROOMS)).warmed_up()
    before, cpu = resident_kib(server.process), await server.cpu_seconds()
    rooms = -(-sockets // SEATS)
    load = await Load.on(server, rooms=rooms)
    cpu = await server.cpu_seconds() - cpu
    await load.warmed_up(1 if quick else 10)
    after = resident_kib(server.process)
    return load, {
        "kib_per_socket": (after - before) / (rooms * SEATS),
        "open": int(await server.metric("quizhall_sockets")),
        "before_mib": before / 1024,
        "after_mib": after / 1024,
        "cpu_ms_a_new_room": cpu / rooms * 1000,
    }
