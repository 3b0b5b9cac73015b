"""The manual's commands work and print what it shows, and its generated pages are current."""

import json
import re
import shlex
import threading
from pathlib import Path
from textwrap import dedent

import pytest
import typer

from harness import succeed
from skillcat.cli import app
from skillcat.commands.output import runs
from skillcat.publish.skill import harness as marks
from skillcat.reference import checks, commands
from skillcat_site.server import listen

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
GUIDES = ROOT / "site/skillcat_site/templates/guides"
PAGES = [ROOT / "README.md", ROOT / "SECURITY.md", *sorted(DOCS.glob("*.md"))]
# These need a GPU, never end, or take a compiler; each has tests of its own.
NOT_RUN = ("bench", "serve", "record")
FILE_TO_WRITE = r"`([\w/-]+/SKILL\.md)`:\n\n```markdown\n(.*?)```\n"
# Whether `init` prints this depends on how skillcat was installed.
WHERE_FROM = r"warning: The workflows cannot install skillcat yet.*\n"
AGENTS_AT_HOME = {"CLAUDE_CONFIG_DIR": "", "XDG_CONFIG_HOME": ""}


def steps_in(page):
    """Each command's words, and the lines that a `console` block shows under it."""
    text = page.read_text(encoding="utf-8")
    for kind, block in re.findall(r"^ *```(sh|console)\n(.*?)```", text, re.M | re.S):
        if kind == "sh":
            steps = [(command, "") for command in re.split("\n|&&", block)]
        else:
            steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", dedent(block), re.M)
        for command, shown in steps:
            words = shlex.split(re.sub(r"^ *\w+=\S+ ", "", command), comments=True)
            if words[:1] in (["catalog"], ["cd"], ["cat"]):
                yield words, shown.splitlines()


def assert_shown(shown, printed):
    """An ellipsis stands for part of a line or, on a line of its own, for any number of lines."""
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "…" else re.escape(line).replace("…", ".*") + r"\n"
        for line in shown
    )
    printed = "".join(f"{line.rstrip()}\n" for line in printed.splitlines())
    assert re.fullmatch(pattern, printed), "\n".join(["Shown:", *shown, "Printed:", printed])


def run(words, shown, folder, home):
    if words[0] == "cat":
        printed = (folder / words[1]).read_text(encoding="utf-8")
    else:
        result = succeed(*words[1:], cwd=folder, env={"HOME": str(home), **AGENTS_AT_HOME})
        printed = result.stdout + re.sub(WHERE_FROM, "", result.stderr)
    if shown:
        assert_shown(shown, printed)


def is_from_our_catalog(shown):
    """Other examples are from the catalog that the reader makes."""
    return bool(shown) and shown[0].startswith("skillcat/")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_take_their_flags(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", text):
        assert (page.parent / target).exists()
    known = typer.main.get_command(app).commands
    inline = [each.split() for each in re.findall(r"`(catalog \w[^`]*)`", text)]
    for program, name, *arguments in [*(words for words, _ in steps_in(page)), *inline]:
        if program == "catalog":
            flags = {flag for parameter in known[name].params for flag in parameter.opts}
            assert {each for each in arguments if each.startswith("--")} <= flags


def follow(page, folder, home, names=None):
    """Returns the folder in which the reader ends up."""
    for path, text in re.findall(FILE_TO_WRITE, page.read_text(encoding="utf-8"), re.S):
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    for words, shown in steps_in(page):
        if words[0] == "cd":
            folder /= words[1]
        elif words[1] not in NOT_RUN and not is_from_our_catalog(shown):
            run([(names or {}).get(each, each) for each in words], shown, folder, home)
    return folder


def test_a_reader_can_follow_the_pages_in_turn(tmp_path):
    root = follow(DOCS / "catalog.md", tmp_path, tmp_path)
    with listen(root / "build/site", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        names = {"URL": f"http://127.0.0.1:{server.server_port}/"}
        for page in (
            "installing",
            "validating",
            "policy",
            "scoring",
            "formats",
            "badges",
            "site",
            "writing",
        ):
            follow(DOCS / f"{page}.md", root, tmp_path, names)
        server.shutdown()
    succeed("build", cwd=root)
    assert (root / ".claude/skills/my-skill/SKILL.md").is_file()
    assert (root / "build/site/badges/my-catalog/my-kernels/risk.svg").is_file()
    run(*next(steps_in(GUIDES / "get-listed.md")), root, tmp_path)

    (tmp_path / "other").mkdir()
    (tmp_path / "other/logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    follow(DOCS / "publishing.md", tmp_path / "other", tmp_path)
    assert "Kernel skills" in (tmp_path / "other/my-catalog/mkdocs.yml").read_text()


@pytest.mark.parametrize("name", ["installing", "searching", "skill-page"])
def test_what_is_shown_of_our_own_catalog_is_current(name, tmp_path):
    [step] = [step for step in steps_in(DOCS / f"{name}.md") if is_from_our_catalog(step[1])]
    run(*step, ROOT, tmp_path)


def test_the_sample_of_bench_is_what_a_filed_run_prints(capsys, monkeypatch):
    text = (DOCS / "kernels.md").read_text(encoding="utf-8")
    [(skill, shown)] = re.findall(r"```text\n\$ catalog bench (\S+)\n(.*?)```", text, re.S)
    for file in (ROOT / "catalog/listings" / skill / "runs").iterdir():
        run = json.loads(file.read_bytes())
        monkeypatch.setattr(marks, "HARNESS_VERSION", marks.harness_of(run))
        runs.write(run, [], [])
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize("shown", [["a"], ["b", "a"], ["a…b"], ["…", "c"], ["a", "b", "c"]])
def test_output_that_differs_is_noticed(shown):
    with pytest.raises(AssertionError):
        assert_shown(shown, "a\nb\n")


@pytest.mark.parametrize(("module", "name"), [(checks, "checks"), (commands, "commands")])
def test_a_generated_page_is_current(module, name):
    text = (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")
    assert text == module.page(), f"Run `python -m {module.__name__} > docs/{name}.md`."
