"""The skills, arranged once for every list and for the search index."""

from typing import NamedTuple

from skillcat_site.browse.changes import Change, every_change
from skillcat_site.browse.facets import FACETS, Option
from skillcat_site.browse.rows import Row, make_row
from skillcat_site.documents.index import Workload
from skillcat_site.documents.publication import Publication
from skillcat_site.documents.skill import SkillDocument


class SkillList(NamedTuple):
    skills: list[SkillDocument]
    # In the same order.
    rows: list[Row]
    # By the facet's name.
    options: dict[str, list[Option]]
    workloads: list[Workload]
    changes: list[Change]


def arrange(publication: Publication) -> SkillList:
    skills = [skill.document for skill in publication.skills]
    options = {name: facet.options(skills) for name, facet in FACETS.items()}
    rows = [make_row(skill) for skill in skills]
    return SkillList(skills, rows, options, publication.index["workloads"], every_change(skills))
