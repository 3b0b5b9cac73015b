"""What `add` fetches, and what `sync --update` makes of a source that changes."""

import json
import shutil

import pytest

from harness import git, git_repository, write_skill
from skillcat.formats.values import today

BODY = "".join(f"Step {number}.\n" for number in range(20))


def test_update_says_what_changed_in_files_score_and_capabilities(pair):
    write_skill(pair.upstream / "a", "```sh\npip install x\n```\n", files={"old.md": "Old."})
    pair.commit()
    pair.run("add", pair.url)
    was = pair.listing("acme/a")["risk"]["score"]
    (pair.upstream / "a/old.md").unlink()
    write_skill(pair.upstream / "a", "```sh\nsudo reboot\n```\n", files={"new.md": "New."})
    pair.commit()
    said = pair.run("sync", "--update")
    assert (
        f"was {was}; added new.md; changed SKILL.md; removed old.md; new capabilities: elevates"
        in said
    )
    assert "no longer found: installs-software" in said


def test_a_check_that_finds_nothing_new_changes_only_the_date_and_the_commit(pair):
    write_skill(pair.upstream / "a")
    pair.commit()
    pair.run("add", pair.url)
    file, rows = pair.file("acme/a"), pair.history("acme/a")
    assert (file.parent / file.read_text().split("\n")[0].partition("$schema=")[2]).is_file()
    listed = file.read_text() + "# A note of the operator's.\n"
    file.write_text(listed.replace(today(), "2020-01-01"))
    pair.run("sync")
    assert pair.listing("acme/a")["checked"] == "2020-01-01"
    pair.run("sync", "--update")
    assert file.read_text() == listed

    (pair.upstream / "README").write_text("No part of the skill.")
    commit = pair.commit()
    assert pair.run("sync", "--update") == "1 of 1 skill in sync.\n"
    assert (pair.listing("acme/a")["source"]["commit"], pair.history("acme/a")) == (commit, rows)


def test_a_skill_that_vanishes_keeps_its_page_and_can_come_back(pair):
    write_skill(pair.upstream / "a")
    # Its namesake was there all along, so it is not where the skill went.
    write_skill(pair.upstream / "other/a", "Other words.")
    first = pair.commit()
    pair.run("add", pair.url, "--path", "a")
    rows = pair.history("acme/a")
    shutil.rmtree(pair.upstream / "a")
    write_skill(pair.upstream / "b", BODY, description="Something else.")
    pair.commit()
    assert "acme/a is gone" in pair.run("sync", "--update")
    assert "is gone" not in pair.run("sync", "--update")
    shutil.rmtree(pair.root / ".cache")
    pair.run("sync")
    pair.run("build")
    page = json.loads((pair.root / "build/site/skills/acme/a/skill.json").read_bytes())
    assert (page["unavailable"], page["source"]["commit"]) == (today(), first)

    write_skill(pair.upstream / "a")
    pair.commit()
    assert "available again" in pair.run("sync", "--update")
    assert "unavailable" not in pair.listing("acme/a")
    assert pair.history("acme/a") == rows


@pytest.mark.parametrize(
    ("name", "body", "command"),
    [("a", "Rewritten.", "sync"), ("renamed", BODY, "sync"), ("a", BODY, "add")],
)
def test_a_skill_that_moves_keeps_its_id_and_history(pair, name, body, command):
    write_skill(pair.upstream / "a", BODY)
    pair.commit()
    pair.run("add", pair.url, "--tag", "kept")
    [row] = pair.history("acme/a")
    shutil.rmtree(pair.upstream / "a")
    write_skill(pair.upstream / "deep" / name, body)
    pair.commit()
    said = pair.run(*(("sync", "--update") if command == "sync" else ("add", pair.url, "--all")))
    assert f"moved to deep/{name}" in said
    assert (pair.valid_ids(), pair.listing("acme/a")["tags"]) == (["acme/a"], ["kept"])
    assert pair.history("acme/a")[0] == row


def test_ids_follow_skills_that_take_each_other_s_folders(pair):
    for name in ("a", "b", "c", "d"):
        write_skill(pair.upstream / name, f"About {name}.", description=name)
    pair.commit()
    pair.run("add", pair.url, "--all")
    shutil.rmtree(pair.upstream / "d")
    for old, new in ("ax", "ba", "xb", "cd"):
        (pair.upstream / old).rename(pair.upstream / new)
    pair.commit()
    pair.run("sync", "--update")
    before = pair.records()
    pair.run("sync", "--update")
    pair.run("add", pair.url, "--all")
    assert pair.records() == before
    listings = [pair.listing(f"acme/{name}") for name in "abcd"]
    assert [(each["name"], each["source"]["path"]) for each in listings] == [
        *zip("abcd", "badd", strict=True)
    ]
    assert ["unavailable" in each for each in listings] == [False, False, False, True]


def test_a_move_in_two_steps_and_a_rename_in_place(pair):
    write_skill(pair.upstream / "a")
    write_skill(pair.upstream / "b", BODY)
    shutil.copytree(pair.upstream / "a", pair.upstream / "copy/a")
    pair.commit()
    pair.run("add", pair.url, "--path", "a", "--path", "b")
    shutil.rmtree(pair.upstream / "a")
    write_skill(pair.upstream / "b", "Rewritten.", name="c")
    pair.commit()
    said = pair.run("sync", "--update")
    assert "acme/a: score 100 (low); moved to copy/a" in said and "now named c" in said


@pytest.mark.parametrize("in_git", [True, False])
def test_a_file_that_git_ignores_is_never_published(pair, in_git):
    write_skill(pair.root / "skills/a")
    pair.run("add", "skills/a")
    (pair.root / ".gitignore").write_text("*.local\n")
    if in_git:
        git_repository(pair.root)
    (pair.root / "skills/a/notes.local").write_text("TOKEN=secret")
    before = pair.records()
    assert "git ignores skills/a/notes.local" in pair.fail("sync", "--update")
    assert pair.records() == before
    pair.fail("build")


def test_what_a_clone_would_get_differently_draws_a_warning(pair):
    files = {".gitattributes": "* text=auto\n", "notes.txt": "a\r\n"}
    git_repository(write_skill(pair.root / "skills/a", files=files))
    said = pair.run("add", "skills/a")
    assert "is a git repository itself" in said and "CRLF" in said


def test_a_folder_that_moves_or_vanishes(pair):
    write_skill(pair.root / "skills/a")
    write_skill(pair.root / "skills/b")
    pair.run("add", "skills", "--all")
    (pair.root / "skills/deep").mkdir()
    (pair.root / "skills/a").rename(pair.root / "skills/deep/a")
    shutil.rmtree(pair.root / "skills/b")
    assert "2 of 2 skills in sync, 1 of them unavailable" in pair.run("sync", "--update")
    assert pair.listing("team/a")["source"]["path"] == "skills/deep/a"
    assert pair.valid_ids() == ["team/a", "team/b"]
    pair.run("sync")
    pair.run("build")


def test_what_fails_at_a_source_changes_nothing_of_its_own_and_stops_no_other(pair, tmp_path):
    for name in ("on-branch", "spoilt", "sound"):
        write_skill(pair.upstream / name)
    pair.commit()
    git(pair.upstream, "branch", "doomed")
    git_repository(far := write_skill(tmp_path / "far/away"))
    pair.run("add", far.as_uri())
    pair.run("add", pair.url, "--path", "on-branch", "--ref", "doomed")
    pair.run("add", pair.url, "--path", "spoilt", "--path", "sound")
    before = pair.records()
    shutil.rmtree(far)
    git(pair.upstream, "branch", "-D", "doomed")
    (pair.upstream / "spoilt/SKILL.md").write_text("No frontmatter.")
    write_skill(pair.upstream / "sound", "Better.")
    pair.commit()
    said = pair.fail("sync", "--update")
    for words in ("cannot be reached", "did not provide doomed", "spoilt/SKILL.md:1", "1 of 4"):
        assert words in said
    changed = {
        file.parent.name for file, text in pair.records().items() if before.get(file) != text
    }
    assert changed == {"sound"}


def test_only_the_chosen_files_are_fetched_and_nothing_of_the_source_runs(pair, tmp_path):
    attributes = "* text eol=crlf ident filter=spy\n"
    write_skill(pair.upstream / "a", files={"x.txt": "$Id$\n"})
    write_skill(pair.upstream / "b", "Not wanted.")
    (pair.upstream / ".gitattributes").write_text(attributes)
    pair.commit()
    git(pair.upstream, "config", "--unset", "uploadpack.allowFilter")
    spy = f"touch {tmp_path}/ran"
    (hooks := tmp_path / "hooks").mkdir()
    for name in ("reference-transaction", "post-checkout"):
        (hooks / name).write_text(f"#!/bin/sh\n{spy}\n")
        (hooks / name).chmod(0o755)
    settings = f'[core]\nautocrlf = true\nhooksPath = {hooks}\n[filter "spy"]\nsmudge = {spy}\n'
    (tmp_path / "config").write_text(settings)
    pair.run("add", pair.url, "--path", "a", env={"GIT_CONFIG_GLOBAL": str(tmp_path / "config")})
    assert (pair.root / ".cache/skills/acme/a/x.txt").read_bytes() == b"$Id$\n"
    assert not (tmp_path / "ran").exists()
    [copy] = (pair.root / ".cache/git").iterdir()
    assert git(copy, "cat-file", "--batch-all-objects", "--batch-check").count(" blob ") == 2


def test_a_tree_url_whose_branch_holds_a_slash(pair):
    write_skill(pair.upstream / "skills/a")
    pair.commit()
    git(pair.upstream, "branch", "release/v1")
    rewrite = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{pair.url}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/acme/skills",
    }
    pair.run("add", "https://github.com/acme/skills/tree/release/v1/skills/a", env=rewrite)
    source = pair.listing("acme/a")["source"]
    assert (source["ref"], source["path"]) == ("release/v1", "skills/a")
    pair.run("add", "ACME/Skills/", "--history", env=rewrite)
    assert (pair.valid_ids(), pair.listing("acme/a")["source"]) == (["acme/a"], source)
