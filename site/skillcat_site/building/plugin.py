"""Adds a publication to a run of MkDocs, whether `catalog build` or `mkdocs` started it."""

import logging
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock
from jinja2 import Environment
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler
from mkdocs.utils.templates import TemplateContext

from skillcat_site.browse.sections import SECTIONS
from skillcat_site.building import manual
from skillcat_site.building.contents import manual_clash, write_contents
from skillcat_site.building.errors import SiteError
from skillcat_site.building.settings import adapt, drop_missing_images, identity
from skillcat_site.building.staging import Stage
from skillcat_site.documents.publication import Publication
from skillcat_site.rendering.pages import Frame, Page, make_frame, way_up, with_head

NAME = "skillcat"


class CatalogPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """MkDocs builds the manual, and one empty page for each section, which yields its frame."""

    def __init__(self, config: MkDocsConfig, publication: Publication, cache: Path) -> None:
        self._publication, self._cache = publication, cache.absolute()
        adapt(config, publication.site_url)
        self._sections: set[str] = set()
        self._frames: dict[str, Frame] = {}
        self._manual: list[Page] = []
        self._warnings = CountHandler(level=logging.WARNING)
        self.resources = ExitStack()
        config.plugins[NAME] = self

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._cache.mkdir(parents=True, exist_ok=True)
        self.resources.enter_context(FileLock(self._cache / "site.lock"))
        self._stage = Stage(Path(config.site_dir))
        self.resources.callback(self._stage.discard)
        self.resources.callback(setattr, config, "site_dir", config.site_dir)
        config.site_dir = str(self._stage.folder)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self.resources.callback(logging.getLogger("mkdocs").removeHandler, self._warnings)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        drop_missing_images(config, files)
        self._site = identity(config, self._publication.site_url)
        chapters = manual.add_guides(files, config, self._site)
        written = _by_output(files)
        if home := written.get("index.html"):
            raise manual_clash(home.src_uri)
        config.nav = []
        for path, title in SECTIONS.items():
            if f"{path}index.html" not in written:
                files.append(File.generated(config, f"{path}index.md", content=""))
                config.nav.append({title: f"{path}index.md"})
                self._sections.add(f"{path}index.md")
        config.nav.append({"Manual": chapters})
        config.extra["guides"] = {
            path.removesuffix(".md") + "/": title for path, title in manual.GUIDES.items()
        }
        return files

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        self._theme, self._files = env, files
        return env

    def on_page_context(
        self,
        context: TemplateContext,
        /,
        *,
        page: MkDocsPage,
        config: MkDocsConfig,
        nav: Navigation,
    ) -> TemplateContext:
        if page.file.src_uri in self._sections:
            self._frames[page.url] = make_frame(self._theme, context, config, self._site)
        return context

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        if page.file.src_uri in self._sections:
            return output
        self._manual.append(described := manual.describe(page, self._files, self._site))
        script = f'<script src="{way_up(described.path)}assets/catalog/manual.js" defer></script>'
        return with_head(output, f"{self._site.head(described)}\n{script}")

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self.resources:
            # MkDocs is about to fail the build.
            if config.strict and self._warnings.get_counts():
                return
            written = _by_output(self._files).items()
            taken = {path for path, file in written if file.src_uri not in self._sections}
            cache = self._cache / "site.json"
            try:
                write_contents(
                    self._stage, self._publication, self._frames, self._manual, taken, cache
                )
                self._stage.commit()
            except OSError as error:
                place = error.filename or self._stage.target
                raise SiteError(
                    f"{place} cannot be written: {error.strerror}. Fix that, and build again."
                ) from None

    def on_build_error(self, *, error: Exception) -> None:
        self.resources.close()


def _by_output(files: Files) -> dict[str, File]:
    left_out = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
    return {file.dest_uri: file for file in files if file.inclusion not in left_out}
