"""The index, written and read again, for skills that are made up here."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillcat.base.errors import CatalogError
from skillcat.install.searching import Searchable, from_rows, search_catalog
from skillcat.search.index import Entry, IndexFiles
from skillcat.search.passages import body_sections, reference_sections
from skillcat.search.ranking import UNSPACED, WORD, Index, fold, passages_path
from skillcat.search.synonyms import STOP_WORDS
from skillcat.search.weights import weigh
from skillcat.search.words import words_in

SKILLS = {
    "notes": ("A long tour of kernels, with a word on tuning and on tiles.", ""),
    "kernel-tuning": ("Tunes kernels.", ""),
    "cube": ("在昇腾上做矩阵分块计算。", ""),
    "blocks": ("分块读取文件，并且向量化。", ""),
    "gemm": ("Products.", "Call `tl.dot` on each pair of blocks, in `float8`."),
    "wary": ("Copies.", "## Do not use this when\n\nThe data is in `float8`."),
    "norms": (
        "Statistics of rows.",
        "# LayerNorm\n\nKeep the sums in shared\nmemory until the end.",
    ),
    "shared": ("A memory of what was shared, the norm in each layer.", ""),
    "twin-ran": ("Histograms.", ""),
    "twin-verified": ("Histograms.", ""),
    "twin-risky": ("Histograms.", ""),
}
PIECES = [*"#`~|[]()\n *>-_.aé矩阵\t\ud800", "```", "layer ", "norm"]


def files_of(skills):
    entries, files = [], {}
    for name, (description, body) in skills.items():
        band, sections = "high" if "risky" in name else "low", list(body_sections(body))
        row = {"id": f"a/{name}", "score": 100, "band": band, "kernels": name.partition("-")[2]}
        entries.append(Entry(row, weigh(name, "", description, sections), {"band": [band]}))
        files[passages_path(row["id"])] = sections
    index = IndexFiles(entries)
    files |= {path: index.load(path) for path in index.paths}
    return [entry.row for entry in entries], json.loads(json.dumps(files))


ROWS, FILES = files_of(SKILLS)
INDEX = Index(FILES.__getitem__)


def names(query, **filters):
    return [each.removeprefix("a/") for each in INDEX.find(query, filters).ids]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("please TUNE my ｋｅｒｎｅｌ", ["kernel-tuning", "notes"]),
        ("speed up", ["kernel-tuning", "notes"]),
        ("the zebra", []),
        ("怎么做矩阵分块", ["cube"]),
        ("Ascend", ["cube"]),
        ("腾", ["cube"]),
        ("量化", []),
        ("fp8", ["gemm"]),
        ("tl.dot", ["gemm"]),
        ("statis", ["norms"]),
        ("keeping", ["norms"]),
        ("statistcs", ["norms"]),
        ("a/notes", ["notes"]),
        # A phrase of the field is one word, however it is written.
        *((query, ["norms"]) for query in ("layer norm", "layer_norm", "层归一化", "smem")),
    ],
)
def test_a_query_finds(query, found):
    assert names(query) == found


def test_evidence_decides_between_like_matches_and_no_others():
    assert names("histogram") == ["twin-verified", "twin-ran", "twin-risky"]
    assert names("risky histogram")[0] == "twin-risky"


def test_filters_come_before_near_matches():
    assert not INDEX.find("risky histogram", {}).is_near
    assert INDEX.find("risky histogram", {"band": ["low"]})[:2] == (
        ["a/twin-verified", "a/twin-ran"],
        True,
    )


def test_the_passage_is_the_sentence_with_its_words_marked():
    passage = INDEX.passage("a/norms", INDEX.find("共享内存 sum", {}).terms)
    assert passage[:3] == ("SKILL.md", "LayerNorm", "Keep the sums in shared memory until the end.")
    assert [passage.text[start:end] for start, end in passage.marks] == ["sums", "shared memory"]


def test_other_files_give_their_headings_and_the_functions_that_they_call():
    guide = "# Staging\nProse.\n```py\n# a comment\nct.load(x)\n```\n## Swizzles\n"
    files = {"guide.md": guide, "a.cu": "# define X\nf(y); cudaFree(p); __ldg(p);"}
    assert [(each.file, each.lines) for each in reference_sections(files)] == [
        ("guide.md", "Staging\nSwizzles\nct.load"),
        ("a.cu", "cudaFree, __ldg"),
    ]


@settings(max_examples=40, deadline=None)
@given(st.text(), st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_indexed_and_searched(query, body):
    _, files = files_of({"one": (query, body), "two": (body, query)})
    index = Index(files.__getitem__)
    for text in (query, body):
        found = index.find(text, {})
        assert len(found.ids) == len(set(found.ids))
        for passage in filter(None, (index.passage(each, found.terms) for each in found.ids)):
            assert passage.marks or passage.text.endswith("…")


@settings(max_examples=100, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cs"])))
def test_a_text_and_a_query_are_split_alike(text):
    spaced = {word for word in WORD.findall(fold(text)) if not re.match(f"[{UNSPACED}]", word)}
    assert spaced - STOP_WORDS <= set(words_in(text))


@pytest.mark.parametrize("damage", [None, [], {"build": "another"}, [[1, 2, "kernels"]]])
@pytest.mark.parametrize("path", ["browse/search/index", r"browse/search/\d", "skills/a/notes/"])
def test_a_damaged_index_is_an_error_and_no_traceback(path, damage):
    catalog = Searchable(ROWS, lambda each: damage if re.match(path, each) else FILES[each])
    if (path, damage) != ("skills/a/notes/", []):
        with pytest.raises(CatalogError, match="damaged"):
            search_catalog(catalog, "kernels", {}, "", 10)


def test_a_site_with_no_index_is_searched_by_its_rows():
    rows = [
        {"id": f"a/{band}", "score": 1, "band": band, "tags": ["gemm"]} for band in ("low", "high")
    ]
    hits = search_catalog(from_rows(rows), "矩阵乘法", {"band": ["HIGH"]}, "", 10)
    assert hits.shown == [(rows[1], None)]
    with pytest.raises(CatalogError, match="--hardware cannot filter"):
        search_catalog(from_rows(rows), "gemm", {"hardware": ["amd"]}, "", 10)
