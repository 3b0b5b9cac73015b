from html import unescape
from xml.etree import ElementTree

import httpx
import pyromark
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from skillcat.publish.licenses import allows_republishing
from skillcat.publish.links import Links
from skillcat.publish.risk import explain_risk
from skillcat_site import escape, pages

GFM = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH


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
        ("team/fast/kernels", "verified", "brightgreen"),
        # Of 0.5 and 8 alone: not the earlier run, nor the untuned, flagged or unverified entries.
        ("team/fast/performance", "2.00× PyTorch on Test <&> GPU", "brightgreen"),
        ("team/aged/kernels", "stale", "lightgrey"),
        ("team/aged/performance", "stale", "lightgrey"),
        ("team/aged/risk", "low · 97/100", "brightgreen"),
        ("team/hostile/kernels", "wrong", "red"),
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
    assert not any(tag in html for tag in ("<script", "<img", "<a ", "<em>"))
    assert f"<p>{site.hostile_text}</p>" in unescape(html)
    assert f"<td>{site.hostile_file}</td>" in unescape(html)
    assert site.json("skills/team/hostile/skill.json")["install"]["shell"] in unescape(html)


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
    skill = site.json("skills/team/fast/skill.json") | {"risk": explain_risk(risk, {}, Links({}))}
    for text in (pages.skill_html(skill, site.url), pages.skill_markdown(skill, site.url)):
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
