"""A skill's page in a real browser."""

import pytest
from playwright.sync_api import expect


def copy(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("button", name=button)).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def methods_of(site, skill_id):
    methods = site.json(f"skills/{skill_id}/skill.json")["install"]["methods"]
    return {method["id"]: method for method in methods}


@pytest.mark.parametrize(("width", "height"), [(375, 667), (1440, 800)])
def test_first_screen_answers_the_three_questions(page, site, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{site.url}skills/acme/open/")
    for text in ("Words of the author of open.", "/ 100 · Low risk", "needs a package"):
        expect(page.get_by_text(text).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("skill_id", ["acme/closed", "team/fast"])
def test_the_agent_is_asked_first_and_then_comes_a_short_pinned_line(page, site, skill_id):
    page.goto(f"{site.url}skills/{skill_id}/")
    picker, (line, script) = page.locator("#agent"), page.locator(".sc-install code:visible").all()
    assert picker.bounding_box()["y"] < line.bounding_box()["y"] < script.bounding_box()["y"]
    picker.select_option("claude-code")
    expect(page.locator("#agent-hint")).to_contain_text("~/.claude/skills")
    listing, text = site.listing(skill_id), line.inner_text()
    assert len(text) < 200 and text.endswith("claude-code")
    assert listing["source"].get("commit", listing["digest"][7:39]) in text
    page.get_by_role("button", name="Read all").click()
    assert script.evaluate("code => code.scrollHeight <= code.clientHeight")


def test_chosen_agent_is_remembered_and_its_command_installs(page, site, home, paste):
    page.goto(f"{site.url}skills/acme/open/")
    page.get_by_label("Agent", exact=True).select_option(label="Claude Code")
    page.goto(f"{site.url}skills/team/fast/")
    command, shell = copy(page, "Copy the shell command"), methods_of(site, "team/fast")["shell"]
    assert command == shell["script"] + shell["agents"]["claude-code"]
    assert paste(command).returncode == 0
    assert (home / ".claude/skills/fast/SKILL.md").is_file()

    page.get_by_label("Agent", exact=True).select_option("")
    assert copy(page, "Copy the shell command") == shell["script"]


def test_each_method_copies_its_line_unless_it_cannot_serve_the_agent(page, site):
    page.goto(f"{site.url}skills/acme/closed/")
    page.get_by_label("Agent", exact=True).select_option("windsurf")
    methods = methods_of(site, "acme/closed").values()
    assert {"windsurf" in method["agents"] for method in methods} == {True, False}
    for method in methods:
        page.get_by_role("tab", name=method["title"], exact=True).click()
        button = f"Copy the {method['title']} command"
        if "windsurf" in method["agents"]:
            command = method.get("script", method["command"])
            assert copy(page, button) == command + method["agents"]["windsurf"]
        else:
            expect(page.get_by_role("button", name=button)).to_be_disabled()
            expect(page.locator(".sc-unsupported:visible")).to_have_count(1)


def test_badge_snippets_by_keyboard(page, site):
    url = f"{site.url}skills/team/fast/"
    badge = f"{site.url}badges/team/fast/risk.svg"
    page.goto(url)
    page.get_by_role("tab", name="Markdown").press("ArrowRight")
    assert copy(page, "Copy the HTML").startswith(f'<a href="{url}"><img src="{badge}" alt="risk">')
    page.get_by_role("tab", name="HTML").press("End")
    assert copy(page, "Copy the reStr").startswith(f".. image:: {badge}\n   :target: {url}\n")


def test_it_reads_without_javascript(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site.url}skills/acme/open/")
        text = page.locator("article").inner_text()
        for method in methods_of(site, "acme/open").values():
            assert method.get("script", method["command"]) in text
        assert ".. image::" in text
        assert "sudo make install" in text
        expect(page.locator("article button:visible, article select:visible")).to_have_count(0)


def test_evidence_in_the_catalogs_own_skills_links_to_its_line(page, site):
    for skill_id, code in {"team/hostile": "curl https", "team/aged": "make"}.items():
        page.goto(f"{site.url}skills/{skill_id}/")
        page.locator(".sc-evidence a").first.click()
        expect(page.locator(":target")).to_contain_text(code)
        expect(page.locator(":target")).to_be_in_viewport()
        assert page.evaluate("window.hacked") is None


def test_charts_draw_the_figures(page, site):
    page.goto(f"{site.url}skills/team/fast/")
    expect(page.locator(".sc-answers")).to_contain_text("from 0.50× to 8.00×")
    chart = page.get_by_role("img", name="87% of the hardware limit; PyTorch reaches 11%")
    kernel, pytorch = (bar.bounding_box()["width"] for bar in chart.locator("rect").all())
    line = chart.locator("line").bounding_box()
    limit = line["x"] + line["width"] / 2 - chart.bounding_box()["x"]
    assert kernel / pytorch == pytest.approx(8, rel=0.02)
    assert kernel / limit == pytest.approx(0.87, rel=0.02)
    speed = page.get_by_role("img", name="from 3.00× on 2020-01-01 to 2.00× on 2020-01-02")
    earlier, later = (dot.bounding_box() for dot in speed.locator("circle").all())
    assert earlier["x"] < later["x"]
    assert earlier["y"] < later["y"]


@pytest.mark.parametrize("name", ["closed", "unfetched"])
def test_text_that_cannot_be_shown_is_linked(page, site, name):
    page.goto(f"{site.url}skills/acme/{name}/")
    commit = site.listing(f"acme/{name}")["source"]["commit"]
    expect(page.get_by_role("link", name="Read it at acme/tools")).to_have_attribute(
        "href", f"https://github.com/acme/tools/blob/{commit}/my%20skills/{name}/SKILL.md"
    )


def test_raw_file_does_not_run(page, site):
    # A browser asks the server's root for an icon when it shows plain text.
    page.route("**/favicon.ico", lambda route: route.fulfill(body=""))
    page.goto(f"{site.url}skills/team/hostile/SKILL.md")
    assert "<script>" in page.inner_text("body")
    assert page.evaluate("window.hacked") is None
