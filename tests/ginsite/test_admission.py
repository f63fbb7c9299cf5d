import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginsite.admission import Admission, Precedence, TurnedAwayError

SEATED, KNOWN, NEW = Precedence


def run(scene):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scene()).result()


class Crowd:
    def __init__(self, threads, lanes, spares=0):
        self.admission = Admission(threads, lanes, spares)
        self.inside, self.done = [], asyncio.Event()

    async def come(self, *people, timeout=None):
        tasks = [asyncio.create_task(self._stay(each, timeout)) for each in people]
        for _ in range(5):
            await asyncio.sleep(0)
        return tasks

    async def _stay(self, precedence, timeout):
        async with self.admission.turn(precedence, timeout):
            self.inside.append(precedence)
            await self.done.wait()


def test_the_seated_go_first_and_newcomers_last():
    async def scene():
        crowd = Crowd(threads=1, lanes=1)
        tasks = await crowd.come(NEW, NEW, KNOWN, SEATED)
        crowd.done.set()
        await asyncio.gather(*tasks)
        return crowd.inside

    assert run(scene) == [NEW, SEATED, KNOWN, NEW]


def test_slow_pages_give_up_their_lane_but_never_take_the_last_thread(monkeypatch):
    monkeypatch.setattr("ginsite.admission.SLOW_SECONDS", 0)

    async def scene():
        crowd = Crowd(threads=3, lanes=1)
        for precedence in (KNOWN, KNOWN, KNOWN, SEATED):
            await crowd.come(precedence)
        return crowd.inside

    assert run(scene) == [KNOWN, KNOWN, SEATED]


def test_stalled_requests_make_way_while_there_are_spares_and_give_them_back(monkeypatch):
    monkeypatch.setattr("ginsite.admission.SLOW_SECONDS", 0)
    monkeypatch.setattr("ginsite.admission.STALLED_SECONDS", 0)

    async def scene():
        crowd, admitted = Crowd(threads=2, lanes=1, spares=3), []
        for _ in range(2):
            tasks = [task for each in [*[NEW] * 6, SEATED] for task in await crowd.come(each)]
            admitted.append(crowd.inside.copy())
            crowd.done.set()
            await asyncio.gather(*tasks)
            crowd.done.clear()
            crowd.inside.clear()
        return admitted

    assert run(scene) == [[NEW, NEW, NEW, NEW, SEATED]] * 2


def test_those_who_give_up_leave_no_place_taken():
    async def scene():
        crowd = Crowd(threads=1, lanes=1)
        first, cancelled = await crowd.come(SEATED, SEATED)
        (impatient,) = await crowd.come(NEW, timeout=0)
        cancelled.cancel()
        with pytest.raises(TurnedAwayError):
            await impatient
        crowd.done.set()
        await asyncio.wait_for(asyncio.gather(first, *await crowd.come(KNOWN)), 30)
        return crowd.inside

    assert run(scene) == [SEATED, KNOWN]
