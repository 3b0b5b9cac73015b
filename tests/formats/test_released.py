"""What users stored with a released format must open whole in every later release.

Never edit version-1/, or first-init/, which is what the first release's `catalog init` wrote. A new
format gets a folder beside them. The runs and stars are made up.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import skillcat_validators
from harness import catalog, reports, succeed, write_skill
from published import published


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(Path(__file__).with_name("version-1"), tmp_path / "catalog")


def test_a_catalog_opens_whole(root):
    found = {report["id"]: report["valid"] for report in reports(cwd=root)}
    assert found == dict.fromkeys(("example/first", "example/second", "team/own"), True)
    succeed("build", cwd=root)
    first, second, own = (
        json.loads((root / "build/site/skills" / skill_id / "skill.json").read_bytes())
        for skill_id in found
    )
    assert first["risk"]["capabilities"] == ["runs-commands", "elevates"]
    assert first["stars"] == {"count": 13, "date": "2020-03-08", "weekly_change": 3}
    assert (second["unavailable"], second["tags"]) == ("2026-12-25", ["矩阵"])
    assert [row["date"] for row in second["history"] if row["scored"]] == [
        "2020-01-01",
        "2020-02-01",
    ]
    assert ([run["stale"] for run in own["runs"]], len(own["history"])) == ([True, False], 2)
    assert own["performance"]["speedup"] == 2.0


def test_every_path_and_field_of_the_first_releases_site_is_still_published(root):
    """first-site.json is what published.py printed for that release's build of this catalog."""
    succeed("build", cwd=root)
    then = json.loads(Path(__file__).with_name("first-site.json").read_bytes())
    now = published(root / "build/site")
    assert then.keys() - now.keys() == set()
    assert {path: lost for path in then if (lost := {*then[path]} - {*now[path]})} == {}


def test_its_runs_are_marked_as_judged_by_an_earlier_harness(root):
    run = json.loads(succeed("show", "team/own", "--format=json", cwd=root).stdout)["kernels"]
    assert (run["harness"], run["earlier_harness"], run["eager_only"]) == (1, True, True)
    assert "2.00× eager PyTorch" in succeed("show", "team/own", cwd=root).stdout


def test_a_rebuild_marks_them_once_the_harness_moves_on(root, tmp_path):
    def is_marked(code):
        command = [sys.executable, "-m", "skillcat", "build"]
        subprocess.run(command, cwd=root, env=os.environ | code, check=True, capture_output=True)
        return "earlier harness" in (root / "build/site/skills/team/own/page.md").read_text()

    package = Path(skillcat_validators.__file__).parent
    run = shutil.copytree(package, tmp_path / "code" / package.name) / "model/run.py"
    run.write_text(run.read_text() + "HARNESS_VERSION = 1\n")
    # A skill is remembered only once its files have lain still for two seconds.
    time.sleep(2.1)
    assert not is_marked({"PYTHONPATH": str(tmp_path / "code")})
    assert list(root.glob(".cache/**/published/team/own.bin"))
    assert is_marked({})


def test_a_history_grows_and_keeps_its_bytes(root):
    history = root / "catalog/listings/team/own/history.jsonl"
    before = history.read_bytes()
    write_skill(root / "skills/own", "A third version.")
    succeed("add", "skills/own", cwd=root)
    assert history.read_bytes().startswith(before) and history.read_bytes() != before


def test_a_receipt_still_tells_what_was_installed(root, tmp_path):
    home = {"HOME": str(tmp_path)}
    installed = shutil.copytree(root / "skills/own", tmp_path / ".agents/skills/own")
    (receipts := tmp_path / ".agents/skillcat/receipts").mkdir(parents=True)
    shutil.copy(root / "receipt.json", receipts / "own.json")
    (installed / "mine.md").write_text("An edit.")
    assert "added mine.md" in catalog("uninstall", "team/own", cwd=tmp_path, env=home).stderr
    (installed / "mine.md").unlink()
    succeed("uninstall", "team/own", cwd=tmp_path, env=home)
    assert not installed.exists()


def test_a_catalog_that_the_first_release_started_still_works(tmp_path):
    root = shutil.copytree(Path(__file__).with_name("first-init"), tmp_path / "catalog")
    write_skill(root / "skills/own")
    for command in (("add", "skills/own"), ("sync", "--update"), ("validate",), ("build",)):
        succeed(*command, cwd=root)
    shutil.rmtree(root / "build")
    # Its hooks.py imports from skillcat.
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet"], cwd=root, check=True)
    assert (root / "build/site/skills/team/own/skill.json").is_file()
