"""`--skill-limit` and `--deadline`."""

import json

import pytest

from benching import add_skill, filed_runs, needs, needs_sandbox, pretend_gpus, witnesses
from harness import catalog, schema_problem, write_skill
from skillcat.bench.bench_pass import Pass
from skillcat.bench.fleet import LocalFleet
from skillcat_validators.execution.schedule import Allowance
from skillcat_validators.model.job import Confinement

pytestmark = [needs_sandbox, needs("triton"), needs("torch")]

KERNEL = "import time, triton\n{}\n@triton.jit\ndef nothing(n):\n    pass\n"
QUICK, ENDLESS = KERNEL.format(""), KERNEL.format("never = time.sleep(600)")


def statuses(run):
    return [entry["status"] for entry in run["examples"]]


def test_what_is_over_the_limit_is_said_once_and_the_next_pass_goes_on(root, tmp_path):
    add_skill(root, "one", witnesses(3, seconds=0.8))
    first = catalog("bench", "--skill-limit=1", cwd=root, env=pretend_gpus("Big"))
    assert first.returncode == 0, first.stderr
    assert "1 of 3 examples ran" in first.stdout
    assert "not-run           2 examples" in first.stdout
    assert first.stdout.count("the time limit of 1 s for one skill") == 1
    assert "To check what was left out, run the command again." in first.stderr
    [run] = filed_runs(root)
    assert (statuses(run), schema_problem("run", run)) == (["ran", "not-run", "not-run"], None)

    # The filed run is enough, as on another machine.
    elsewhere = pretend_gpus("Big") | {"XDG_CACHE_HOME": str(tmp_path / "other")}
    second = catalog("bench", "--skill-limit=1", "--format=json", cwd=root, env=elsewhere)
    assert statuses(json.loads(second.stdout)["runs"][0]) == ["ran", "ran", "not-run"]


@pytest.mark.parametrize("moment", [95, 100], ids=["closing", "over"])
def test_a_deadline_keeps_the_skills_that_were_begun(tmp_path, moment):
    begun = write_skill(tmp_path / "begun", files={"quick.py": QUICK, "slow.py": ENDLESS})
    later = write_skill(tmp_path / "later", files={"slow.py": ENDLESS})
    work, fleet = Pass(None, tmp_path / "runs"), LocalFleet(Confinement(), "sm_90")
    work.plan([begun, later], fleet, sandboxed=True, force=False)

    def clock():
        return moment if work.examples_left < 3 else 0

    work.run(fleet, Allowance(pass_seconds=100, clock=clock, began=0))
    [run] = (json.loads(file.read_bytes()) for file in (tmp_path / "runs").iterdir())
    assert (run["skill"], statuses(run)) == ("begun", ["compiled", "not-run"])
    assert run["examples"][1]["reason"].endswith("its deadline of 100 s.")
    assert (work.reached_deadline, work.runs_left, fleet.troubled) == (True, 1, False)


@pytest.mark.parametrize("flag", ["--skill-limit=-1", "--deadline=0", "--deadline=9999999"])
def test_a_limit_that_makes_no_sense_is_wrong_usage(tmp_path, flag):
    result = catalog("bench", write_skill(tmp_path / "one"), flag)
    assert (result.returncode, "not in the range" in result.stderr) == (2, True)
