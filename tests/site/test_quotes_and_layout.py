"""What a page quotes of a skill, its links to a dispute, and how it lies on a phone."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from harness import git_repository, write_skill
from skillcat_site.rendering.pages import Identity
from skillcat_site.skill.disputes import dispute_url

GITHUB = "https://github.com/acme/tools"
BODY = (
    "## Scaling <b>rows\n\n```python\ndef scale_rows(): return '</code><i>'\n```\n\n"
    "```sh\n" + "".join(f"sudo touch /opt/file{n}\n" for n in range(12)) + "```\n\n"
    + "Words.\n\n" * 80 + "## The end\n"
)  # fmt: skip
SOURCE = "SKILL.md:8"


@pytest.fixture(scope="module")
def site(new_site):
    site, upstream = new_site, new_site.root.parent / "upstream"
    references = {f"references/note-{number}.md": "# Note\n" for number in range(14)}
    for name, licence in {"open": "MIT", "closed": "Proprietary"}.items():
        head = f"---\nname: {name}\ndescription: Scales rows.\nlicense: {licence}\n---\n"
        files = {"SKILL.md": head + BODY, "long.py": "x = 1\n" * 3000, **references}
        write_skill(upstream / name, files=files)
    git_repository(upstream)
    site.run("add", GITHUB, "--all")
    entries = [
        site.timed(2.0, source=SOURCE, entry="scale_rows"),
        site.timed(1.0, source="long.py"),
    ]
    for name in ("open", "closed"):
        site.record(f"acme/{name}", 1, "verified", entries)
    site.run("build", "--site-url", site.url)
    return site


def test_lines_headings_and_code_are_quoted_where_the_licence_allows(page, site):
    page.goto(f"{site.url}skills/acme/open/")
    expect(page.locator(".sc-row", has_text="Uses root")).to_contain_text("sudo touch /opt/file0")
    row = page.locator(".sc-example", has_text=SOURCE)
    expect(row.locator(".sc-name")).to_contain_text("scale_rows Scaling")
    row.locator("summary").click()
    expect(row.locator("pre code")).to_have_text("def scale_rows(): return '</code><i>'")
    expect(page.locator(".sc-example", has_text="long.py")).to_contain_text("last 1,000 lines")
    twin = site.file("skills/acme/open/page.md").read_text()
    assert "| sudo touch /opt/file0 |" in twin
    assert "| scale_rows: Scaling" in twin
    assert "Scaling" in site.run("show", "acme/open").stdout


def test_otherwise_they_are_only_linked_and_never_stored(site):
    published = [file for file in site.file("skills/acme/closed").rglob("*") if file.is_file()]
    stored = [file for file in (site.root / "catalog/listings").rglob("*") if file.is_file()]
    for file in (*published, *stored):
        assert not any(part in file.read_text() for part in ("Scaling", "/opt/file", "def scale"))
    assert "closed/SKILL.md?plain=1#L8" in site.file("skills/acme/closed/index.html").read_text()


@pytest.mark.parametrize("name", ["index.html", "page.md"])
def test_a_list_that_stops_at_ten_says_so(site, name):
    assert (
        "The list stops at ten lines of SKILL.md"
        in site.file(f"skills/acme/open/{name}").read_text()
    )


def test_a_dispute_names_the_skill_its_digest_and_the_example(page, site):
    skill = site.json("skills/acme/open/skill.json")
    facts = f"Skill: acme/open\nDigest: {skill['digest']}\nExample: {SOURCE}\nVerdict: verified"
    page.goto(f"{site.url}skills/acme/open/")
    link = page.locator(".sc-example", has_text=SOURCE).get_by_text("Dispute this verdict")
    address = link.get_attribute("href")
    assert address.startswith(f"{GITHUB}/issues/new?")
    assert parse_qs(urlsplit(address).query)["body"][0].startswith(facts)

    def address_for(repository):
        return dispute_url(Identity("", "", site.url, repository, ""), skill, "verified", SOURCE)

    on_gitlab = urlsplit(address_for("https://gitlab.com/acme/catalog.git"))
    assert on_gitlab.path == "/acme/catalog/-/issues/new"
    assert parse_qs(on_gitlab.query)["issue[description]"][0].startswith(facts)
    page.goto(address_for(None))
    expect(page.locator("pre", has_text="Skill: ")).to_have_text(facts)


def test_on_a_phone_the_text_comes_early_and_its_reference_files_are_in_sight(page, site):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(f"{site.url}skills/acme/open/")
    assert page.locator(".sc-doc").bounding_box()["y"] < 1600
    assert page.locator("#kernels").bounding_box()["y"] < 4000
    assert page.locator(".sc-others").evaluate("list => list.scrollHeight - list.clientHeight") == 0
    expect(page.locator(".sc-others a")).to_have_count(14)
    page.locator(".sc-headings").get_by_text("The end").click()
    expect(page.locator("#doc-the-end")).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 1000])
def test_large_text_and_a_long_name_fit(page, site, width):
    page.set_viewport_size({"width": width, "height": 667})
    page.goto(f"{site.url}skills/acme/open/")
    page.locator(".sc-example summary").first.click()
    page.locator("html").evaluate("root => root.style.fontSize = '200%'")
    page.locator(".sc-brand span").evaluate("name => name.textContent = 'A long name '.repeat(9)")
    assert page.locator("html").evaluate("root => root.scrollWidth - root.clientWidth") == 0
    assert page.locator(".md-header").bounding_box()["height"] < 100


def test_the_tab_that_was_chosen_is_marked(page, site):
    page.set_viewport_size({"width": 1440, "height": 800})
    page.goto(f"{site.url}skills/acme/open/")
    for name in ("Badges", "Files"):
        page.locator(".sc-jump").get_by_text(name).click()
        expect(page.locator(".sc-jump [aria-current]")).to_have_text(name)
