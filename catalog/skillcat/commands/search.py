from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skillcat.base.errors import UsageError
from skillcat.base.terminal import count, print_json, say
from skillcat.commands import options

if TYPE_CHECKING:
    from skillcat.search.ranking import Passage

MAX_QUERY_CHARACTERS = 1000

Values = list[str] | None


class Sort(StrEnum):
    score = "score"
    speed = "speed"
    updated = "updated"
    weekly = "weekly"


def _filter(metavar: str, text: str) -> Any:
    return typer.Option(
        metavar=metavar, help=text, rich_help_panel="Filters, which may be repeated"
    )


def search(
    words: Annotated[
        Values, typer.Argument(metavar="QUERY...", help="What you need, in plain words.")
    ] = None,
    site: options.Site = None,
    backend: Annotated[Values, _filter("ID", "A back end, such as triton.")] = None,
    hardware: Annotated[Values, _filter("ID", "Hardware, such as nvidia, amd or ascend.")] = None,
    operation: Annotated[Values, _filter("ID", "An operation, such as softmax or moe.")] = None,
    status: Annotated[Values, _filter("ID", "A kernel status, such as verified.")] = None,
    band: Annotated[Values, _filter("ID", "A risk band: low, review or high.")] = None,
    capability: Annotated[Values, _filter("ID", "A capability that it has.")] = None,
    without: Annotated[Values, _filter("ID", "A capability that it must not have.")] = None,
    gpu: Annotated[Values, _filter("NAME", "A GPU that its kernels ran on, such as H200.")] = None,
    category: Annotated[Values, _filter("NAME", "Its category.")] = None,
    agent: Annotated[Values, _filter("ID", "An agent that it works with.")] = None,
    author: Annotated[Values, _filter("OWNER", "The first part of its id.")] = None,
    repository: Annotated[Values, _filter("NAME", "Its repository, as OWNER/REPO.")] = None,
    sort: Annotated[Sort | None, typer.Option(help="Order by this, and not by the match.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most skills to show.")] = 10,
    output: options.Output = options.Format.text,
) -> None:
    """Find skills for a task, best match first, with their evidence."""
    from skillcat.install.display import show_hit
    from skillcat.install.origin import open_origin
    from skillcat.install.searching import search_catalog

    given = {
        "backend": backend,
        "hardware": hardware,
        "operation": operation,
        "status": status,
        "band": band,
        "capability": capability,
        "without": without,
        "gpu": gpu,
        "category": category,
        "agent": agent,
        "author": author,
        "repository": repository,
    }
    filters = {name: values for name, values in given.items() if values}
    query = " ".join(words or ()).strip()
    if len(query) > MAX_QUERY_CHARACTERS or not (query or filters or sort):
        raise UsageError(f"Give a query of 1 to {MAX_QUERY_CHARACTERS:,} characters, or a filter.")
    hits = search_catalog(open_origin(site).searchable(), query, filters, sort or "", limit)
    if output is options.Format.json:
        skills = [{**row, "passage": _as_record(passage)} for row, passage in hits.shown]
        print_json({"schema": 1, "skills": skills, "total": hits.total, "near": hits.is_near})
        return
    if hits.is_near:
        say("No skill has every word. These come closest.")
    for row, passage in hits.shown:
        show_hit(row, passage)
    if not hits.total:
        say(f"No skill matches. Try other words, or fewer{' filters' if filters else ''}.")
    elif hits.total > limit:
        say(f"Raise --limit to see {count(hits.total - limit, 'more skill')}.")


def _as_record(passage: "Passage | None") -> dict[str, str | None] | None:
    if passage is None:
        return None
    return {"file": passage.file or None, "heading": passage.heading or None, "text": passage.text}
