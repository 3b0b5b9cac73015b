"""Search on this repository's catalog, as a fresh clone has it, and what the index may hold."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
import yaml

from skillcat.install.local import LocalCatalog
from skillcat.search.ranking import HEAD, Index, passages_path
from skillcat.store.catalog import open_catalog

REPOSITORY = Path(__file__).parents[2]
QUERIES = yaml.safe_load((REPOSITORY / "benchmarks/search_queries.yaml").read_bytes())
AWKWARD = [
    "",
    "the",
    "c++",
    "s",
    "𠮷 🙂 İß",
    "sotfmax",
    "tl.lo",
    "腾",
    "__proto__",
    "A5C-AI / hip-rocm",
    "a " * 99,
]
IN_BROWSER = """async ([files, requests]) => {
  const { Index, Marker } = await import("./assets/catalog/search.js");
  const index = new Index(files["browse/search/index.json"], async (path) => files[path]);
  return Promise.all(requests.map(async ([query, filters, sort]) => {
    const chosen = new Map(Object.entries(filters));
    const { skills, isNear, terms } = await index.find(query, chosen, sort);
    const ids = skills.map((skill) => index.ids[skill]);
    const passage = new Marker(terms).passage(files[`skills/${ids[0]}/passages.json`] ?? []);
    return [ids, isNear, passage?.text ?? null];
  }));
}"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    root = tmp_path_factory.mktemp("clone")
    for folder in ("catalog/listings", "skills"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    with chdir(root):
        return LocalCatalog(open_catalog()).searchable().load


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("speed up my cuTile kernel", "NVIDIA/tilegym-improve-cutile-kernel-perf"),
        ("make my cutile kernel faster", "skillcat/cutile-kernel-tuning"),
        ("warp shuffle reduction", "a5c-ai/warp-primitives"),
        ("昇腾上的矩阵分块", "mindspore-ai/triton-ascend-matmul"),
        ("TileLang 昇腾上的矩阵分块", "tile-ai/tilelang-cube-skill"),
        ("why does my CUDA kernel crash", "a5c-ai/cuda-debugging"),
        ("port to AMD", "a5c-ai/hip-rocm"),
        ("ncu", "a5c-ai/nsight-profiler"),
    ],
)
def test_the_right_skill_is_in_the_first_three(load, query, wanted):
    assert wanted in Index(load).find(query, {}).ids[:3]


def test_a_back_end_has_the_skills_that_name_it_without_an_example(load):
    index = Index(load)
    ascend = {each for each in index.ids if each.startswith("tile-ai/")}
    assert ascend <= set(index.find("", {"backend": ["tilelang"], "hardware": ["ascend"]}).ids)
    assert not ascend & set(index.find("", {"hardware": ["nvidia"]}).ids)


def test_the_browser_and_the_command_rank_every_query_alike(page, site, load):
    index, head = Index(load), load(HEAD)
    paths = [HEAD, *(f"browse/search/{n}.json" for n in range(head["shards"]))]
    files = {path: load(path) for path in [*paths, *map(passages_path, index.ids)]}
    narrow = {"hardware": ["nvidia", "amd"], "without": ["uses-network"]}
    queries = [*QUERIES["open"], *QUERIES["held_out"], *AWKWARD]
    requests = [(q, *rest) for q in queries for rest in (({}, ""), (narrow, "speed"))]
    expected = []
    for request in requests:
        ids, is_near, terms = index.find(*request)
        passage = index.passage(ids[0], terms) if ids else None
        expected.append([ids, is_near, passage and passage.text])
    page.goto(site.url)
    found = page.evaluate(
        f"text => ({IN_BROWSER})(JSON.parse(text))", json.dumps([files, requests])
    )
    for request, theirs, ours in zip(requests, found, expected, strict=True):
        assert theirs == ours, request


def test_the_index_holds_no_word_of_a_body_that_may_not_be_republished(site):
    index = Index(site.json)
    # The two have one body, and differ in their licences.
    assert index.find("sudo", {"author": ["acme"]}).ids == ["acme/open"]
    assert "sudo" not in site.file(passages_path("acme/closed")).read_text()


def test_a_passage_links_to_the_licence_that_covers_it(page, site):
    page.goto(f"{site.url}?q=sudo&author=acme")
    link = page.locator(".sc-passage").get_by_role("link", name="Licence")
    assert link.get_attribute("href") == "skills/acme/open/LICENSE.txt"
