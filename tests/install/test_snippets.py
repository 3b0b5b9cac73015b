"""The published lines, pasted into real shells."""

import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from harness import git, git_repository, write_skill
from installing import SHELL_FLAGS, tree
from skillcat.publish.installers import posix_shell, powershell
from skillcat.skill.agents import AGENTS

every_shell = pytest.mark.parametrize("shell", SHELL_FLAGS)
both_languages = pytest.mark.parametrize("shell", ["dash", "pwsh"])

_CHARACTERS = st.sampled_from("'\"\\$`!%~*;&|() \t\n-=\u202e‘’‚‛“") | st.characters(
    codec="utf-8", exclude_characters="\0"
)


def method_for(shell):
    return "powershell" if shell == "pwsh" else "shell"


def language_of(shell):
    return powershell if shell == "pwsh" else posix_shell


def attempts(shell, lines):
    """One command that runs every line, and shows that the shell outlived each failure."""
    if shell == "pwsh":
        return "\n".join(f'try {{ {line} }} catch {{ "failed<$SKILL> $_" }}' for line in lines)
    return "\n".join(f'{line} || echo "failed<${{SKILL-}}>"' for line in lines)


@given(st.text(_CHARACTERS).filter(lambda text: not text.endswith("\n")))
@example("-n %s '\n$(id) \udcff")
def test_any_name_is_one_printable_word(text):
    word = posix_shell.quote(text)
    assert word.isprintable()
    printed = subprocess.run(["sh", "-c", f"printf '<%s>' {word}"], capture_output=True).stdout
    assert printed == f"<{text}>".encode("utf-8", "surrogateescape")


def test_any_name_is_one_printable_expression_in_powershell(user):
    texts = []

    @settings(max_examples=150)
    @given(st.text(_CHARACTERS))
    @example("it’s'; exit 3; '")
    def collect(text):
        texts.append(text)

    collect()
    words = list(map(powershell.quote, texts))
    assert all(word.isprintable() for word in words)
    as_hex = "$t={}; [Convert]::ToHexString([Text.Encoding]::UTF8.GetBytes($t))"
    printed = user.paste("pwsh", "\n".join(map(as_hex.format, words)))
    assert [bytes.fromhex(line).decode() for line in printed.splitlines()] == texts


@every_shell
def test_installs_the_checked_files_and_links_them(world, user, shell):
    method = method_for(shell)
    lines = [world.line("acme/linked", method, "claude-code"), world.line("team/awkward", method)]
    user.paste(shell, "\n".join(lines))
    assert tree(user.skills / "linked") == world.checked["acme/linked"]
    assert tree(user.skills / "awkward") == world.checked["team/awkward"]
    assert tree(user.home / ".claude") == {"skills/linked": user.skills / "linked"}
    assert {path.name for path in user.home.iterdir()} == {".agents", ".claude"}
    assert {path.name for path in user.skills.parent.iterdir()} == {"skills"}
    assert {path.name for path in user.skills.iterdir()} == {"linked", "awkward"}


@every_shell
def test_a_second_run_adds_the_link_and_each_names_what_it_made(world, user, shell):
    """As a page shows it, and for skills with links, hidden files and odd names."""
    runs = []
    for skill_id in ("acme/linked", "team/awkward"):
        method = world.methods(skill_id)[method_for(shell)]
        runs += [method["script"] + ending for ending in ("", method["agents"]["claude-code"])]
    printed = user.paste(shell, "\n".join([*runs, runs[1]])).replace(str(user.home), "~")
    assert printed.splitlines() == [
        *("Made ~/.agents", "Made ~/.agents/skills", "Installed ~/.agents/skills/linked"),
        *("Made ~/.claude", "Made ~/.claude/skills", "Already installed ~/.agents/skills/linked"),
        "Linked from ~/.claude/skills/linked",
        "Installed ~/.agents/skills/awkward",
        *("Already installed ~/.agents/skills/awkward", "Linked from ~/.claude/skills/awkward"),
        *("Already installed ~/.agents/skills/linked", "Linked from ~/.claude/skills/linked"),
    ]
    assert tree(user.home / ".claude/skills") == {n: user.skills / n for n in ("linked", "awkward")}
    assert tree(user.skills / "linked") == world.checked["acme/linked"]
    assert {path.name for path in user.skills.iterdir()} == {"linked", "awkward"}


@both_languages
def test_a_second_run_links_no_folder_that_was_edited(world, user, shell):
    user.paste("dash", world.line("team/own", "shell"))
    (user.skills / "own/SKILL.md").write_text("My edit.")
    line = world.line("team/own", method_for(shell), "claude-code")
    assert "already exists" in user.paste(shell, attempts(shell, [line]))
    assert not (user.home / ".claude").exists()


def test_the_short_line_is_pinned(world, user):
    _, _, pinned, *rest = world.line("team/own", "catalog", "claude-code").split()
    assert world.document("team/own")["digest"].startswith(f"sha256:{pinned.split('@')[1]}")
    assert "another version" in user.catalog("install", f"team/own@{'0' * 32}", *rest, status=1)
    assert "after @" in user.catalog("install", "team/own@main", *rest, status=2)
    assert user.everything() == []


def test_a_script_is_short_enough_in_each_line_to_be_read(world):
    for skill_id in ("team/own", "acme/open"):
        script = world.methods(skill_id)["shell"]["script"]
        assert max(map(len, script.partition("sh -euc")[2].splitlines())) <= 80


@both_languages
def test_each_agent_finds_it(world, user, shell, tmp_path):
    user.variables["CLAUDE_CONFIG_DIR"] = str(tmp_path / "work account")
    expected = {
        "claude-code": tmp_path / "work account/skills",
        "codex": user.skills,
        "cursor": user.home / ".cursor/skills",
        "github-copilot": user.home / ".copilot/skills",
        "gemini-cli": user.home / ".gemini/skills",
        "antigravity": user.home / ".gemini/config/skills",
        "opencode": tmp_path / "config/opencode/skills",
        "windsurf": user.home / ".codeium/windsurf/skills",
    }
    assert list(expected) == [agent.id for agent in AGENTS]
    language, archive = language_of(shell), world.document("team/own")["install"]["archive"]
    lines = [
        language.archive_snippet(agent.id, archive["url"], archive["sha256"]).line
        + world.methods("team/own")[method_for(shell)]["agents"][agent.id]
        for agent in AGENTS
    ]
    user.paste(shell, "\n".join(lines))
    for name, folder in expected.items():
        assert (folder / name).resolve() == user.skills / name
        assert tree(user.skills / name) == world.checked["team/own"]


@every_shell
def test_linked_folders_are_followed(world, user, shell, tmp_path):
    """~/.agents is kept elsewhere, and Claude Code's folder already leads to the shared one."""
    (dotfiles := tmp_path / "dot files").mkdir()
    (user.home / ".agents").symlink_to(dotfiles)
    (user.home / ".claude").mkdir()
    (user.home / ".claude/skills").symlink_to("../.agents/skills")
    method = method_for(shell)
    lines = [
        world.line("acme/open", method, "claude-code"),
        world.line("team/own", method, "cursor"),
    ]
    user.paste(shell, "\n".join(lines))
    assert tree(dotfiles / "skills/open") == world.checked["acme/open"]
    assert tree(user.home / ".cursor/skills/own/") == world.checked["team/own"]
    assert [path.name for path in dotfiles.iterdir()] == ["skills"]
    assert (user.home / ".agents").is_symlink()


@every_shell
def test_a_failure_leaves_nothing_and_spares_the_shell(world, mirror, user, shell):
    folder, url = mirror
    language, source = language_of(shell), world.document("acme/open")["source"]
    shutil.copy(folder / "skills/team/risky/skill.tar.gz", folder / "skills/team/own")
    (user.home / ".cursor").write_text("A file, where a folder should be.")
    lines = [
        world.line("team/own", method_for(shell)).replace(world.url, url),
        world.line("team/own", method_for(shell)).replace(world.url, f"{url}missing/"),
        world.line("team/own", method_for(shell), "cursor"),
        language.git_snippet("demo", source["url"], "1" * 40, ".").line,
        language.git_snippet("demo", source["url"], source["commit"], "missing").line,
    ]
    printed = user.paste(shell, attempts(shell, lines))
    assert printed.count("failed<>") == len(lines)
    assert printed.count("not the one that was checked") == 1
    assert user.everything() == [".cursor"]


@every_shell
def test_nothing_is_ever_replaced(world, user, shell):
    write_skill(user.skills / "own", "Mine.")
    (user.skills / "open").symlink_to(user.home / "gone")
    (user.skills / "closed").mkdir()
    (user.home / ".claude/skills").mkdir(parents=True)
    (user.home / ".claude/skills/noted").symlink_to(user.home / "gone")
    before = user.everything(), tree(user.home)
    ids = ("team/own", "acme/open", "acme/closed", "acme/noted")
    lines = [world.line(each, method_for(shell), "claude-code") for each in ids]
    printed = user.paste(shell, attempts(shell, lines))
    assert printed.count("already exists") == printed.count("failed<>") == len(ids)
    assert (user.everything(), tree(user.home)) == before


@both_languages
@pytest.mark.parametrize("path", [".", "-x/it's ‘$(touch hacked)\n`id` *"])
def test_git_settings_and_attributes_change_nothing(tmp_path, user, shell, path):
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
    with Path(user.variables["GIT_CONFIG_GLOBAL"]).open("a") as config:
        config.write(f'hooksPath = {tmp_path}/hooks\n[filter "shout"]\nsmudge = tr a-z A-Z\n')

    commit = git(upstream, "rev-parse", "HEAD")
    snippet = language_of(shell).git_snippet("demo", upstream.as_uri(), commit, path)
    user.paste(shell, snippet.script)
    installed = {file.name: file.read_bytes() for file in (user.skills / "demo").iterdir()}
    names = ("SKILL.md", "a.txt", ".gitattributes")
    assert installed == {name: (folder / name).read_bytes() for name in names}
    assert [file.name for file in user.home.iterdir()] == [".agents"]


def test_the_released_keys_are_the_default_lines(world):
    for skill_id in ("team/own", "acme/open"):
        published = world.document(skill_id)["install"]
        assert published["shell"] == world.line(skill_id, "shell")
        assert published["powershell"] == world.line(skill_id, "powershell")
        assert published["folder"] == f"~/.agents/skills/{skill_id.split('/')[1]}"
        assert all(each["command"].isprintable() for each in published["methods"])
