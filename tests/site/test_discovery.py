"""What agents, crawlers and feed readers find, and that every link on the site leads somewhere."""

import gzip
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin
from xml.etree import ElementTree

import pyromark
import pytest
from jsonschema import Draft202012Validator

from skillcat_site.building import crawlers


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.ids, self.properties, self.tags = [], set(), {}, set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self.tags.add(tag)
        self.links += [values[key] for key in ("href", "src", "action") if key in values]
        self.ids.add(values.get("id"))
        if "property" in values:
            self.properties[values["property"]] = values["content"]


@pytest.fixture(scope="module")
def pages(site):
    top = site.file("")
    return {
        site.url + file.relative_to(top).as_posix().removesuffix("index.html"): Parsed(text)
        for file in top.rglob("index.html")
        for text in [file.read_text()]
    }


def broken(site, pages, base, links):
    for link in links:
        url, anchor = urldefrag(urljoin(base, link))
        url = url.partition("?")[0]
        if not url.startswith("http://127.0.0.1"):
            continue
        if url in pages:
            sound = not anchor or unquote(anchor) in pages[url].ids
        else:
            sound = url.startswith(site.url) and site.file(unquote(url[len(site.url) :])).is_file()
        if not sound:
            yield base, link


def test_no_link_or_anchor_is_broken(site, pages):
    guides = ("scoring", "measuring", "installing", "get-listed", "disputes")
    assert {f"{site.url}{guide}/" for guide in guides} <= pages.keys()
    assert [x for url, page in pages.items() for x in broken(site, pages, url, page.links)] == []


def test_each_page_has_a_twin_and_a_preview(site, pages):
    for url, page in pages.items():
        assert "page.md" in page.links, url
        assert site.file(f"{url[len(site.url) :]}page.md").read_text().strip(), url
        assert page.properties["og:url"] == url
        assert page.properties["og:title"] and page.properties["og:description"]
        assert not list(broken(site, pages, url, [page.properties["og:image"]]))
    hostile = pages[f"{site.url}skills/team/hostile/"]
    assert hostile.properties["og:description"] == site.hostile_text


def test_twins_and_llms_txt_link_to_what_exists_and_hold_no_markup(site, pages):
    twins = [f"{url}page.md" for url in pages if "/skills/" not in url]
    for url in [f"{site.url}llms.txt", *twins]:
        twin = Parsed(pyromark.html(site.file(url[len(site.url) :]).read_text()))
        assert not list(broken(site, pages, url, twin.links))
        assert not {"script"} & twin.tags and "x" not in twin.links, url
        assert not any(link.startswith("javascript") for link in twin.links), url
    listed = re.findall(r"\]\((.*?skills/.*?)page\.md\)", site.file("llms.txt").read_text())
    assert listed == [skill["url"] for skill in site.json("index.json")["skills"]]


def test_the_sitemap_names_every_page(site, pages):
    content = site.file("sitemap.xml").read_bytes()
    named = [unquote(each.text) for each in ElementTree.fromstring(content).iterfind(".//{*}loc")]
    assert sorted(named) == sorted(pages)
    assert gzip.decompress(site.file("sitemap.xml.gz").read_bytes()) == content


def test_a_sitemap_past_the_limit_is_split():
    dates = {f"{number}/": None for number in range(crawlers.MAX_ADDRESSES + 1)}
    files = dict(crawlers.sitemaps("https://example.org/", dates))
    index = ElementTree.fromstring(files["sitemap.xml"])
    parts = [files[each.text.rpartition("/")[2]] for each in index.iterfind("{*}sitemap/{*}loc")]
    assert [part.count(b"<url>") for part in parts] == [crawlers.MAX_ADDRESSES, 1]


def test_the_feed_tells_each_change_once_as_text(site):
    feed = ElementTree.parse(site.file("feed.xml")).getroot()
    entries = [
        {child.tag.partition("}")[2]: child.text for child in entry}
        for entry in feed.iterfind("{http://www.w3.org/2005/Atom}entry")
    ]
    assert len({entry["id"] for entry in entries}) == len(entries)
    times = [entry["updated"] for entry in entries]
    assert times == sorted(times, reverse=True)
    assert feed.findtext("{*}updated") == times[0]
    summaries = {entry["title"]: entry["summary"] for entry in entries}
    assert "team/aged: New version, score 100 → 97" in summaries
    assert summaries["team/hostile: GPU run, 1 of 1 failing on Test <&> GPU"] == site.hostile_text
    assert not feed.findall(".//*[@type]")


def test_documents_meet_the_published_schemas(site):
    names = {file.name.removesuffix(".schema.json") for file in site.file("schemas").iterdir()}
    assert names >= {"listing", "history", "run", "kernels", "frontmatter", "index", "skill"}
    for name in names:
        Draft202012Validator.check_schema(site.json(f"schemas/{name}.schema.json"))
    Draft202012Validator(site.json("schemas/index.schema.json")).validate(site.json("index.json"))
    validator = Draft202012Validator(site.json("schemas/skill.schema.json"))
    for row in site.json("index.json")["skills"]:
        validator.validate(skill := site.json(f"skills/{row['id']}/skill.json"))
        assert not validator.is_valid({**skill, "band": "safe"})


def test_dot_folders_are_published(site):
    assert site.json(".well-known/agent-skills/index.json")["skills"]
    assert site.file(".nojekyll").is_file()
