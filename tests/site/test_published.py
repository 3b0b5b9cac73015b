import json
import re
from html import unescape
from xml.etree import ElementTree

import httpx
import pyromark
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from skillcat.publish.links import Links
from skillcat.publish.republishing import allows_republishing
from skillcat.publish.skill.risk import explain_risk, review
from skillcat.publish.skill.runs import leading_run, run_history
from skillcat_site.documents.publication import PublishedSkill
from skillcat_site.rendering import badges
from skillcat_site.rendering.pages import Identity
from skillcat_site.skill.page import render
from skillcat_site.skill.related import related_skills
from skillcat_site.text import escape
from skillcat_site.text.slugs import slug
from skillcat_site.text.verdicts import Verdict

GFM = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
SITE = Identity("Catalog", "", "https://example.org/", None, "")


def page_and_twin(skill):
    rendered = render(PublishedSkill(skill, {}), SITE, [])
    return rendered.html, rendered.files[f"skills/{skill['id']}/page.md"].decode()


def test_index_lists_every_skill_with_its_score(site):
    index = httpx.get(f"{site.url}index.json", trust_env=False).json()
    skills = {skill["id"]: skill for skill in index["skills"]}
    assert index["schema"] == 1
    assert len(skills) == 6
    for skill_id, skill in skills.items():
        risk = site.listing(skill_id)["risk"]
        assert (skill["score"], skill["band"]) == (risk["score"], risk["band"])
    assert skills["team/hostile"]["description"] == site.hostile_text
    assert skills["acme/open"]["description"] == "Words of the author of open."
    assert skills["acme/unfetched"]["description"] == "Our summary."


def test_raw_file_is_exact_where_it_may_be_republished(site):
    for skill_id, folder in {
        "team/hostile": "skills/hostile",
        "acme/open": ".cache/skills/acme/open",
    }.items():
        original = (site.root / folder / "SKILL.md").read_bytes()
        assert site.file(f"skills/{skill_id}/SKILL.md").read_bytes() == original


@pytest.mark.parametrize(("name", "cause"), [("closed", "licence"), ("unfetched", "not fetched")])
def test_raw_file_points_to_the_source_otherwise(site, name, cause):
    text = site.file(f"skills/acme/{name}/SKILL.md").read_text()
    assert cause in text
    assert f"{site.listing(f'acme/{name}')['source']['commit']}/my%20skills/{name}/SKILL.md" in text
    assert "sudo make" not in text


@pytest.mark.parametrize(
    ("badge", "message", "color"),
    [
        ("team/fast/kernels", "1 of 1 verified", "brightgreen"),
        # Of 0.5 and 8 alone: not the earlier run, nor the untuned, flagged or unverified entries.
        ("team/fast/performance", "softmax: 2.00× PyTorch on Test <&> GPU", "brightgreen"),
        ("team/aged/kernels", "stale", "lightgrey"),
        ("team/aged/performance", "stale", "lightgrey"),
        ("team/aged/risk", "low · 97/100", "brightgreen"),
        ("team/hostile/kernels", "1 of 1 failing", "red"),
        ("team/hostile/performance", "not measured", "lightgrey"),
        ("acme/open/kernels", "needs-package", "lightgrey"),
        ("acme/closed/kernels", "not-run", "lightgrey"),
    ],
)
def test_badge(site, badge, message, color):
    label = badge.split("/")[2]
    expected = {"schemaVersion": 1, "label": label, "message": message, "color": color}
    assert site.json(f"badges/{badge}.json") == expected
    image = ElementTree.parse(site.file(f"badges/{badge}.svg")).getroot()
    assert [text.text for text in image.findall(".//{*}text")] == [label, message]


def test_history_says_what_changed(site):
    history = site.json("skills/team/aged/skill.json")["history"]
    assert [(row["score"], row["changed"]) for row in history] == [(100, None), (97, ["files"])]


def test_markdown_twin_keeps_hostile_text_as_text(site):
    html = pyromark.html(site.file("skills/team/hostile/page.md").read_text(), options=GFM)
    assert not any(tag in html for tag in ("<script", "<img", "<em>"))
    assert re.findall("<a [^>]*>(.*?)</a>", html) == ["Dispute"]
    assert f"<p>{site.hostile_text}</p>" in unescape(html)
    assert f"<td>{site.hostile_file}</td>" in unescape(html)
    assert site.json("skills/team/hostile/skill.json")["install"]["methods"][0][
        "script"
    ] in unescape(html)


@given(st.text("ab1 \n\\`*_[]()<>&;#|~!-+=.:{}\u202e", min_size=1).filter(str.strip))
@example("1. a")
@example("a_b_ __a__")
def test_any_text_renders_as_itself_in_markdown(text):
    html = pyromark.html(escape.markdown(text), options=GFM)
    assert html.count("<") == 2
    assert unescape(html) == f"<p>{' '.join(text.split())}</p>\n".replace("\u202e", "[U+202E]")


def test_ids_from_other_rules_are_still_shown(site):
    risk = site.listing("team/fast")["risk"] | {
        "capabilities": ["old-capability"],
        "combinations": ["old-combination"],
        "findings": [{"rule": "old-rule", "file": "old.md", "line": 3}],
        "unparsed": [{"file": "odd.sh", "line": 4}],
    }
    explained = explain_risk(risk, {}, Links({}), lambda file, line: None)
    skill = site.json("skills/team/fast/skill.json") | {"risk": explained}
    for text in page_and_twin(skill):
        for part in ("old-capability", "old-combination", "old-rule", "old.md", "odd.sh", "Partly"):
            assert part in text


@pytest.mark.parametrize(
    ("expression", "allowed"),
    [
        ("CC-BY-4.0 AND Apache-2.0", True),
        ("Apache-2.0 WITH LLVM-exception", True),
        ("LicenseRef-Proprietary OR MIT", True),
        ("(MIT OR ISC) AND LicenseRef-Proprietary", False),
        ("CC-BY-NC-4.0", False),
        ("LicenseRef-Unknown", False),
        (None, False),
    ],
)
def test_licence(expression, allowed):
    assert allows_republishing(expression) is allowed


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:a/b.git", "https://github.com/a/b/blob/c0/x%23.py?plain=1#L2"),
        ("ssh://git@gitlab.com:22/a/g/b", "https://gitlab.com/a/g/b/-/blob/c0/x%23.py?plain=1#L2"),
        ("https://github.com.example.org/a/b", None),
        ("file:///github.com/a/b", None),
    ],
)
def test_links_only_to_known_forges(url, address):
    assert Links({"url": url, "commit": "c0", "path": "."}).file("x#.py", 2) == address


def test_repositories_get_slugs_that_neither_collide_nor_nest():
    def slug_of(url):
        return Links({"url": url}).repository_slug()

    assert slug_of("git@github.com:Acme/Tools.git") == "github.com/acme/tools"
    assert slug_of("https://github.com/acme/tools/") == "github.com/acme/tools"
    urls = [
        *("https://gitlab.com/a/b", "https://gitlab.com/a/b/c", "https://gitlab.com/a-b/c"),
        *("https://git.example.org/a/b", "https://git.example.org:8443/a/b"),
        *("file:///srv/../矩阵 <b>", "file:///srv/..", "https://github.com/risk.svg/index.html"),
    ]
    slugs = [slug_of(url) for url in urls]
    assert len(set(slugs)) == len(urls)
    assert all(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*/\w[\w.-]*", each, re.ASCII) for each in slugs)
    assert not any(taken in slugs[-1] for taken in ("risk.svg", "index.html"))


@given(st.text(max_size=120), st.text(max_size=120))
@example("a b", "a-b")
@example("..", "\udc80")
def test_slugs_are_plain_and_distinct(one, other):
    assert re.fullmatch(r"\w[\w.-]{0,79}", slug(one), re.ASCII)
    assert (slug(one) == slug(other)) == (one == other)


@pytest.mark.parametrize(
    ("ids", "message", "color"),
    [
        (["team/fast"], "1 listed · lowest score 97 · 1 verified", "brightgreen"),
        # A stale pass is no pass.
        (["team/fast", "team/aged"], "2 listed · lowest score 97 · 1 verified", "blue"),
        (["team/fast", "team/hostile"], "2 listed · lowest score {hostile} · 1 failing", "red"),
    ],
)
def test_repository_badge_goes_by_its_worst_skill(site, ids, message, color):
    skills = [site.json(f"skills/{each}/skill.json") for each in ids]
    badge = json.loads(badges.repository_files("x", skills)["x.json"])
    hostile = site.listing("team/hostile")["risk"]["score"]
    assert (badge["message"], badge["color"]) == (message.format(hostile=hostile), color)


def test_repository_badge_is_published(site):
    badge = site.json("badges/repositories/github.com/acme/tools/skills.json")
    assert badge["message"].startswith("3 listed")


@given(st.text(min_size=1, max_size=30))
@example("</text><script>\uffff\x00")
def test_any_text_makes_a_well_formed_badge_that_it_fits(text):
    image = ElementTree.fromstring(badges.svg("risk", Verdict(text, "none")))
    assert {node.tag.rpartition("}")[2] for node in image.iter()} == {
        *("svg", "title", "clipPath", "rect", "g", "text")
    }
    message = image.findall(".//{*}text")[1]
    assert int(message.get("x")) + int(message.get("textLength")) < int(image.get("width"))


def run_of(gpu, digest, *entries):
    return {"date": "2020-01-01", "gpu": gpu, "digest": digest, "examples": entries} | {
        "status": entries[0]["status"]
    }


def entry_of(status, source="gemm.py", **fields):
    return {"source": source, "backend": "triton", "status": status, "speedup": None, **fields}


def test_only_the_latest_current_run_on_each_gpu_is_ranked():
    plan = [("A", "now", 1), ("B", "now", 2), ("A", "now", 3), ("A", "old", 4)]
    runs = [run_of(gpu, digest, entry_of("verified", speedup=x)) for gpu, digest, x in plan]
    history = run_history(runs, "now")
    assert [[entry["speedup"] for entry in run["entries"]] for run in history] == [[], [2], [3], []]
    assert [run["performance"]["speedup"] for run in history] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("source", "precision", "said"),
    [("gemm.py", "tf32", True), ("gemm.py", "float32", False), ("other.py", "tf32", False)],
)
def test_failed_self_check_says_when_its_function_is_right_as_tf32(site, source, precision, said):
    entries = entry_of("self-check-failed"), entry_of("verified", source, precision=precision)
    run = leading_run([run_of("A", "now", *entries)], "now", Links({}))
    skill = site.json("skills/team/hostile/skill.json") | {"kernels": run}
    for text in page_and_twin(skill):
        assert "self-check-failed" in text
        assert ("TF32 result" in text) is said


@pytest.mark.parametrize(
    ("risk", "words"),
    [
        ({}, "Checked on"),
        ({"unparsed": [{"file": "a", "line": 1}]}, "Partly checked on"),
        ({"rules": 999}, "is pending"),
    ],
)
def test_review_state(site, risk, words):
    listing = site.listing("acme/closed")
    state = review(listing | {"risk": listing["risk"] | risk})
    for text in page_and_twin(site.json("skills/acme/closed/skill.json") | {"review": state}):
        assert words in text
        assert ("is pending" in text) == (words == "is pending")


def test_stars_and_a_vanished_source_show_only_when_known(site):
    skill = site.json("skills/acme/open/skill.json") | {"stars": None, "unavailable": None}
    assert not any(word in text for text in page_and_twin(skill) for word in ("Stars", "Gone"))
    stars = {"count": 120, "date": "2020-01-08", "weekly_change": -3}
    for text in page_and_twin(skill | {"stars": stars, "unavailable": "2020-02-02"}):
        assert all(word in text for word in ("120", "−3 in a week", "Gone", "2020-02-02"))


def test_text_under_a_closed_licence_is_in_no_published_file(site):
    def holds_it(name):
        files = filter(lambda file: file.is_file(), site.file(f"skills/acme/{name}").rglob("*"))
        return {file.name for file in files if b"make install" in file.read_bytes()}

    assert holds_it("open") >= {"index.html", "page.md", "SKILL.md"}
    assert holds_it("closed") == set()


def test_related_skills_share_rare_traits_and_are_never_high_risk(site):
    base = site.json("skills/acme/closed/skill.json")

    def skill(name, *tags, band="low"):
        return base | {"id": name, "name": name, "tags": list(tags), "band": band}

    skills = [skill(f"x{number}", "gpu") for number in range(40)]
    skills += [skill("bad", "gpu", "rare", band="high"), skill("alone", "odd")]
    skills += [skill("one", "gpu", "rare"), skill("two", "gpu", "rare")]
    related = related_skills(skills)
    assert [each.id for each in related["one"]] == ["two", "x0", "x1", "x2"]
    assert related["alone"] == []
