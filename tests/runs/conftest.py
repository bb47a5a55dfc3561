import time

import pytest

from morphviz.runs.scheduler import Limits, Scheduler
from morphviz.runs.spec import MODELS, RunSpec
from tests.runs.toy_model import Data, Script


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits():
    return Limits(workers=1)


@pytest.fixture
def scheduler(clock, limits):
    scheduler = Scheduler(limits, clock)
    yield scheduler
    scheduler.close()


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.setitem(MODELS, "toy", "tests.runs.toy_model:Counter")
    return lambda owner="", batch=False, **script: RunSpec("toy", Data(), Script(**script), owner, batch)


@pytest.fixture
def wait_for(scheduler):
    def wait(key, visitor="ana", until=lambda view: view.ended):
        deadline = time.monotonic() + 60
        while not until(view := scheduler.view(key, visitor)):
            assert time.monotonic() < deadline, view
            time.sleep(0.02)
        return view

    return wait
