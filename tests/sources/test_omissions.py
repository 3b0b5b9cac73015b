"""Skills that lack a frontmatter, a name or a description, which only some agents load."""

import json
import shutil

import pytest

from harness import catalog, git_repository, reports, schema_problem, succeed, write_skill
from licence_texts import MIT

BARE = "| a |\n|---|\n\n# Tiling\n\n<!-- x -->\n## Aim\nPick a [tile](#t)\nthat fits.\n\nTime it.\n"
ONLY_CLAUDE = "Its SKILL.md has no frontmatter, so only Claude Code is known to load it."


def write(folder, text=BARE):
    return write_skill(folder, files={"SKILL.md": text, "LICENSE": MIT})


def published(pair, name):
    pair.run("build")
    return pair.root / "build/site/skills/acme" / name


@pytest.fixture
def listed(pair):
    write(pair.upstream / "tiling")
    pair.commit()
    assert ONLY_CLAUDE in pair.run("add", pair.url, "--history")
    return pair


def test_it_takes_its_folder_s_name_and_its_first_paragraph(listed):
    listing = listed.listing("acme/tiling")
    assert (listing["name"], listing["omits"]) == ("tiling", ["frontmatter"])
    assert schema_problem("listing", listing) is None
    assert "Pick a tile" not in listed.file("acme/tiling").read_text()
    shown = succeed("show", "tiling", cwd=listed.root).stdout
    assert "\nPick a tile that fits.\n" in shown and ONLY_CLAUDE in shown
    assert "acme/tiling" in succeed("search", "fits", cwd=listed.root).stdout


def test_it_is_an_error_for_its_author_and_a_warning_for_the_catalog(listed):
    def severities(*args):
        [report] = reports(*args, cwd=listed.root)
        found = [d["severity"] for d in report["diagnostics"] if d["rule"] == "no-frontmatter"]
        return report["valid"], found

    assert severities(listed.upstream) == (False, ["error"])
    assert severities() == (True, ["warning"])


def test_its_pages_offer_it_only_to_agents_that_load_it(listed):
    page = published(listed, "tiling")
    document = json.loads((page / "skill.json").read_bytes())
    assert document["loaded_by"] == document["works_with"] == ["claude-code"]
    offered = {each["id"]: list(each["agents"]) for each in document["install"]["methods"]}
    assert offered == {kind: ["claude-code"] for kind in ("shell", "powershell", "catalog")}
    assert (page / document["install"]["zip"]["name"]).is_file()
    assert not (page / ".well-known").exists()
    for name in ("index.html", "page.md"):
        assert ONLY_CLAUDE in (page / name).read_text()
    assert 'data-usual="claude-code"' in (page / "index.html").read_text()
    for each in document["install"]["methods"]:
        command = each.get("script") or each["command"]
        assert f"{command}{each['agents']['claude-code']}\n" in (page / "page.md").read_text()


def test_its_page_says_so_before_its_files_are_fetched(listed):
    before = listed.records()
    shutil.rmtree(listed.root / ".cache")
    assert ONLY_CLAUDE in (published(listed, "tiling") / "page.md").read_text()
    listed.run("sync")
    assert listed.records() == before


def test_it_is_installed_unchanged_with_a_warning(listed, tmp_path):
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "CLAUDE_CONFIG_DIR": ""}
    assert ONLY_CLAUDE in listed.run("install", "tiling", "--agent", "claude", env=home)
    assert (tmp_path / ".claude/skills/tiling/SKILL.md").read_text() == BARE


@pytest.mark.parametrize(
    ("head", "name", "description", "agents"),
    [
        ("description: Tiles.", "tiling", "Tiles.", ["claude-code", "antigravity"]),
        ("name: tiler", "tiler", "Pick a tile that fits.", ["claude-code"]),
    ],
)
def test_one_field_may_be_left_out(pair, head, name, description, agents):
    write(pair.upstream / "tiling", f"---\n{head}\n---\n{BARE}")
    pair.commit()
    pair.run("add", pair.url)
    document = json.loads((published(pair, name) / "skill.json").read_bytes())
    assert (document["description"], document["loaded_by"]) == (description, agents)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\n---\nname: tiling\ndescription: Tiles.\n---\n",
        "Note\n---\nname: tiling\n---\n",
        "---\nname: tiling\n",
        "---\nname: [tiling\n---\n",
        "---\nname: tiling\ndescription: [a, b]\n---\n",
    ],
)
def test_a_frontmatter_that_is_there_but_malformed_is_still_refused(pair, text):
    write(pair.upstream / "tiling", text)
    pair.commit()
    assert "Not listed: tiling/SKILL.md:" in pair.fail("add", pair.url)


def test_one_at_the_top_of_a_repository_takes_the_repository_s_name(pair):
    git_repository(folder := write(pair.upstream.with_name("tile-notes")))
    pair.run("add", folder.as_uri())
    assert pair.valid_ids() == ["acme/tile-notes"]


def test_an_update_follows_it_until_its_author_mends_it(listed):
    write(listed.upstream / "tiling", BARE + "Again.\n")
    listed.commit()
    assert "changed SKILL.md" in listed.run("sync", "--update")
    write_skill(listed.upstream / "tiling")
    listed.commit()
    listed.run("sync", "--update")
    assert "omits" not in listed.listing("acme/tiling")


def test_only_add_moves_a_pin_to_a_version_that_fewer_agents_load(pair):
    write_skill(pair.upstream / "tiling")
    pair.commit()
    pair.run("add", pair.url)
    write(pair.upstream / "tiling")
    pair.commit()
    assert "no frontmatter" in pair.fail("sync", "--update")
    assert ONLY_CLAUDE in pair.run("add", pair.url)


def test_all_leaves_out_a_copy_that_has_no_name(pair):
    write(pair.upstream / "tiling")
    write(pair.upstream / ".claude/skills/tiling")
    pair.commit()
    assert "it is a copy of tiling" in pair.run("add", pair.url, "--all")
    assert pair.valid_ids() == ["acme/tiling"]


def test_a_listing_cannot_misstate_what_is_omitted(listed):
    file = listed.file("acme/tiling")
    file.write_text(file.read_text().replace("[frontmatter]", "[frontmatter, name]"))
    result = catalog("validate", cwd=listed.root)
    assert result.returncode == 1 and "`omits` does not match" in result.stdout
