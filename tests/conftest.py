import pytest

from tests.support.guests import Guest
from tests.support.servers import running


def pytest_collection_modifyitems(items):
    """A browser test gets another try, and a socket test if it timed out: never a lost move or a leaked secret."""
    for item in items:
        if "browser" in item.fixturenames or item.path.parent.name == "install":
            item.add_marker(pytest.mark.flaky(reruns=1))
        elif "guests" in item.fixturenames or item.path.parent.name == "faults":
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=["TimeoutError"]))


@pytest.fixture
async def site(tmp_path):
    async with running(tmp_path / "quizhall.db") as site:
        yield site


@pytest.fixture
async def guests():
    """Makes devices, and hangs them up afterwards."""
    made = []

    def guest(url, **options):
        made.append(Guest(url, **options))
        return made[-1]

    yield guest
    for each in made:
        await each.close()
