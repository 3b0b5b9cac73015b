"""init, add, sync, record and validate, on real git repositories."""

import json
import re
import shutil
import socket

import pytest
import yaml

from harness import catalog, git, git_repository, reports, succeed, write_skill
from skillcat.base.errors import UsageError
from skillcat.sources import git as git_source
from skillcat.sources.address import GitAddress, owner_of, parse_source

THEIR_WORDS = "Sums things. Use when zebras gallop."
THEIRS, OURS = "catalog/listings/acme/adder", "catalog/listings/team/mine"


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    base = tmp_path_factory.mktemp("template")
    upstream = base / "acme" / "skills"
    files = {"run.sh": "#!/bin/sh\npip install quagga\n", "说明.md": "crlf\r\n"}
    folder = write_skill(upstream / "deep/adder", description=THEIR_WORDS, files=files)
    (folder / "run.sh").chmod(0o755)
    (folder / "link").symlink_to("run.sh")
    write_skill(upstream / "other/adder")
    (upstream / "LICENSE").write_text("MIT License")
    commit = git_repository(upstream)
    succeed("init", base / "team")
    write_skill(base / "team/skills/mine")
    succeed(
        "add", upstream.as_uri(), "--path", "deep/adder", "--summary", "Adds.", cwd=base / "team"
    )
    succeed("add", "skills/mine", cwd=base / "team")
    return base, commit


@pytest.fixture
def root(template, tmp_path):
    return shutil.copytree(template[0] / "team", tmp_path / "team", symlinks=True)


def listing(root, folder=THEIRS):
    return yaml.safe_load((root / folder / "listing.yaml").read_text(encoding="utf-8"))


def history(root, folder):
    return [json.loads(line) for line in (root / folder / "history.jsonl").read_text().splitlines()]


def records(root):
    return {path: path.read_bytes() for path in (root / "catalog").rglob("*") if path.is_file()}


def errors(root):
    return [
        d for each in reports(cwd=root) for d in each["diagnostics"] if d["severity"] == "error"
    ]


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def follow_the_fix(root, error):
    succeed(*re.search(r"`catalog ([^`]+)`", error["fix"])[1].split(), cwd=root)
    assert errors(root) == []


def test_a_listing_pins_a_commit_and_holds_none_of_their_text(root, template):
    found = listing(root)
    assert (found["source"]["commit"], found["license"]) == (template[1], "MIT")
    assert {"rule": "package-install", "file": "run.sh", "line": 2} in found["risk"]["findings"]
    assert not re.search(b"zebras|quagga", b"".join(records(root).values()))
    assert reports(cwd=root)[0]["triggers"] == ["zebras gallop"]
    assert listing(root, OURS)["triggers"] == ["add vectors"]


def test_an_unfetched_listing_says_so_and_sync_restores_exact_bytes(root):
    before = records(root)
    shutil.rmtree(root / ".cache")
    assert "not fetched" in succeed("validate", "--strict", cwd=root).stdout
    crlf = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": "core.autocrlf",
        "GIT_CONFIG_VALUE_0": "true",
    }
    succeed("sync", cwd=root, env=crlf)
    assert [each["fetched"] for each in reports(cwd=root) if each["valid"]] == [True, True]
    assert (root / ".cache/skills/acme/adder/run.sh").stat().st_mode & 0o100
    assert records(root) == before


def test_a_disk_that_loses_run_bits_changes_no_listing(root):
    before = records(root)
    (root / ".cache/skills/acme/adder/run.sh").chmod(0o644)
    succeed("sync", cwd=root)
    assert records(root) == before


@pytest.mark.parametrize("fetched", [True, False])
def test_an_edited_score_fails_with_the_command_that_mends_it(root, fetched):
    before = records(root)
    edit(root / THEIRS / "listing.yaml", f"score: {listing(root)['risk']['score']}", "score: 100")
    if not fetched:
        shutil.rmtree(root / ".cache")
    found = errors(root)
    assert {each["rule"] for each in found} == {"listing-differs"}
    follow_the_fix(root, found[0])
    assert history(root, THEIRS) == [json.loads(before[root / THEIRS / "history.jsonl"])]


@pytest.mark.parametrize("folder", [".cache/skills/acme/adder", "skills/mine"])
@pytest.mark.parametrize("change", ["changed", "not listed"])
def test_a_changed_file_fails_with_the_command_that_mends_it(root, folder, change):
    with (root / folder / ("SKILL.md" if change == "changed" else "new.md")).open("a") as file:
        file.write("More.\n")
    [error] = errors(root)
    assert change in error["message"]
    follow_the_fix(root, error)
    assert len(history(root, OURS)) == (2 if folder == "skills/mine" else 1)


def test_a_missing_file_or_folder_fails(root):
    (root / ".cache/skills/acme/adder/run.sh").unlink()
    shutil.rmtree(root / "skills/mine")
    messages = [each["message"] for each in errors(root)]
    assert messages == ["run.sh is missing.", "The folder skills/mine is missing."]


def test_plain_sync_never_re_pins_a_folder(root):
    write_skill(root / "skills/mine", "Edited.")
    before = records(root)
    assert catalog("sync", cwd=root).returncode == 1
    assert records(root) == before


def test_update_moves_the_pin_and_says_what_is_new(root, tmp_path):
    upstream = write_skill(tmp_path / "me/solo")
    first = git_repository(upstream)
    succeed("add", upstream.as_uri(), "--ref", "main", "--tag", "kept", cwd=root)
    write_skill(upstream, "```sh\nsudo reboot\n```\n")
    second = git_repository(upstream)
    shutil.rmtree(root / ".cache")
    succeed("sync", cwd=root)
    folder = "catalog/listings/me/solo"
    assert listing(root, folder)["source"]["commit"] == first
    assert (
        "new capabilities: runs-commands, elevates" in succeed("sync", "--update", cwd=root).stderr
    )
    assert [row["commit"] for row in history(root, folder)] == [first, second]
    assert listing(root, folder)["tags"] == ["kept"]


def test_a_tag_is_pinned_as_its_commit(root, tmp_path):
    commit = git_repository(upstream := write_skill(tmp_path / "me/solo"))
    git(upstream, "tag", "-a", "v1", "-m", "One")
    succeed("add", upstream, "--ref", "v1", cwd=root)
    assert listing(root, "catalog/listings/me/solo")["source"]["commit"] == commit


def test_two_skills_of_one_name_get_two_stable_ids_and_a_note(root, template):
    url = (template[0] / "acme/skills").as_uri()
    assert catalog("add", url, cwd=root).returncode == 2
    succeed("add", url, "--all", cwd=root)
    before = records(root)
    succeed("add", url, "--all", cwd=root)
    assert records(root) == before
    found = reports("--strict", cwd=root)
    assert [each["valid"] for each in found] == [True] * 3
    assert [d["rule"] for each in found for d in each["diagnostics"]] == ["shared-trigger"] * 2


def test_a_name_cannot_leave_the_listings_and_a_broken_skill_stops_no_other(root):
    write_skill(root / "skills/a", name="../../out")
    write_skill(root / "skills/b", files={"SKILL.md": "No frontmatter."})
    result = catalog("add", "skills", "--all", cwd=root)
    assert result.returncode == 1
    assert "skills/b/SKILL.md:1" in result.stderr
    assert [each["id"] for each in reports(cwd=root)] == ["acme/adder", "team/mine", "team/out"]


def test_an_unreachable_source_changes_nothing(root):
    edit(root / THEIRS / "listing.yaml", "acme/skills\n", "acme/gone\n")
    shutil.rmtree(root / ".cache")
    before = records(root)
    result = catalog("sync", cwd=root)
    assert (result.returncode, records(root)) == (1, before)
    assert "cannot be reached" in result.stderr
    assert "1 of 2 skills in sync" in result.stderr


def test_a_silent_server_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr(git_source, "ANSWER_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        repository = git_source.Repository(f"git://127.0.0.1:{server.getsockname()[1]}/a", tmp_path)
        with pytest.raises(git_source.GitError, match="no answer"):
            repository.fetch_ref(None)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("listing.yaml", "schema: 1", "schema: 2", "Upgrade"),
        ("listing.yaml", "name: mine", "<<<<<<< HEAD\nname: mine", "merge conflict"),
        ("listing.yaml", "band: low", "band: safe", "risk.band"),
        ("listing.yaml", "name: mine", "name: a: b", "not valid YAML"),
        ("history.jsonl", "}\n", "", "not valid JSON"),
    ],
)
def test_a_broken_record_is_explained_and_never_overwritten(root, file, old, new, words):
    edit(root / OURS / file, old, new)
    before = records(root)
    [error] = errors(root)
    assert words in error["message"] + error["fix"]
    assert error["line"] > 1 or file == "history.jsonl" or words == "Upgrade"
    assert catalog("add", "skills/mine", cwd=root).returncode == 1
    assert records(root) == before


def a_run(root, **changes):
    figures = dict.fromkeys(("workload", "dtype", "shape", "median_us", "speedup", "peak_fraction"))
    run = {
        "schema": 1,
        "skill": "mine",
        "digest": listing(root, OURS)["digest"],
        "date": "2026-01-02T03:04:05Z",
        "gpu": "Test GPU",
        "status": "ran",
        "examples": [{"source": "a.py", "backend": "triton", "status": "ran", **figures}],
    }
    (root / "run.json").write_text(json.dumps(run | changes))
    return "run.json"


@pytest.mark.parametrize(("status", "code"), [("fragment", 0), ("verified", 0), ("wrong", 1)])
def test_a_run_may_need_other_hardware_but_hides_no_fault(root, status, code):
    run = a_run(root, status="needs-hardware")
    edit(root / run, '"status": "ran"', f'"status": "{status}"')
    result = catalog("record", run, cwd=root)
    assert (result.returncode, "its examples give wrong" in result.stderr) == (code, bool(code))


def test_a_run_is_filed_by_its_digest_once(root):
    succeed("record", a_run(root), cwd=root)
    assert "already" in succeed("record", a_run(root), cwd=root).stderr
    [filed] = (root / OURS / "runs").iterdir()
    assert errors(root) == []
    edit(filed, '\n  "status": "ran"', '\n  "status": "verified"')
    assert "its examples give ran" in errors(root)[0]["message"]
    filed.write_text("{")
    succeed("record", a_run(root), cwd=root)
    assert errors(root) == []


def test_a_run_in_a_newer_format_is_neither_filed_nor_overwritten(root):
    succeed("record", a_run(root), cwd=root)
    [filed] = (root / OURS / "runs").iterdir()
    edit(filed, '"schema": 1', '"schema": 2')
    (root / "list.json").write_text('{"schema": 2, "runs": []}')
    before = records(root)
    for file in (a_run(root), filed, "list.json"):
        assert "Upgrade skillcat" in catalog("record", file, cwd=root).stderr
    assert records(root) == before


@pytest.mark.parametrize(
    "changes",
    [
        {"digest": "sha256:" + "0" * 64},
        {"skill": "acme/adder"},
        {"gpu": None},
        {"status": "great"},
        {"status": "verified"},
        {"schema": 2},
        {"date": "2026-13-45"},
        {"date": "2999-01-01T00:00:00Z"},
    ],
)
def test_a_run_that_does_not_belong_is_refused(root, changes):
    before = records(root)
    result = catalog("record", a_run(root, **changes), cwd=root)
    assert (result.returncode, records(root)) == (1, before)
    assert result.stderr.startswith("error: run.json")


def test_wrong_usage(root, tmp_path):
    assert catalog("init", root).returncode == 2
    assert catalog("sync", cwd=tmp_path).returncode == 2
    assert catalog("add", "skills/typo", cwd=root).returncode == 2
    assert catalog("add", "a/b", "--ref", "--upload-pack=x", cwd=root).returncode == 2


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a/b", GitAddress("https://github.com/a/b")),
        (" https://github.com/a/b.git/ ", GitAddress("https://github.com/a/b")),
        ("github.com/a/b/tree/dev/x/y%20z", GitAddress("https://github.com/a/b", "dev", "x/y z")),
        ("git@example.com:a/b.git", GitAddress("git@example.com:a/b.git")),
    ],
)
def test_addresses(source, expected):
    assert parse_source(source, has_ref=False) == expected
    assert owner_of(expected.url) == "a"


@pytest.mark.parametrize("source", ["https://token@example.com/a/b", "ext::sh -c x", "--help"])
def test_addresses_that_are_refused(source):
    with pytest.raises(UsageError):
        parse_source(source, has_ref=False)
