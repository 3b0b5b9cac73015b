import json
import sys
from pathlib import Path

from harness import reports, succeed

REPOSITORY = Path(__file__).parents[2]
FINDER = REPOSITORY / "skills/skill-finder"


def test_a_site_and_its_catalog_give_the_same_hits(world):
    arguments = ("search", "tune", "softmax", "--format", "json")
    local = json.loads(succeed(*arguments, cwd=world.root).stdout)
    remote = json.loads(succeed(*arguments, "--site", f"{world.url}index.json").stdout)
    for found in (local, remote):
        assert [(row["id"], row["band"]) for row in found["skills"]] == [("team/own", "low")]
    assert local["skills"][0]["passage"] == remote["skills"][0]["passage"]


def test_a_filter_needs_no_query_and_a_wrong_value_is_explained(world):
    found = succeed("search", "--author", "TEAM", "--band", "low", "--site", world.url)
    assert {line.split("/")[0] for line in found.stdout.splitlines() if line[0] != " "} == {"team"}
    found = succeed("search", "--band", "safe", "--sort", "weekly", "--site", world.url)
    assert found.stdout == ""
    assert "No skill has --band safe. This catalog has: " in found.stderr
    assert "--sort weekly, so it changes nothing" in found.stderr


def test_the_finder_carries_the_commands_ranking():
    ours = REPOSITORY / "catalog/skillcat/search/ranking.py"
    assert (FINDER / "scripts/ranking.py").read_text() == ours.read_text(), "Run `make generate`."


def test_skill_finder_is_valid_and_low_risk():
    [report] = reports(FINDER, "--strict")
    assert (report["valid"], report["risk"]["band"]) == (True, "low")


def test_skill_finders_script_searches_any_site(world, user):
    script = (sys.executable, "-I", "-S", FINDER / "scripts/search.py")
    [line] = user.run(*script, world.url.rstrip("/"), "softmax").splitlines()
    assert json.loads(line)["id"] == "team/own"
    assert "404" in user.run(*script, f"{world.url}missing/", "softmax", status=1)
