"""`bench` on several cards, with the CPU standing in for each."""

import json
import os
import re
import signal
import subprocess
import sys

import psutil
import pytest

from benching import (
    add_skill,
    descendants,
    filed_runs,
    needs,
    needs_sandbox,
    pretend_gpus,
    wait_until,
    witnesses,
)
from harness import catalog

pytestmark = [needs_sandbox, needs("triton"), needs("torch")]


def start_bench(root, *models):
    return subprocess.Popen(
        [sys.executable, "-m", "skillcat", "bench", "--format=json"],
        cwd=root,
        env={**os.environ, **pretend_gpus(*models), "COLUMNS": "200"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )


def test_cards_of_a_model_share_a_run_and_each_model_has_its_own(root):
    add_skill(root, "one", witnesses(2, end="raise ValueError(f'on {card}, {beside}')"))
    env = pretend_gpus("Big", "Hidden", "Small", "Big") | {"CUDA_VISIBLE_DEVICES": "3,2,0"}
    big, small = catalog("bench", cwd=root, env=env).stdout.strip().split("\n\n")
    assert "(Big)" in big
    assert sorted(re.findall(r"on card-(\d), shipped", big)) == ["0", "3"]
    assert re.findall(r"on card-(\d), shipped", small) == ["2", "2"]
    runs = filed_runs(root)
    assert [(run["gpu"], len(run["examples"])) for run in runs] == [("Big", 2), ("Small", 2)]

    assert "Nothing needed running" in catalog("bench", cwd=root, env=env).stderr
    assert filed_runs(root) == runs


@pytest.mark.parametrize("cards", [1, 2])
def test_a_failed_cards_jobs_go_to_another_or_are_not_recorded(root, cards):
    add_skill(root, "one", witnesses(2, seconds=1))
    with start_bench(root, *["Big"] * cards) as bench:
        wait_until(lambda: descendants(psutil.Process(bench.pid), "execution.gpu_server"))[0].kill()
        _, messages = bench.communicate()
    assert bench.returncode == 1
    assert re.search(r"Big \(card-\d\) failed: its process ended", messages)
    statuses = [[entry["status"] for entry in run["examples"]] for run in filed_runs(root)]
    assert statuses == ([["ran", "ran"]] if cards == 2 else [])
    assert ("2 examples did not finish" in messages) == (cards == 1)


def test_an_example_that_is_killed_from_outside_is_tried_again(root):
    add_skill(root, "one", witnesses(1, seconds=1))
    with start_bench(root, "Big") as bench:
        wait_until(lambda: descendants(psutil.Process(bench.pid), "worker"))[0].kill()
        bench.communicate()
    assert (bench.returncode, [run["status"] for run in filed_runs(root)]) == (0, ["ran"])


def test_ctrl_c_keeps_what_has_finished_and_leaves_no_process(root):
    add_skill(root, "quick", witnesses(1))
    add_skill(root, "slow", witnesses(1, seconds=600))
    with start_bench(root, "Big", "Big") as bench:
        wait_until(lambda: filed_runs(root))
        children = psutil.Process(bench.pid).children(recursive=True)
        os.killpg(bench.pid, signal.SIGINT)
        printed, messages = bench.communicate()
    assert (bench.returncode, messages.count("Interrupted")) == (130, 1)
    assert "Traceback" not in messages
    assert "Interrupted. 1 example did not finish. What had finished is kept" in messages
    assert json.loads(printed)["runs"] == filed_runs(root) == filed_runs(root, "quick")
    assert children
    assert not [c for c in children if c.is_running() and c.status() != psutil.STATUS_ZOMBIE]
