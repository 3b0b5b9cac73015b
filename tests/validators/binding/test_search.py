"""The search among candidates, with workers that answer from a script."""

from dataclasses import replace

import pytest

from skillcat_validators.binding.subject import Subject
from skillcat_validators.execution.channel import Channel
from skillcat_validators.execution.search import search
from skillcat_validators.execution.workers import Workers
from skillcat_validators.model.example import Example, Snippet
from skillcat_validators.model.reply import Probed
from skillcat_validators.model.status import Killed, Stop

CALL = Example(Snippet("k.py", "python", ""), "triton", "function", "k", "relu", "float32")
HOLDS, DIFFERS = ({"probed": Probed(*x, {}, True, True, False)} for x in ((3, 0), (0, 1)))
LOST = {**DIFFERS, "gpu_lost": True}


class Scripted(Channel):
    def __init__(self, answers):
        self._answers, self._loaded, self.is_closed = answers, None, False

    def observe(self, action, example=None):
        assert not self.is_closed
        if action == "load":
            self._loaded = example
            return {}
        answer = self._answers[int(self._loaded.args[0])]
        if isinstance(answer, Stop):
            raise answer
        return answer

    def allow(self, seconds=None):
        pass

    def close(self):
        self.is_closed = True


def searched(*answers):
    """The place of the candidate that was found, and the number of workers that it took."""
    started = []

    def start():
        started.append(Scripted(answers))
        return started[-1]

    calls = [replace(CALL, args=(str(place),)) for place in range(len(answers))]
    with Workers(start) as workers:
        found = search(Subject("k", lambda: calls), workers, 60).found
    assert all(each.is_closed for each in started)
    return found and int(found.args[0]), len(started)


def test_one_worker_serves_many_candidates():
    assert searched(*[DIFFERS] * 20, HOLDS, HOLDS) == (20, 1)


@pytest.mark.parametrize("loss", [LOST, Stop("crashed", "It died."), Stop("timeout", "It hung.")])
def test_a_lost_worker_is_replaced_but_not_for_ever(loss):
    assert searched(loss, loss, HOLDS) == (2, 3)
    assert searched(*[loss] * 20, HOLDS) == (None, 4)


def test_a_worker_that_was_killed_from_outside_says_nothing_of_the_candidate():
    with pytest.raises(Killed):
        searched(Killed("crashed", "It died of SIGKILL."), HOLDS)


def test_one_shape_is_too_few_and_the_call_that_holds_on_most_wins():
    once, twice = ({"probed": Probed(held, 1, {}, True, True, False)} for held in (1, 2))
    assert searched(once, DIFFERS)[0] is None
    assert searched(twice, DIFFERS)[0] == 0
    assert searched(twice, HOLDS)[0] == 1


def test_options_that_a_worker_made_up_are_not_believed():
    assert searched({"probed": Probed(3, 0, {"no_such_option": 1}, True, True, False)})[0] is None
