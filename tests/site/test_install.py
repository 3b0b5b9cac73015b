import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from harness import git, git_repository, write_skill
from skillcat.publish.install import archive_snippet, git_snippet, quote

_CHARACTERS = st.sampled_from("'\"\\$`!%~*;&|() \t\n-=\u202e") | st.characters(
    codec="utf-8", exclude_characters="\0"
)


@given(st.text(_CHARACTERS).filter(lambda text: not text.endswith("\n")))
@example("-n %s '\n$(id) \udcff")
def test_any_name_is_one_printable_word(text):
    word = quote(text)
    assert word.isprintable()
    printed = subprocess.run(["sh", "-c", f"printf '<%s>' {word}"], capture_output=True).stdout
    assert printed == f"<{text}>".encode("utf-8", "surrogateescape")


@pytest.mark.parametrize("path", [".", "-x/it's $(touch hacked)\n`id`"])
def test_git_settings_and_attributes_change_nothing(tmp_path, home, paste, path):
    upstream = tmp_path / "up stream"
    folder = write_skill(upstream / path, name="demo", files={"a.txt": "$Id$\nline\n"})
    git_repository(upstream)
    attributes = "*.txt text eol=crlf ident filter=shout working-tree-encoding=UTF-16LE\n"
    (folder / ".gitattributes").write_text(attributes)
    git(folder, "add", ".gitattributes")
    git(folder, "commit", "--message=Attributes")
    (tmp_path / "hooks").mkdir()
    for name in ("post-checkout", "post-index-change", "reference-transaction"):
        (tmp_path / "hooks" / name).write_text('#!/bin/sh\ntouch "$HOME/hooked"\n')
        (tmp_path / "hooks" / name).chmod(0o755)
    (home / ".gitconfig").write_text(
        f"[core]\nautocrlf = true\nhooksPath = {tmp_path}/hooks\n"
        '[filter "shout"]\nsmudge = tr a-z A-Z\n'
    )

    result = paste(git_snippet("demo", upstream.as_uri(), git(upstream, "rev-parse", "HEAD"), path))
    assert result.returncode == 0, result.stderr
    installed = {file.name: file.read_bytes() for file in (home / ".agents/skills/demo").iterdir()}
    names = ("SKILL.md", "a.txt", ".gitattributes")
    assert installed == {name: (folder / name).read_bytes() for name in names}
    assert {file.name for file in home.iterdir()} == {".agents", ".gitconfig"}


def test_a_failure_leaves_nothing_and_spares_the_shell(site, tmp_path, home, paste):
    write_skill(tmp_path / "upstream")
    url, commit = (tmp_path / "upstream").as_uri(), git_repository(tmp_path / "upstream")
    archive = site.json("skills/team/fast/skill.json")["install"]["archive"]
    other_archive = f"{site.url}skills/team/aged/{archive['name']}"
    for snippet in (
        git_snippet("demo", url, "1" * 40, "."),
        git_snippet("demo", url, commit, "missing"),
        archive_snippet("demo", f"{site.url}missing", archive["sha256"]),
        archive_snippet("demo", other_archive, archive["sha256"]),
    ):
        result = paste(f'{snippet} || echo "failed${{SKILL-}}"')
        assert result.stdout == "failed\n"
        assert result.stderr
        assert list(home.iterdir()) == []


def test_a_dangling_link_is_left_alone(site, home, paste):
    link = home / ".agents/skills/fast"
    link.parent.mkdir(parents=True)
    link.symlink_to(home / "gone")
    result = paste(site.json("skills/team/fast/skill.json")["install"]["shell"])
    assert "already exists" in result.stderr
    assert link.is_symlink()
    assert not link.exists()
