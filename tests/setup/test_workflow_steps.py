"""The jobs of a new catalog's workflows, run on real git repositories."""

import json
import re
import shutil

import pytest
import yaml

from benching import needs, needs_sandbox
from github_api import REPOSITORY
from harness import git, git_repository, succeed, write_skill

LISTING = "catalog/listings/up/{}/listing.yaml"
BRANCH = "catalog-sync/main"

needs_gh = pytest.mark.skipif(not shutil.which("gh"), reason="needs GitHub's CLI on PATH")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """A catalog with its own skill, one whose source has moved on, and one whose source is gone."""
    base = tmp_path_factory.mktemp("world")
    root, env = base / "team", {"XDG_CACHE_HOME": str(base / "cache")}
    succeed("init", root)
    write_skill(root / "skills/ours", "See [this](missing.md).\n")
    succeed("add", "skills/ours", cwd=root, env=env)
    for name in ("moved", "gone"):
        git_repository(write_skill(base / "up" / name, "See [that](missing.md).\n"))
        succeed("add", (base / "up" / name).as_uri(), cwd=root, env=env)
    git_repository(root)
    shutil.rmtree(base / "up/gone")
    git_repository(write_skill(base / "up/moved", "Newer.\n"))
    return base


@pytest.fixture
def origin(world, tmp_path):
    git(tmp_path, "clone", "--quiet", world / "team", "origin")
    return tmp_path / "origin"


def annotations(job):
    return re.findall(r"^::(error|warning) file=([^,]*),line=(\d+)", job.log, re.M)


def proposed(origin, branch):
    return git(origin, "diff", "--name-only", "main", branch).split()


def test_a_pull_request_is_annotated_and_an_edited_score_fails_it(github, origin):
    job = github.job(origin, "check", "validate")
    assert not job.failed, job.log
    assert annotations(job) == [("warning", "skills/ours/SKILL.md", "5")]

    listing = origin / LISTING.format("moved")
    listing.write_text(listing.read_text().replace("score: 100", "score: 99"))
    git_repository(origin)
    job = github.job(origin, "check", "validate")
    assert job.failed
    assert ("error", LISTING.format("moved")) in [each[:2] for each in annotations(job)]


@needs_sandbox
@needs("cuda")
def test_a_kernel_that_does_not_compile_is_annotated(github, origin):
    kernel = "```cuda\n__global__ void fill(float* x) {{ x[0] = {}; }}\n```\n"
    write_skill(origin / "skills/ours", kernel.format("1") + kernel.format("x->y"))
    succeed("add", "skills/ours", cwd=origin)
    git_repository(origin)
    job = github.job(origin, "check", "compile", skip=["Set up the sandbox"])
    assert job.failed
    assert annotations(job) == [("error", "skills/ours/SKILL.md", "8")], job.log


@needs_gh
def test_the_daily_update_is_proposed_though_a_source_is_gone(github, origin, world):
    sync = github.job(origin, "sync", "sync")
    assert sync.failed and "up/gone" in sync.log
    job = github.job(origin, "sync", "propose", context=sync.outputs)
    assert not job.failed, job.log
    assert {path.split("/")[3] for path in proposed(origin, "catalog-sync/main")} == {"moved"}
    listing = yaml.safe_load(git(origin, "show", f"catalog-sync/main:{LISTING.format('moved')}"))
    assert listing["source"]["commit"] == git(world / "up/moved", "rev-parse", "HEAD")
    [pull] = github.api.pulls
    assert (pull["base"]["ref"], pull["head"]["ref"]) == ("main", BRANCH)
    verdict, _, *quoted = pull["body"].splitlines()
    assert verdict.endswith("passes.") and "up/gone" in str(quoted)
    assert all(line.startswith("    ") for line in quoted)

    # The next day: the pull request is open, and the patch reaches outside the records.
    (sync.workspace / "hooks.py").write_text("print('changed')\n")
    with (sync.artifacts / "changes/records.patch").open("a") as patch:
        patch.write(git(sync.workspace, "diff") + "\n")
    job = github.job(origin, "sync", "propose", context=sync.outputs)
    assert not job.failed, job.log
    assert git(job.workspace, "status", "--porcelain") == ""
    assert "hooks.py" not in proposed(origin, "catalog-sync/main")
    assert github.api.requests[-1] == ("PATCH", f"/repos/{REPOSITORY}/pulls/1", 200)


@pytest.fixture
def propose(github, origin):
    """Runs only the step that talks to GitHub, after a change to the records."""

    def run(**env):
        job = github.machine(env=github.api.variables | env)
        git(origin, "clone", "--quiet", ".", job.workspace)
        (job.workspace / "catalog/note").write_text("A change.")
        inputs = {"topic": "sync", "title": "A title", "log": "catalog/note"}
        job.action(origin / ".github/actions/propose/action.yml", inputs, ["Validate the result"])
        return job

    return run


@needs_gh
def test_our_pull_request_is_found_on_a_later_page_behind_those_of_forks(github, propose):
    github.api.open_pull(BRANCH, state="closed")
    ours = github.api.open_pull(BRANCH)
    forks = [github.api.open_pull(BRANCH, repository_id=2 + number) for number in range(130)]
    propose()
    assert "A change." in ours["body"] and not any("body" in each for each in forks)
    assert [method for method, *_ in github.api.requests] == ["GET", "GET", "PATCH"]


@needs_gh
def test_a_repository_that_was_renamed_during_the_job_gets_its_pull_request(github, propose):
    github.api.renamed["team/old-name"] = REPOSITORY
    job = propose(GITHUB_REPOSITORY="team/old-name")
    assert [status for *_, status in github.api.requests] == [301, 200, 307, 201], job.log
    assert "A change." in github.api.pulls[0]["body"]


@needs_gh
def test_a_spent_rate_limit_is_not_taken_for_having_no_pull_request(github, propose):
    github.api.remaining = 0
    assert "rate limit" in propose().log
    assert [method for method, *_ in github.api.requests] == ["GET"]


@needs_gh
@pytest.mark.parametrize(("remaining", "advice"), [(1, "Under Settings, Pages"), (0, "later")])
def test_pages_that_are_not_set_up_are_told_from_a_rate_limit(github, origin, remaining, advice):
    github.api.remaining = remaining
    job = github.job(origin, "pages", "build")
    [error] = re.findall("^::error::.*", job.log, re.M)
    assert job.failed and advice in error


@needs_gh
def test_stars_are_proposed_with_those_of_days_not_yet_merged(github, world, tmp_path):
    root, file = tmp_path / "team", "catalog/stars/up/moved.jsonl"
    env = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{world.as_uri()}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/",
    }
    succeed("init", root)
    succeed("add", "up/moved", cwd=root, env=env)
    git_repository(root)
    git(root, "switch", "--create", "catalog-sync/main")
    (root / file).parent.mkdir(parents=True, exist_ok=True)
    (root / file).write_text('{"schema": 1, "date": "2020-01-01", "stars": 5}\n')
    git_repository(root)
    git(root, "switch", "main")

    github.api.stars["up/new-name"], github.api.renamed["up/moved"] = 12, "up/new-name"
    sync = github.job(root, "sync", "sync", env=env)
    job = github.job(root, "sync", "propose", context=sync.outputs)
    assert not (sync.failed or job.failed), sync.log + job.log
    rows = git(root, "show", f"catalog-sync/main:{file}").splitlines()
    assert [json.loads(row)["stars"] for row in rows] == [5, 12]
    assert "up/moved is now up/new-name" in github.api.pulls[0]["body"]


def test_a_day_without_changes_proposes_nothing(github, tmp_path):
    succeed("init", tmp_path / "empty")
    git_repository(tmp_path / "empty")
    sync = github.job(tmp_path / "empty", "sync", "sync")
    assert not sync.failed, sync.log
    assert github.job(tmp_path / "empty", "sync", "propose", context=sync.outputs) is None


@needs_gh
def test_runs_are_filed_by_another_job_even_after_a_fault(github, origin, tmp_path):
    assert github.job(origin, "gpu", "bench") is None

    # There is no GPU here, so a stand-in for `bench` writes the runs and reports a fault.
    listing = yaml.safe_load((origin / "catalog/listings/team/ours/listing.yaml").read_bytes())
    run = {"schema": 1, "skill": "team/ours", "digest": listing["digest"], "gpu": "Test GPU"}
    run |= {"date": "2026-01-01T00:00:00Z", "status": "no-kernels", "examples": []}
    (tmp_path / "made").mkdir()
    (tmp_path / "made/good.json").write_text(json.dumps(run))
    (tmp_path / "made/bad.json").write_text(json.dumps(run | {"digest": "sha256:" + "0" * 64}))
    script = (
        f'catalog() {{ echo "$*"; [[ $1 == sync ]] || ! cp -r "{tmp_path}/made" "${{@: -1}}"; }}'
    )
    (tmp_path / "stand-in").write_text(script)
    context, env = {"vars.GPU_RUNNER": "h100"}, {"BASH_ENV": str(tmp_path / "stand-in")}
    everything = github.job(origin, "gpu", "bench", context=context | {"inputs.all": True}, env=env)
    assert everything.log.startswith("sync\nbench --all --out ")
    bench = github.job(origin, "gpu", "bench", context=context, env=env)
    assert bench.failed and bench.log.startswith("bench --out ")

    job = github.job(origin, "gpu", "record", context=bench.outputs)
    assert job.failed and "bad.json" in (job.temp / "body.md").read_text()
    [filed] = proposed(origin, "catalog-runs/main")
    assert filed.startswith("catalog/listings/team/ours/runs/")


@needs_gh
def test_the_site_is_built_for_its_pages_address_with_its_hidden_folders(github, origin):
    github.api.pages_url = address = "https://team.example.org/catalog/"
    job = github.job(origin, "pages", "build")
    assert not job.failed, job.log
    upload = job.used["actions/upload-pages-artifact"]
    site = job.workspace / upload["path"]
    assert upload["include-hidden-files"].lower() == "true" and any(site.rglob(".well-known"))
    assert address in (site / "skills/team/ours/skill.json").read_text(encoding="utf-8")
    assert (
        f"github.com/{REPOSITORY}/issues/new" in (site / "skills/team/ours/index.html").read_text()
    )


def test_an_address_in_the_settings_is_not_asked_for(github, tmp_path):
    succeed("init", tmp_path / "team", "--site-url", "https://example.org/own/")
    git_repository(tmp_path / "team")
    job = github.job(tmp_path / "team", "pages", "build")
    assert "https://example.org/own/" in job.log and not github.api.requests


@pytest.mark.parametrize("line", ["", "skillcat", "skillcat==0.1.0", "--pre", "a://b\nc://d"])
def test_skillcat_is_never_installed_by_its_name(github, origin, line):
    (origin / ".github/skillcat-source.txt").write_text(f"# A comment.\n{line}\n")
    job = github.machine(origin)
    job.run([{"uses": "./.github/actions/skillcat"}])
    assert job.failed and "::error file=.github/skillcat-source.txt::" in job.log
    assert not (job.temp / "skillcat").exists()
