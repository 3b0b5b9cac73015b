import hashlib
import os
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect


def copy(page, button):
    page.get_by_role("button", name=button).click()
    return page.evaluate("navigator.clipboard.readText()")


def manifest(folder):
    files = []
    for path in folder.rglob("*"):
        if path.is_symlink():
            content, extra = os.fsencode(path.readlink()), {"link": str(path.readlink())}
        elif path.is_file():
            content = path.read_bytes()
            extra = {"executable": True} if path.stat().st_mode & 0o100 else {}
        else:
            continue
        name, digest = path.relative_to(folder).as_posix(), hashlib.sha256(content).hexdigest()
        files.append({"path": name, "size": len(content), "sha256": digest, **extra})
    return sorted(files, key=lambda file: file["path"])


@pytest.mark.parametrize("skill_id", ["team/fast", "team/hostile", "acme/open", "acme/unfetched"])
def test_copied_snippet_installs_the_listed_files_once(page, site, home, paste, skill_id):
    page.goto(site.url)
    page.get_by_role("link", name=skill_id.replace("/", " / ")).click()
    page.wait_for_load_state()
    snippet = copy(page, "Copy the shell command")
    assert snippet == site.json(f"skills/{skill_id}/skill.json")["install"]["methods"][0]["script"]

    first = paste(snippet, site.environment)
    assert first.returncode == 0, first.stderr
    folder = home / ".agents/skills" / skill_id.split("/")[1]
    assert manifest(folder) == site.listing(skill_id)["files"]

    (folder / "SKILL.md").write_text("My edit.")
    second = paste(snippet, site.environment)
    assert second.returncode == 1
    assert "already exists" in second.stderr
    assert (folder / "SKILL.md").read_text() == "My edit."
    assert list(home.iterdir()) == [home / ".agents"]
    assert list(folder.parent.iterdir()) == [folder]


def test_from_a_search_to_a_command_on_the_clipboard(page, site):
    page.goto(site.url)
    page.get_by_label("Search skills").press_sequentially("adding vector")
    expect(page.locator(".sc-list strong")).to_have_text(["fast", "aged"])
    page.get_by_role("checkbox", name="stale").check()
    expect(page.locator(".sc-list strong")).to_have_text(["aged"])
    page.get_by_role("link", name="team / aged").click()
    page.wait_for_load_state()
    page.get_by_label("Agent", exact=True).select_option("cursor")
    shell = site.json("skills/team/aged/skill.json")["install"]["methods"][0]
    assert copy(page, "Copy the shell command") == shell["script"] + shell["agents"]["cursor"]
    page.go_back()
    expect(page.locator(".sc-list strong")).to_have_text(["aged"])


def test_hostile_text_stays_text(page, site):
    def check():
        expect(page.get_by_role("article")).to_contain_text(site.hostile_text)
        assert (
            page.locator("img[src=x], a[href^=javascript], article script:not([src])").count() == 0
        )
        assert page.evaluate("window.hacked") is None

    category = site.json("skills/team/hostile/skill.json")["category_slug"]
    for path in ("", "authors/team/", "categories/", f"categories/{category}/"):
        page.goto(site.url + path)
        check()
    page.goto(f"{site.url}?{urlencode({'q': site.hostile_text, 'category': category})}")
    expect(page.locator(".sc-chip")).to_have_text(f"Category: {site.hostile_text}")
    expect(page.locator(".sc-list [data-id$=hostile] p")).to_have_text(site.hostile_text)
    check()
    page.goto(f"{site.url}?status=verified")
    expect(page.locator(".sc-list [data-id]")).to_contain_text("on Test <&> GPU")

    page.goto(f"{site.url}skills/team/hostile/")
    check()
    assert page.locator("meta[name=description]").get_attribute("content") == site.hostile_text
    assert site.hostile_file in page.locator(".sc-files").text_content()


@pytest.mark.parametrize(
    "path",
    [
        *("?q=vectors&band=low", "leaderboards/", "leaderboards/softmax/", "changes/"),
        *("categories/", "repositories/github.com/acme/tools/", "scoring/", "404.html"),
        "skills/team/fast/",
    ],
)
def test_axe_finds_nothing_serious_and_the_page_fits(page, site, axe, path):
    # Else a colour would be judged half-way to its new value.
    page.emulate_media(reduced_motion="reduce")
    page.goto(site.url + path, wait_until="networkidle")
    for scheme, name in (("light", "default"), ("dark", "slate")):
        page.emulate_media(color_scheme=scheme)
        if scheme == "dark":
            page.get_by_title("Switch to dark mode").click()
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)
        for width in (375, 1440):
            page.set_viewport_size({"width": width, "height": 800})
            assert axe(page) == [], (scheme, width)
            assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0


def test_evidence_links_to_its_line_at_the_pinned_commit(page, site):
    page.goto(f"{site.url}skills/acme/open/")
    commit = site.listing("acme/open")["source"]["commit"]
    row = page.locator(".sc-row", has_text="Uses root")
    assert row.get_by_role("link", name="SKILL.md:11").get_attribute("href") == (
        f"https://github.com/acme/tools/blob/{commit}/my%20skills/open/SKILL.md?plain=1#L11"
    )
    for text in ("unusual", "−9", "The driver needs <root>."):
        expect(row).to_contain_text(text)


def test_results_show_their_figures_and_fold_the_fragments(page, site):
    page.goto(f"{site.url}skills/team/fast/")
    row = page.locator(".sc-results tr", has_text="8.00×")
    for text in ("verified", "50.0 µs", "87%", "TF32", "memcheck: clean"):
        expect(row).to_contain_text(text)
    expect(page.locator(".sc-results tr", has_text="90.00×")).to_contain_text("Not counted")
    expect(page.get_by_text("SKILL.md:30")).to_be_hidden()
    page.get_by_text("30 excerpts that cannot run").click()
    expect(page.get_by_text("SKILL.md:30")).to_be_visible()


def test_stale_and_missing_evidence_look_like_neither_pass_nor_failure(page, site):
    def colour(skill_id):
        page.goto(f"{site.url}skills/{skill_id}/")
        status = page.locator(".sc-example .sc-status .sc-pill").first
        return status.evaluate("pill => getComputedStyle(pill).color")

    passed, failed, stale, missing = map(
        colour, ("team/fast", "team/hostile", "team/aged", "acme/open")
    )
    assert stale == missing
    assert len({passed, failed, stale}) == 3
