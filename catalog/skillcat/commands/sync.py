from typing import Annotated

import typer

from skillcat.store.catalog import open_catalog


def sync(
    update: Annotated[
        bool,
        typer.Option("--update", help="Move each pin to its branch's or folder's present content."),
    ] = False,
) -> None:
    """Fetch the pinned files of every listed skill, and work each listing out again from them."""
    from skillcat.sources.restore import restore

    catalog = open_catalog()
    with catalog.locked():
        if not restore(catalog, update=update):
            raise typer.Exit(1)
