from typing import Annotated

import typer

from skillcat.base.local_site import DEFAULT_PORT, local_url


def build(
    site_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where the site will be published. Defaults to site_url in mkdocs.yml, "
            "then to the address of `catalog serve`.",
        ),
    ] = None,
    repo_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="Where people send listings and disputes, unless mkdocs.yml says."
        ),
    ] = None,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict", help="Also fail on warnings about records, your own skills or the manual."
        ),
    ] = False,
) -> None:
    """Check the catalog, and write its static site to build/site."""
    from skillcat.publish.site.addresses import site_url_of, typed_repository
    from skillcat.publish.site.build import build_catalog
    from skillcat.store.catalog import open_catalog

    catalog = open_catalog()
    site_url = site_url or site_url_of(catalog) or local_url(DEFAULT_PORT)
    build_catalog(
        catalog, site_url, strict=strict, repo_url=repo_url and typed_repository(repo_url)
    )
