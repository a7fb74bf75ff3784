"""Sharing workers between families."""

import asyncio

from galoppo.rules import Refusal
from galoppo.server.turns import Turns


def served(turns, families, leaving=()):
    """Queues a job for each name. Returns who was served, in order, and how each job ended."""
    order = []

    async def job(family):
        async with turns.take(family):
            order.append(family)
            await asyncio.sleep(0.002)

    async def main():
        jobs = [asyncio.create_task(job(family)) for family in families]
        await asyncio.sleep(0)
        for at in leaving:
            jobs[at].cancel()
        return await asyncio.wait_for(asyncio.gather(*jobs, return_exceptions=True), 60)

    return order, asyncio.run(main())


def test_a_family_with_much_work_delays_the_others_by_one_job():
    order, _ = served(Turns(1), ["busy"] * 5 + ["Rossi", "Verdi"])
    assert order == ["busy", "Rossi", "Verdi"] + ["busy"] * 4


def test_a_full_queue_refuses_the_family_that_filled_it():
    order, ends = served(Turns(1, most_waiting=3), ["busy"] * 4 + ["Rossi"])
    assert order == ["busy", "Rossi", "busy", "busy"]
    assert isinstance(ends[3], Refusal) and ends[3].code == "server_busy"


def test_those_who_leave_hold_nobody_up():
    order, _ = served(Turns(1), ["Rossi", "Verdi", "Neri"], leaving=(0, 1))
    assert order == ["Rossi", "Neri"]
