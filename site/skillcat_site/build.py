"""Builds the site apart, and puts it in place only when it is whole."""

import html
import json
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize

import yaml
from filelock import FileLock
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.exceptions import MkDocsException

from skillcat_site import badges, pages
from skillcat_site.documents import Document, Publication
from skillcat_site.errors import SiteError
from skillcat_site.escape import visible
from skillcat_site.settings import configure
from skillcat_site.verdicts import verdicts

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def build_site(
    publication: Publication, config_file: Path, target: Path, *, strict: bool = False
) -> list[str]:
    """Replace `target` with the site, and return MkDocs' warnings. `strict` fails on any."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(target.parent / ".site.lock"),
        tempfile.TemporaryDirectory(prefix=".site-", dir=target.parent) as scratch,
    ):
        output = Path(scratch, "site")
        warnings = _build_pages(publication, config_file, Path(scratch, "pages"), output)
        if strict and warnings:
            raise SiteError("\n".join([*warnings, "Mend these warnings, or leave out --strict."]))
        # Added afterwards, since MkDocs would parse the Markdown files among them.
        for path, content in _plain_files(publication):
            _create(output, path, content)
        if target.exists():
            target.rename(Path(scratch, "previous"))
        output.rename(target)
    return warnings


def _build_pages(
    publication: Publication, config_file: Path, sources: Path, output: Path
) -> list[str]:
    skills = [skill.document for skill in publication.skills]
    with _mkdocs_log() as records:
        try:
            config = configure(config_file, sources, output, publication.site_url)
            home = pages.list_html(skills, config.site_description)
            _create(sources, "index.md", _carrier("Skills", None, home))
            for skill in skills:
                body = pages.skill_html(skill, publication.site_url)
                page = _carrier(skill["name"], skill["description"], body)
                _create(sources, f"skills/{skill['id']}/index.md", page)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                run_mkdocs(config)
            finally:
                config.plugins.on_shutdown()
        except MkDocsException as error:
            causes = [record.getMessage() for record in records] or [str(error)]
            advice = f"Mend {config_file.name} or the page named, and build again."
            raise SiteError("\n".join([*causes, advice])) from None
        return [record.getMessage() for record in records]


def _carrier(title: str, description: str | None, body: str) -> bytes:
    """A page with no Markdown: its finished HTML rides in the front matter."""
    meta = {"template": "catalog.html", "hide": ["navigation", "toc"], "html": body}
    # Material prints these two as they come.
    meta["title"] = html.escape(visible(title))
    if description:
        meta["description"] = html.escape(visible(" ".join(description.split())[:300]))
    # MkDocs takes front matter that it cannot load for Markdown. Quoted ASCII always loads.
    front_matter = yaml.dump(meta, Dumper=_DUMPER, default_style='"')
    return f"---\n{front_matter}---\n".encode("ascii")


def _plain_files(publication: Publication) -> Iterator[tuple[str, bytes]]:
    yield "index.json", _json(publication.index)
    for published in publication.skills:
        skill = published.document
        folder = f"skills/{skill['id']}"
        yield f"{folder}/skill.json", _json(skill)
        yield f"{folder}/page.md", pages.skill_markdown(skill, publication.site_url).encode()
        for name, content in published.attachments.items():
            yield f"{folder}/{name}", content
        for kind, verdict in verdicts(skill).items():
            yield f"badges/{skill['id']}/{kind}.svg", badges.svg(kind, verdict).encode()
            yield f"badges/{skill['id']}/{kind}.json", _json(badges.shields(kind, verdict))


def _json(document: Document) -> bytes:
    # A file name that is not UTF-8 holds lone surrogates; their backslash form is valid JSON.
    text = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    return text.encode("utf-8", "backslashreplace")


def _create(folder: Path, path: str, content: bytes) -> None:
    file = folder / path
    if file.exists():
        raise SiteError(f"The manual has a {path}, which the catalog itself writes. Rename it.")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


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
