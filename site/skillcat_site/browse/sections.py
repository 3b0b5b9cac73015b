"""The site's sections for browsing, and every page and file that they hold."""

from collections.abc import Iterator

from skillcat_site.browse import change_pages, found_rows, leaderboards, lists
from skillcat_site.browse.skill_list import SkillList
from skillcat_site.rendering.pages import Identity, Page

# The site's tabs, before the manual's.
SECTIONS = {
    "": "Skills",
    "leaderboards/": "Leaderboards",
    "categories/": "Categories",
    "authors/": "Authors",
    "changes/": "Changes",
}


def section_of(path: str) -> str:
    first = f"{path.partition('/')[0]}/"
    return "authors/" if first == "repositories/" else first


def pages(listed: SkillList, site: Identity) -> Iterator[Page]:
    yield from lists.pages(listed, site)
    yield from leaderboards.pages(listed.skills, listed.workloads, site)
    yield from change_pages.pages(listed.changes, site)


def files(listed: SkillList, site: Identity) -> Iterator[tuple[str, bytes]]:
    yield from found_rows.files(listed)
    yield from lists.repository_badges(listed)
    yield from change_pages.feeds(listed.changes, site)
