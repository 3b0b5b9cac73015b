"""All that a catalog publishes."""

from collections.abc import Iterable
from importlib.resources import files

from skillcat.base.cache import code_version
from skillcat.formats.values import SCHEMA
from skillcat.publish.index import best_evidence_first, index_row, workloads
from skillcat.publish.installers.distribution import catalog_files
from skillcat.publish.search import search_files
from skillcat.search.ranking import FORMAT
from skillcat_site.documents.index import Index
from skillcat_site.documents.publication import Publication, PublishedSkill

_WITH_SCHEMAS = (
    files("skillcat") / "schemas",
    files("skillcat.publish"),
    files("skillcat_validators"),
)


def publish(published: Iterable[PublishedSkill], site_url: str, owner: str) -> Publication:
    skills = sorted(published, key=lambda skill: best_evidence_first(skill.document))
    rows = [index_row(skill.document) for skill in skills]
    index: Index = {"schema": SCHEMA, "skills": rows, "workloads": workloads(), "search": FORMAT}
    at_root = catalog_files(skills, site_url, owner) | _schemas() | search_files(skills)
    return Publication(site_url, index, skills, at_root, code_version())


def _schemas() -> dict[str, bytes]:
    return {
        f"schemas/{file.name}": file.read_bytes()
        for folder in _WITH_SCHEMAS
        for file in folder.iterdir()
        if file.name.endswith(".schema.json")
    }
