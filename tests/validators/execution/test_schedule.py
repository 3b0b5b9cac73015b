"""A skill's time limit, the order of its examples, and how a later pass goes on."""

from functools import partial

import pytest

from benching import target
from harness import write_skill
from skillcat_validators.execution.plan import Plan
from skillcat_validators.execution.schedule import Allowance, Schedule
from skillcat_validators.model.job import Checked, Job, SkillFiles
from skillcat_validators.model.machine import Machine
from skillcat_validators.model.run import new_entry
from skillcat_validators.model.status import coverage

TOOLS = {"triton": {"triton": "3"}}
BIG, SMALL = (
    Machine(x, "cuda", "sm_90", "580", 1, {}, TOOLS, frozenset()) for x in ("Big", "Small")
)


def jobs_of_a_skill(number, *machines):
    files = SkillFiles({}, {})
    return [Job(None, files, machine) for machine in machines or [BIG] for _ in range(number)]


def scheduled(jobs, **allowance):
    left_out = []
    return Schedule(jobs, lambda *_: None, Allowance(**allowance), left_out.extend), left_out


def all_that_may_start(schedule, gpu="Big"):
    return list(iter(partial(schedule.take, gpu), None))


def test_a_large_skill_cannot_start_everything_at_once_and_holds_up_no_other():
    large, small = jobs_of_a_skill(200), jobs_of_a_skill(2)
    schedule, left_out = scheduled(large + small, skill_seconds=300)
    assert all_that_may_start(schedule) == large[:5] + small
    schedule.finish(large[0], [], 0)
    schedule.finish(large[1], [], 60)
    assert (all_that_may_start(schedule), left_out) == ([large[5]], [])


def test_nothing_starts_in_the_last_fifth_and_what_is_under_way_is_not_left_out():
    jobs = jobs_of_a_skill(9)
    schedule, left_out = scheduled(jobs, skill_seconds=300)
    all_that_may_start(schedule)
    schedule.finish(jobs[0], [], 239)
    assert left_out == []
    schedule.finish(jobs[1], [], 1)
    assert (all_that_may_start(schedule), left_out) == ([], jobs[5:])
    schedule.put_back(jobs[2])
    assert (all_that_may_start(schedule), left_out) == ([], [*jobs[5:], jobs[2]])


def test_each_model_of_gpu_has_its_own_time_and_any_limit_lets_one_example_run():
    jobs = jobs_of_a_skill(2, BIG, SMALL)
    schedule, left_out = scheduled(jobs, skill_seconds=1)
    assert all_that_may_start(schedule) == [jobs[0]]
    schedule.finish(jobs[0], [], 5)
    assert (left_out, all_that_may_start(schedule, "Small")) == ([jobs[1]], [jobs[2]])


@pytest.mark.parametrize(
    ("deadline", "now", "starts", "is_over"),
    [(100, 89, 1, False), (100, 90, 0, False), (100, 100, 0, True), (3600, 3539, 1, False)],
)
def test_the_end_of_a_pass_is_kept_for_timing(deadline, now, starts, is_over):
    schedule, _ = scheduled(jobs_of_a_skill(1), pass_seconds=deadline, clock=lambda: now, began=0)
    assert (len(all_that_may_start(schedule)), schedule.allowance.is_over) == (starts, is_over)


def kernel(name, padding=0):
    head = "import triton\nimport triton.language as tl\n\n@triton.jit\n"
    return f"{head}def {name}(x):\n    tl.store(x, 1)\n{'#' * padding}\n"


@pytest.fixture
def folder(tmp_path):
    files = {
        "a.py": kernel("spline"),
        "b.py": kernel("softmax_kernel", 20),
        "c.py": kernel("softmax_kernel", 10),
        "d.py": kernel("relu_kernel", 40),
        "softmax_bwd.py": kernel("softmax_kernel"),
    }
    return write_skill(tmp_path / "one", f"```python\n{kernel('blur', 500)}```\n", files=files)


def sources(plan):
    return [job.example.snippet.file for job in plan.pending]


def test_skill_md_comes_first_and_then_a_spread_of_what_may_get_a_verdict(folder):
    assert sources(Plan(target(folder), BIG)) == [
        *("SKILL.md", "c.py", "d.py", "b.py"),
        *("a.py", "softmax_bwd.py"),
    ]


def test_a_later_pass_takes_what_was_left_out_before_it_tries_anything_again(folder):
    first = Plan(target(folder), BIG)
    done, slow, *rest = first.pending
    first.fill(done, [Checked(new_entry(done.example, "ran"), "")])
    first.fill(slow, [Checked(new_entry(slow.example, "timeout") | {"transient": True}, "")])
    first.leave_out(rest, "No time.")
    assert str(coverage(first.run["examples"])) == "1 of 6 examples ran"

    second = Plan(target(folder, earlier_runs=[first.run]), BIG)
    assert sources(second) == ["b.py", "d.py", "a.py", "softmax_bwd.py", "c.py"]
    assert first.precedence < second.precedence
    second.leave_out(second.pending, "No time.")
    assert second.run == first.run

    third = Plan(second.target, BIG)
    for job in list(third.pending)[:-1]:
        third.fill(job, [Checked(new_entry(job.example, "ran"), "")])
    last = Plan(target(folder, earlier_runs=[first.run, third.run]), BIG)
    assert (sources(last), second.precedence < last.precedence) == (["c.py"], True)
