"""Searches a catalog's index, whether it is published or made here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from skillcat.base.diagnostics import shorten
from skillcat.base.errors import CatalogError
from skillcat.base.terminal import warn
from skillcat.search.ranking import Index, Passage, Term
from skillcat_site.documents.index import IndexRow


class Searchable(NamedTuple):
    rows: Sequence[IndexRow]
    # Gives the JSON at a path from the site's root.
    load: Callable[[str], Any]
    # A site with no index of this format is searched by its rows, which lack some filters.
    lacks: Sequence[str] = ()


class Hits(NamedTuple):
    shown: list[tuple[IndexRow, Passage | None]]
    total: int
    is_near: bool


def search_catalog(
    catalog: Searchable, query: str, filters: Mapping[str, Sequence[str]], sort: str, limit: int
) -> Hits:
    for name in catalog.lacks:
        if filters.get(name):
            raise CatalogError(f"Another release built this site, so --{name} cannot filter it.")
    rows = {row["id"]: row for row in catalog.rows}
    with _malformed_as_error():
        index, chosen = Index(catalog.load), {}
        for name, values in filters.items():
            known = list(index.facets.get("capability" if name == "without" else name, ()))
            chosen[name] = [each for value in values for each in _meant(name, value, known)]
            for value in sorted(set(chosen[name]) - set(known)):
                choices = shorten(", ".join(sorted(known)), 400) or "none"
                warn(f"No skill has --{name} {shorten(value)}. This catalog has: {choices}.")
        if sort and not index.can_sort(sort):
            warn(f"No skill in this catalog has a figure for --sort {sort}, so it changes nothing.")
        found = index.find(query, chosen, sort)
        shown = [(rows[each], _passage(index, each, found.terms)) for each in found.ids[:limit]]
    return Hits(shown, len(found.ids), found.is_near)


def from_rows(rows: Sequence[IndexRow]) -> Searchable:
    """For a site whose own index this release cannot read. Any field of a row may be missing."""
    from skillcat.search.index import Entry, IndexFiles
    from skillcat.search.weights import weigh

    entries = []
    for row in rows:
        owner, _, name = row["id"].partition("/")
        backends, category = row.get("backends", []), row.get("category") or ""
        labels = [*row.get("tags", ()), *row.get("triggers", ()), *backends, category, owner]
        about = f"{row.get('description', '')}\n{row.get('summary') or ''}"
        words = weigh(f"{name} {row.get('name', '')}", "\n".join(labels), about)
        facets: dict[str, Sequence[str]] = {
            "backend": backends,
            "status": [row.get("kernels") or "not-run", *["limited"] * bool(row.get("limited"))],
            "band": [row["band"]],
            "capability": row.get("capabilities", []),
            "category": ["-".join(category.casefold().split())],
            "author": [owner],
        }
        entries.append(Entry(row, words, facets))
    files = IndexFiles(entries)
    lacks = ("hardware", "operation", "gpu", "agent", "repository")
    return Searchable(rows, lambda path: files.load(path) if path in files.paths else [], lacks)


def _meant(name: str, typed: str, known: list[str]) -> list[str]:
    """Any case will do, and so will one word of a GPU's name or the end of a repository's."""
    wanted = typed.casefold()

    def fits(value: str) -> bool:
        is_gpu = name == "gpu" and f" {wanted} " in f" {value} "
        return value == wanted or is_gpu or (name == "repository" and value.endswith(f"/{wanted}"))

    return [typed] if typed in known else [v for v in known if fits(v.casefold())] or [typed]


def _passage(index: Index, skill_id: str, terms: Sequence[Term]) -> Passage | None:
    passage = index.passage(skill_id, terms)
    if passage and not (isinstance(passage.file, str) and isinstance(passage.heading, str)):
        raise TypeError(passage)
    return passage


@contextmanager
def _malformed_as_error() -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise CatalogError(
            "The site's search index is damaged, or is being replaced. Try again in a few minutes."
        ) from None
