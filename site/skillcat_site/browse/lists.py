"""The home page, and the pages of each author, repository and category."""

from collections.abc import Iterator
from typing import NamedTuple

from skillcat_site.browse.facets import FACETS
from skillcat_site.browse.paging import paged
from skillcat_site.browse.rows import Row
from skillcat_site.browse.skill_list import SkillList
from skillcat_site.rendering import badges
from skillcat_site.rendering.pages import Identity, Page
from skillcat_site.rendering.templating import fill_page
from skillcat_site.text import wording
from skillcat_site.text.verdicts import current_run

PAGE_SIZE = 50


class Kind(NamedTuple):
    facet: str
    folder: str
    title: str
    # Comes between "Skills" and a group's name.
    relation: str


KINDS = (
    Kind("category", "categories/", "Categories", "in the category"),
    Kind("author", "authors/", "Authors", "by"),
    Kind("repository", "repositories/", "Repositories", "from"),
)


class Tally(NamedTuple):
    skills: int
    verified: int
    limited: int
    failing: int
    not_run: int
    low_risk: int


class Group(NamedTuple):
    value: str
    title: str
    rows: list[Row]
    tally: Tally


def pages(listed: SkillList, site: Identity) -> Iterator[Page]:
    every = listed.rows
    everything = Group("", "All skills", every, _tally(every))
    facets = [(facet, listed.options[name]) for name, facet in FACETS.items()]
    for pager, shown in paged(every, PAGE_SIZE, "", "browse/"):
        path = pager.path
        template = "group" if path else "home"
        title = f"All skills, page {pager.number}" if path else "Skills"
        values = {"group": everything, "kind": None, "facets": facets, "pager": pager}
        yield fill_page(template, site, path, title, site.description, rows=shown, **values)
    for kind in KINDS:
        groups = []
        for option in listed.options[kind.facet]:
            members = [every[number] for number in option.skills]
            groups.append(group := Group(option.value, option.label, members, _tally(members)))
            yield from _group_pages(kind, group, site)
        about = f"The catalog's skills, by {kind.facet}."
        yield fill_page(
            "groups", site, kind.folder, kind.title, about, kind=kind, kinds=KINDS, groups=groups
        )


def repository_badges(listed: SkillList) -> Iterator[tuple[str, bytes]]:
    for option in listed.options["repository"]:
        members = [listed.skills[number] for number in option.skills]
        yield from badges.repository_files(badges.repository_stem(option.value), members).items()


def _group_pages(kind: Kind, group: Group, site: Identity) -> Iterator[Page]:
    folder = f"{kind.folder}{group.value}/"
    about = f"{wording.count(len(group.rows), 'skill')} {kind.relation} {group.title}."
    badge = f"{badges.repository_stem(group.value)}.svg" if kind.facet == "repository" else None
    for pager, shown in paged(group.rows, PAGE_SIZE, folder, folder):
        title = group.title + f", page {pager.number}" * (pager.number > 1)
        values = {"kind": kind, "group": group, "pager": pager, "rows": shown, "badge": badge}
        yield fill_page("group", site, pager.path, title, about, **values)


def _tally(members: list[Row]) -> Tally:
    skills = [row.skill for row in members]
    runs = [run for skill in skills if (run := current_run(skill))]
    return Tally(
        skills=len(skills),
        verified=sum(run["status"] == "verified" for run in runs),
        limited=sum(bool(run["limited"]) for run in runs),
        failing=sum(run["outcome"] == "fault" for run in runs),
        not_run=sum(skill["kernels"] is None for skill in skills),
        low_risk=sum(skill["band"] == "low" for skill in skills),
    )
