"""Runs MkDocs on a publication, with no need of a hook or a manual."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from skillcat_site.building.errors import SiteError
from skillcat_site.building.plugin import CatalogPlugin
from skillcat_site.building.settings import own_folders
from skillcat_site.documents.publication import Publication


def _load_config(config_file: str, **settings: str | bool | None) -> MkDocsConfig:
    try:
        return load_config(config_file, config_file_path=None, **settings)
    except RecursionError:
        cause = "or a file that it inherits, nests too deeply or inherits from itself"
        raise SiteError(f"{config_file}, {cause}.") from None


def build_site(
    publication: Publication,
    config_file: Path,
    target: Path,
    cache: Path,
    *,
    strict: bool = False,
    repo_url: str | None = None,
) -> list[str]:
    """Replace `target` with the site, and return MkDocs' warnings. `strict` fails on any."""
    with _mkdocs_log() as records, tempfile.TemporaryDirectory() as empty:
        try:
            manual = own_folders(config_file)[0]
            config = _load_config(
                str(config_file),
                docs_dir=None if manual.is_dir() else empty,
                site_dir=str(target.absolute()),
                site_url=publication.site_url,
                repo_url=repo_url,
                strict=strict or None,
            )
            with CatalogPlugin(config, publication, cache).resources:
                config.plugins.on_startup(command="build", dirty=False)
                try:
                    run_mkdocs(config)
                finally:
                    config.plugins.on_shutdown()
        except MkDocsException as error:
            causes = [record.getMessage() for record in records] or [str(error)]
            if strict and records and all(each.levelno < logging.ERROR for each in records):
                causes.append("Fix these warnings, or leave out --strict.")
            elif not isinstance(error.__context__, SiteError):
                causes.append(f"Fix {config_file.name} or the page named above, and build again.")
            raise SiteError("\n".join(causes)) from None
        return [record.getMessage() for record in records]


@contextmanager
def _mkdocs_log() -> Iterator[list[logging.LogRecord]]:
    handler = BufferingHandler(capacity=maxsize)
    handler.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)
