import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import complain, count, say, with_progress
from skillcat.commands.arguments import utf8
from skillcat.sources.address import GitAddress, clean_path, parse_source
from skillcat.store.catalog import Catalog, open_catalog

if TYPE_CHECKING:
    from skillcat.formats.listing import Listing


def add(
    source: Annotated[str, typer.Argument(help="A GitHub OWNER/REPO, a git URL or a folder.")],
    ref: Annotated[
        str | None, typer.Option(help="A branch, a tag or a full commit. It is pinned as a commit.")
    ] = None,
    path: Annotated[
        list[str] | None, typer.Option(help="A skill's folder in the source. May be repeated.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="List every skill in the source.")] = False,
    history: Annotated[
        bool, typer.Option("--history", help="Also score each past version in a git source's log.")
    ] = False,
    summary: Annotated[str | None, typer.Option(help="One line, in your own words.")] = None,
    category: Annotated[str | None, typer.Option(help="Its category.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="A tag. May be repeated.")] = None,
) -> None:
    """List a git skill at a full commit, or a folder by its digest. Run it again to re-pin."""
    from skillcat.sources.adding import GitAddition, pins_from_folder
    from skillcat.sources.changes import tell
    from skillcat.sources.pin import Pinner

    catalog = open_catalog()
    summary, category = utf8("--summary", summary), utf8("--category", category)
    tags = [utf8("--tag", each) for each in tag or ()]
    address = parse_source(source, has_ref=ref is not None)
    if isinstance(address, GitAddress):
        address = address._replace(url=utf8("SOURCE", address.url))
    for name in (ref := utf8("--ref", ref), None if isinstance(address, Path) else address.ref):
        if name is not None and not re.fullmatch(r"[^-+\s:*\0][^\s:*\0]*", name):
            raise UsageError(f"The ref {name} is not a branch, a tag or a commit.")
    if history and isinstance(address, Path):
        raise UsageError(
            "--history needs a git source. For a clone on this machine, add --ref BRANCH."
        )
    wanted = [clean_path(each) for each in path or ()]

    failures = 0
    with catalog.locked():
        pinner = Pinner(catalog, summary, category, tags, takes_omissions=True)
        if isinstance(address, GitAddress):
            addition = GitAddition(pinner, address.url, history=history)
            pins = addition.pins(address, ref, wanted, every)
        else:
            pins = pins_from_folder(pinner, address, wanted, every)
        for pin in with_progress(pins, len(pins), "Listing"):
            try:
                tell(change := pin())
                if change.before is None:
                    _tell_warnings(catalog, change.listing)
            except CatalogError as error:
                complain(f"Not listed: {error}")
                failures += 1
    if len(pins) != 1:
        say(f"Listed {len(pins) - failures:,} of {count(len(pins), 'skill')}.")
    if failures:
        raise typer.Exit(1)


def _tell_warnings(catalog: Catalog, listing: "Listing") -> None:
    from skillcat.store.leniency import listed_report
    from skillcat.store.listed_skill import read_listed_files

    skill = read_listed_files(catalog, listing)
    diagnostics = listed_report(skill, listing.get("omits", ()))["diagnostics"] if skill else []
    if number := sum(each["severity"] == "warning" for each in diagnostics):
        command = f"catalog validate {shlex.quote(catalog.files_of(listing).as_posix())}"
        say(f"  It has {count(number, 'warning')}, which `{command}` shows.")
