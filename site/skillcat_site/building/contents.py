"""Writes all that the catalog adds to the manual."""

from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from skillcat_site.browse import sections
from skillcat_site.browse.skill_list import arrange
from skillcat_site.building import crawlers
from skillcat_site.building.errors import SiteError
from skillcat_site.building.page_cache import PageCache
from skillcat_site.building.staging import Stage
from skillcat_site.documents.publication import Publication, PublishedSkill, as_json
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.rendering.pages import MARKDOWN_FILE, Frame, Page
from skillcat_site.skill.page import render
from skillcat_site.skill.related import Related, related_skills

_PAGE = "index.html"


def write_contents(
    stage: Stage,
    publication: Publication,
    frames: Mapping[str, Frame],
    manual: list[Page],
    taken: Set[str],
    cache_file: Path,
) -> None:
    """`frames` are by their sections' paths, and `taken` is what the manual has written."""
    home = frames[""]
    # Each page's path, and the day that it last changed where that is known.
    dates: dict[str, str | None] = {page.path: None for page in manual}
    for skill, paths in _write_skills(stage, publication, home, cache_file):
        if clash := taken & set(paths):
            raise manual_clash(min(clash))
        pages = (path.removesuffix(_PAGE) for path in paths if path.endswith(f"/{_PAGE}"))
        dates |= dict.fromkeys(pages, skill["updated"])
    for path, content in {"index.json": as_json(publication.index), **publication.files}.items():
        if path in taken:
            raise manual_clash(path)
        stage.write(path, content)

    def offer(path: str, content: bytes) -> None:
        if path not in taken:
            stage.write(path, content)

    for page in manual:
        offer(page.path + MARKDOWN_FILE, (page.markdown or "").encode())
    listed = arrange(publication)
    for page in sections.pages(listed, home.site):
        if page.path + _PAGE not in taken:
            frame = frames.get(sections.section_of(page.path), home)
            offer(page.path + _PAGE, frame.around(page))
            offer(page.path + MARKDOWN_FILE, (page.markdown or "").encode())
            dates[page.path] = None
    for path, content in sections.files(listed, home.site):
        offer(path, content)
    for path, content in crawlers.files(publication, home.site, manual, dates):
        offer(path, content)


def manual_clash(path: str) -> SiteError:
    return SiteError(f"The manual has {path}, which the catalog itself writes. Rename it.")


def _write_skills(
    stage: Stage, publication: Publication, frame: Frame, cache_file: Path
) -> Iterator[tuple[SkillDocument, list[str]]]:
    page_cache = PageCache(cache_file, frame, publication.code_version)
    related = related_skills(skill.document for skill in publication.skills)
    for published in publication.skills:
        skill_id = published.document["id"]
        inputs = page_cache.inputs(published, related[skill_id])
        if paths := page_cache.unchanged(skill_id, inputs, stage.target):
            stage.keep(paths)
        else:
            files = _skill_files(published, related[skill_id], frame)
            for path, content in files.items():
                stage.write(path, content)
            paths = list(files)
            page_cache.note(skill_id, inputs, stage.folder, paths)
        yield published.document, paths
    page_cache.save()


def _skill_files(
    published: PublishedSkill, related: list[Related], frame: Frame
) -> dict[str, bytes]:
    skill, rendered = published.document, render(published, frame.site, related)
    files = dict(rendered.files)
    for inside, (title, html) in {"": (skill["name"], rendered.html), **rendered.subpages}.items():
        path = f"skills/{skill['id']}/{inside}".rstrip("/") + "/"
        # Only whether it has a Markdown version matters to the frame.
        markdown = "" if path + MARKDOWN_FILE in files else None
        files[path + _PAGE] = frame.around(Page(path, title, skill["description"], html, markdown))
    return files
