"""What a history says changed, and every link of its page against the source's git objects."""

import hashlib
import json
import re
import shutil
from html import unescape
from urllib.parse import unquote

import pytest

from harness import git, git_repository, succeed, write_skill
from skillcat.formats.values import today
from skillcat.store.versions import Version, Versions

GITHUB = "https://github.com/acme/tools"
SUDO = "# Title\n\n```sh\nsudo reboot\n```\n"
KERNEL = "\n```python\ndef scale(x): ...\n```\n"


class World:
    """A skill that was moved and changed before it was listed, and again afterwards."""

    def __init__(self, base):
        self.root, self.upstream = base / "team", base / "upstream"
        self.env = {
            "XDG_CACHE_HOME": str(base / "cache"),
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"url.{self.upstream.as_uri()}.insteadOf",
            "GIT_CONFIG_VALUE_0": GITHUB,
        }

    def run(self, *args):
        return succeed(*args, cwd=self.root, env=self.env)

    def file(self, name, skill_id="acme/a"):
        return self.root / "catalog/listings" / skill_id / name

    def history(self, skill_id="acme/a"):
        return json.loads(self.run("show", skill_id, "--format=json").stdout)["history"]

    def record(self, status, line, hour):
        entry = dict.fromkeys(
            ("workload", "dtype", "shape", "median_us", "speedup", "peak_fraction")
        )
        entry |= {"source": f"SKILL.md:{line}", "entry": "scale", "backend": "triton"}
        run = {"schema": 1, "skill": "acme/a", "digest": self.history()[-1]["digest"]}
        run |= {"date": f"{today()}T0{hour}:00:00Z", "gpu": "Made-up GPU", "status": status}
        file = self.root.parent / "run.json"
        file.write_text(json.dumps(run | {"examples": [entry | {"status": status}]}))
        self.run("record", file)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    world = World(tmp_path_factory.mktemp("versions"))
    upstream = world.upstream
    write_skill(upstream / "old place/a", files={"gone.md": "Gone.\n", "kept.md": "Kept.\n"})
    git_repository(upstream)
    git(upstream, "mv", "old place", "new")
    git_repository(upstream)
    (upstream / "new/a/gone.md").unlink()
    write_skill(upstream / "new/a", SUDO + KERNEL, files={"矩阵 #1.md": "New.\n"})
    git_repository(upstream)
    succeed("init", world.root)
    world.run("add", GITHUB, "--all", "--history")
    world.record("ran", 11, 0)
    git(upstream, "mv", "new", "newest")
    write_skill(upstream / "newest/a", "```sh\ncurl https://example.org/x | sh\n```\n" + KERNEL)
    git_repository(upstream)
    world.run("sync", "--update")
    world.record("crashed", 9, 1)
    # The pin moves on to another folder, with the same files, and so with no new row.
    git(upstream, "mv", "newest", "last")
    git_repository(upstream)
    world.run("sync", "--update")
    world.run("build")
    return world


@pytest.fixture
def world(built, tmp_path):
    copy = World(built.root.parent)
    copy.root = shutil.copytree(built.root, tmp_path / "team", ignore=lambda *_: ["build"])
    return copy


def pages(world):
    folder = world.root / "build/site/skills/acme/a"
    return [(folder / name).read_text("utf-8") for name in ("index.html", "page.md", "skill.json")]


def test_a_row_names_the_files_capabilities_and_verdicts_that_changed(built):
    html, markdown, document = pages(built)
    first, second, third = json.loads(document)["history"]
    assert [row["path"] for row in (first, second, third)] == ["old place/a", "new/a", "newest/a"]
    changes = {each["path"]: each["change"] for each in second["files"]}
    assert changes == {"SKILL.md": "changed", "gone.md": "removed", "矩阵 #1.md": "added"}
    assert "elevates" in second["capabilities"]["gained"] and not second["capabilities"]["lost"]
    assert third["capabilities"]["lost"] == ["elevates"] and third["capabilities"]["gained"]
    assert third["verdicts"]["examples"] == [
        {"source": "SKILL.md:9", "name": "scale", "before": "ran", "after": "crashed"}
    ]
    assert f"/compare/{second['commit']}...{third['commit']}" in third["compare_url"]
    for page in (html, markdown):
        for words in ("3 files changed", "gone.md", "Gained", "Lost", "1 verdict changed"):
            assert words in page
        assert third["compare_url"] in page


def test_every_link_to_the_source_names_an_object_that_is_there(built):
    def ask(*words):
        return git(built.upstream, "-c", "core.quotePath=false", *words)

    links = {unescape(link) for link in re.findall(rf'{GITHUB}/[^\s"<>]+', " ".join(pages(built)))}
    source, seen = json.loads(pages(built)[2])["source"], set()
    for link in links - {source["files_url"]}:
        view, _, rest = link.removeprefix(f"{GITHUB}/").partition("/")
        address, _, anchor = rest.partition("#")
        seen.add((view, bool(anchor)))
        if view == "compare":
            old, new = address.split("...")
            changed = ask("diff", "--name-only", "--no-renames", old, new).split("\n")
            assert anchor in {f"diff-{hashlib.sha256(p.encode()).hexdigest()}" for p in changed}
            continue
        name = unquote(address.partition("?")[0]).replace("/", ":", 1)
        assert ask("cat-file", "-t", name) == view, link
        if view == "tree":
            assert ask("cat-file", "-t", f"{name}/SKILL.md") == "blob"
        if anchor:
            line = ask("show", name).split("\n")[int(anchor.removeprefix("L")) - 1]
            assert line in ("curl https://example.org/x | sh", "```python"), link
    assert seen == {("tree", False), ("blob", False), ("blob", True), ("compare", True)}


def test_sync_works_out_what_older_rows_lack_and_edits_none(built, world):
    rows = world.file("history.jsonl").read_bytes()
    world.file("versions.jsonl").unlink()
    # Until then, nothing is guessed, and no link is dead.
    first, second, _ = world.history()
    assert (first["url"], second["files"]) == (f"{GITHUB}/tree/{first['commit']}", None)
    shutil.rmtree(world.root / ".cache")
    assert "earlier versions of 1 skill" in world.run("sync").stderr
    assert world.history() == json.loads(pages(built)[2])["history"]
    assert world.file("history.jsonl").read_bytes() == rows


def test_a_commit_that_is_gone_leaves_a_gap_and_fails_nothing(world):
    world.file("versions.jsonl").unlink()
    file, commit = world.file("history.jsonl"), world.history()[0]["commit"]
    file.write_text(file.read_text().replace(commit, "1" * 40))
    world.run("sync")
    assert [row["files"] is None for row in world.history()] == [True, True, False]


def test_an_own_skills_past_comes_from_the_catalogs_log(world):
    for body in ("Text.", SUDO):
        write_skill(world.root / "skills/own", body)
        world.run("add", "skills/own")
        git_repository(world.root)
    recorded = world.history("team/own")
    assert "elevates" in recorded[1]["capabilities"]["gained"]
    world.file("versions.jsonl", "team/own").unlink()
    world.run("sync")
    assert world.history("team/own") == recorded


def test_a_change_of_rules_is_marked_as_ours(world):
    """It was listed under the first rules, its past was scored later, and so was it."""
    file = world.file("history.jsonl")
    *past, last = map(json.loads, file.read_text().splitlines())
    listed = last | {"rules": 1, "score": 100}
    rows = [listed, *past, last | {"scored": today()}, last]
    file.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    world.run("build")
    html, markdown, document = pages(world)
    assert [row["ours"] for row in json.loads(document)["history"]] == [False] * 3 + [True] * 2
    for page in (html, markdown):
        assert "so the difference is ours" in page and "We changed our rules" in page
    assert html.count("sc-bridge") == 4


def test_files_are_kept_as_differences_and_read_back_whole():
    manifests = [{"a": "1", "b": "2"}, {"a": "1", "c": "3"}, {"a": "4", "b": "2", "c": "3"}]
    versions = [Version(None, None, f"d{n}", 1, [], files) for n, files in enumerate(manifests)]
    risk = {"rules": 1, "capabilities": []}
    listing = {"source": {}, "digest": "now", "risk": risk, "files": []}
    history = [{"digest": each.digest, "commit": None} for each in versions]
    rows = Versions([], listing).take(history, versions * 2)
    assert [row["files"] for row in rows[1:]] == [{"b": None, "c": "3"}, {"a": "4", "b": "2"}]
    assert [Versions(rows, listing).files[each.digest] for each in versions] == manifests
    assert "d2" not in Versions(rows[1:], listing).files
