"""For each workload, whose kernel is the fastest on one problem, dtype and GPU."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillcat_site.browse.facets import as_title
from skillcat_site.browse.overview import Overview
from skillcat_site.browse.tables import Table, tables_by_workload
from skillcat_site.documents.index import Workload
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.rendering.pages import Identity, Page
from skillcat_site.rendering.templating import fill_page

MAX_ROWS = 100


class Leaderboard(NamedTuple):
    id: str
    title: str
    description: str
    family: str
    # Of its default options.
    dims: Sequence[str]
    tables: list[Table]

    def dims_of(self, table: Table) -> Sequence[str]:
        """Empty where the workload's names may not be those of the table's sizes."""
        same = table.conditions
        return () if same.options or len(same.shape) != len(self.dims) else self.dims

    @property
    def by_gpu(self) -> dict[str, list[Table]]:
        gpus: dict[str, list[Table]] = defaultdict(list)
        for table in self.tables:
            gpus[table.conditions.gpu].append(table)
        return gpus


def pages(skills: list[SkillDocument], workloads: list[Workload], site: Identity) -> Iterator[Page]:
    tables = tables_by_workload(skills)
    known = {workload["id"]: workload for workload in workloads}
    # A run may name a workload that this release lacks, and its skill's page links here.
    runs = [skill["kernels"]["examples"] for skill in skills if skill["kernels"]]
    named = {entry["workload"] for run in runs for entry in run if entry["workload"]}
    leaderboards = [
        _leaderboard(name, known.get(name), tables.get(name, []))
        for name in [*known, *sorted({*named, *tables} - known.keys())]
        if name.isidentifier()
    ]
    families: dict[str, list[Leaderboard]] = defaultdict(list)
    for leaderboard in leaderboards:
        families[leaderboard.family].append(leaderboard)
    overview = Overview(skills, tables)
    about = "Whose kernel should your agent learn from? Each of these was checked, then timed."
    covered = sum(overview.is_covered(each.id) for each in leaderboards)
    values: dict[str, object] = {"overview": overview, "leaderboards": leaderboards}
    yield fill_page(
        "leaderboards",
        site,
        "leaderboards/",
        "Leaderboards",
        about,
        families=families,
        covered=covered,
        **values,
    )
    for leaderboard in leaderboards:
        path, title = f"leaderboards/{leaderboard.id}/", f"{leaderboard.title} leaderboard"
        values |= {"leaderboard": leaderboard, "limit": MAX_ROWS}
        yield fill_page(
            "leaderboard", site, path, title, leaderboard.description or about, **values
        )


def _leaderboard(name: str, workload: Workload | None, tables: list[Table]) -> Leaderboard:
    if workload is None:
        return Leaderboard(name, as_title(name), "", "Other", (), tables)
    title, family = workload["title"], as_title(workload["family"])
    description = workload["description"].replace("`", "")
    return Leaderboard(name, title, description, family, workload["dims"], tables)
