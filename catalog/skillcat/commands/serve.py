from typing import Annotated

import typer

from skillcat.base.local_site import DEFAULT_PORT


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = DEFAULT_PORT,
    sync: Annotated[
        bool,
        typer.Option("--sync", help="Also fetch the listed skills, and show each as it comes."),
    ] = False,
) -> None:
    """Serve the site on this machine, and rebuild and reload it as files change."""
    from skillcat.publish.site.serving import LiveSite
    from skillcat.store.catalog import open_catalog

    with LiveSite(open_catalog(), port) as site:
        try:
            site.start(sync=sync)
            site.follow_edits()
        except KeyboardInterrupt:
            # Once the site is up, that is the usual way to end.
            if not site.is_serving:
                raise
