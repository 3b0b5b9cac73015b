import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from skillcat.base.errors import UsageError
from skillcat.base.terminal import printable, say, warn
from skillcat.commands.arguments import utf8
from skillcat.formats.names import ID_PART, as_id_part
from skillcat.store.catalog import CONFIG_FILE

_IMAGES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it does not exist.")],
    owner: Annotated[
        str | None,
        typer.Option(help="The OWNER in the ids of your own skills. By default, DIR's name."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="The site's title. By default, DIR's name.")
    ] = None,
    logo: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An image for the header and the tab.")
    ] = None,
    site_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the site will be published.")
    ] = None,
    repo_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where people send listings and disputes. By default, DIR's git remote.",
        ),
    ] = None,
) -> None:
    """Start an empty catalog, with its settings and GitHub workflows. No file is overwritten."""
    from skillcat.publish.installers.marketplace_name import is_reserved, marketplace_name
    from skillcat.publish.site.addresses import normalise_url, repository_page, typed_repository
    from skillcat.store.scaffold.files import SOURCE_FILE, Identity
    from skillcat.store.scaffold.origin import find_origin, remote_of
    from skillcat.store.scaffold.write import write_catalog

    name, site_url = utf8("--name", name), utf8("--site-url", site_url)
    folder_name = folder.resolve().name
    owner = owner or as_id_part(folder_name) or "local"
    if not ID_PART.fullmatch(owner):
        raise UsageError("--owner takes letters, digits, dots, hyphens and underscores.")
    if logo and not (logo.is_file() and logo.suffix.lower() in _IMAGES):
        raise UsageError(f"--logo {logo} is not an image on this machine ({', '.join(_IMAGES)}).")
    if site_url:
        site_url = normalise_url(site_url.strip())
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file.")
    if os.path.lexists(folder / CONFIG_FILE):
        raise UsageError(f"{folder / CONFIG_FILE} exists already. Choose another folder.")

    if repo_url := utf8("--repo-url", repo_url):
        repo_url = typed_repository(repo_url)
    elif repo_url := repository_page(remote_of(folder)):
        say(f"The site will send listings and disputes to {repo_url}, this folder's git remote.")
    elif sys.stdin.isatty() and sys.stderr.isatty():
        repo_url = _ask_for_repository()

    title = printable(" ".join((name or folder_name).split())) or owner
    logo_path = f"assets/logo{logo.suffix.lower()}" if logo else None
    origin = find_origin()
    kept = write_catalog(
        folder, Identity(title, owner, site_url, logo_path, repo_url), logo, origin
    )
    for path in kept:
        say(f"Kept the {path} that was there.")
    if origin.doubt and SOURCE_FILE not in kept:
        warn(
            f"The workflows cannot install skillcat yet: {origin.doubt}. In "
            f"{folder / SOURCE_FILE}, give its git URL and commit, or a wheel."
        )
    if is_reserved(title):
        say(
            f"Claude Code reserves names such as “{title}”, so the site's plugin marketplace "
            f"will be named {marketplace_name(title)}."
        )
    say(f"Started a catalog in {folder}. There, run `catalog add SOURCE`, then `catalog serve`.")


def _ask_for_repository() -> str | None:
    from skillcat.publish.site.addresses import typed_repository

    say("The site sends people to the catalog's repository to list a skill or dispute a result.")
    while True:
        sys.stderr.write("Its address (Enter to set repo_url in mkdocs.yml later): ")
        sys.stderr.flush()
        if not (answer := sys.stdin.readline().strip()):
            return None
        try:
            return typed_repository(answer)
        except UsageError as error:
            say(str(error))
