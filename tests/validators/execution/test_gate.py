import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest

from benching import wait_until
from skillcat_validators.execution.gate import PATIENCE_SECONDS, Gate, Ticket, Withdrawn
from skillcat_validators.execution.workers import Workers


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def gate(clock):
    return Gate(2, lambda: clock.now)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as threads:
        yield threads


def wait_to_be_timed(gate, pool, work=lambda: None):
    """Returns once it stands at the gate."""

    def timed():
        with gate.timing(ticket):
            work()

    ticket = Ticket()
    future = pool.submit(timed)
    wait_until(lambda: ticket in gate._waiting)
    return future, ticket


@pytest.mark.parametrize("tick", [0, 1], ids=["at the end", "between checks"])
def test_timing_has_the_gpu_to_itself(pool, tick):
    gate, inside, seen = Gate(3, count(0, tick).__next__), [], []

    def use(kind):
        inside.append(kind)
        threading.Event().wait(0.002)
        seen.append(tuple(inside))
        inside.remove(kind)

    def job(rank):
        with gate.checking(ticket := Ticket(rank)):
            for _ in range(3):
                gate.give_way(ticket)
                use("check")
        with gate.timing(ticket):
            gate.give_way(ticket)
            use("time")

    list(pool.map(job, range(30)))
    assert len(seen) == 120
    assert set(seen) <= {("time",), ("check",), ("check",) * 2, ("check",) * 3}


def test_a_check_halts_for_a_timing_that_has_waited_and_is_not_charged_for_it(gate, clock, pool):
    def take_seven_seconds():
        clock.now += 7

    with gate.checking(checked := Ticket()):
        timing, timed = wait_to_be_timed(gate, pool, take_seven_seconds)
        clock.now = PATIENCE_SECONDS - 1
        assert (gate.give_way(checked), timing.done()) == (0, False)
        clock.now = PATIENCE_SECONDS
        assert gate.give_way(checked) == 7
        clock.now += 2
    assert (checked.seconds, timed.seconds) == (PATIENCE_SECONDS + 2, 7)


def test_checks_do_not_stand_idle_for_all_of_one_that_cannot_give_way(gate, clock, pool):
    with gate.checking(), gate.checking(patient := Ticket()):
        timing, _ = wait_to_be_timed(gate, pool)
        for start in (PATIENCE_SECONDS, 2 * PATIENCE_SECONDS):
            clock.now = start
            halt = pool.submit(gate.give_way, patient)
            wait_until(lambda: gate._halted)
            clock.now = 1.5 * start
            assert (halt.result(), timing.done()) == (0.5 * start, False)
    timing.result()


def test_a_crowd_is_timed_without_waiting_for_a_last_check(gate, pool):
    with gate.checking(checked := Ticket()):
        timings = [wait_to_be_timed(gate, pool)[0] for _ in range(3)]
        assert (gate.give_way(checked), any(each.done() for each in timings)) == (0, False)
        timings.append(wait_to_be_timed(gate, pool)[0])
        gate.give_way(checked)
        assert not gate._waiting


def test_the_lowest_rank_is_checked_first_and_its_wait_is_not_counted(clock, pool):
    gate, order, tickets = Gate(1, lambda: clock.now), [], [Ticket(n) for n in (3, 1, 2)]

    def job(ticket):
        with gate.checking(ticket):
            order.append(ticket.rank)

    with gate.checking():
        jobs = pool.map(job, tickets)
        wait_until(lambda: len(gate._queued) == 3)
        clock.now = 500
    list(jobs)
    assert (order, [each.seconds for each in tickets]) == ([1, 2, 3], [0, 0, 0])


def test_closing_withdraws_the_checks_and_still_times_what_waits(gate, pool):
    with pytest.raises(Withdrawn), gate.checking(checked := Ticket()):
        timing, timed = wait_to_be_timed(gate, pool)
        gate.close()
        gate.give_way(checked)
    timing.result()
    assert not timed.withdrawn.is_set()
    with pytest.raises(Withdrawn), gate.checking():
        pass


def test_a_halt_takes_no_time_from_a_search():
    worker = SimpleNamespace(observe=lambda action: {})
    workers = Workers(lambda: worker, give_way=lambda: 10_000)
    before = workers.clock()
    workers.observe("probe")
    assert workers.clock() < before
