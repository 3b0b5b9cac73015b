"""A catalog in a folder, read from its records with no site built."""

from skillcat.base.errors import CatalogError
from skillcat.base.local_site import DEFAULT_PORT, local_url
from skillcat.install.manifest import Contents, Manifest, verify
from skillcat.install.searching import Searchable
from skillcat.install.unpack import from_git
from skillcat.store import records
from skillcat.store.catalog import Catalog
from skillcat.store.listed_skill import read_listed_skill, read_pinned_files
from skillcat_site.documents.index import IndexRow
from skillcat_site.documents.skill import SkillDocument


class LocalCatalog:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.address = str(catalog.root.resolve())
        self._site_url = (catalog.site_url or local_url(DEFAULT_PORT)).rstrip("/") + "/"

    def ids(self) -> list[str]:
        return self._catalog.ids()

    def descriptions(self) -> dict[str, str]:
        from skillcat.publish.site.unbuilt import searched_skills

        skills = searched_skills(self._catalog, self._site_url)
        return {skill.document["id"]: skill.document["description"] for skill in skills}

    def row(self, skill_id: str) -> IndexRow | None:
        from skillcat.publish.index import index_row

        return index_row(self.document(skill_id)) if skill_id in self.ids() else None

    def searchable(self) -> Searchable:
        from skillcat.publish.index import index_row
        from skillcat.publish.site.unbuilt import searched_skills, unbuilt_files

        skills = searched_skills(self._catalog, self._site_url)
        return Searchable([index_row(skill.document) for skill in skills], unbuilt_files(skills))

    def document(self, skill_id: str) -> SkillDocument:
        from skillcat.publish.skill.document import publish_skill

        return publish_skill(read_listed_skill(self._catalog, skill_id), self._site_url).document

    def contents(self, document: SkillDocument, manifest: Manifest) -> Contents:
        listing = records.read_listing(self._catalog, document["id"])
        source, origin = listing["source"], str(self._catalog.files_of(listing))
        if skill := read_pinned_files(self._catalog, listing):
            paths = (path for path, file in skill.files.items() if file.link is None)
            contents: Contents = {path: skill.read_bytes(path) for path in paths}
        elif source["type"] == "git":
            contents, origin = from_git(source, manifest), source["url"]
        else:
            raise CatalogError(
                f"{origin} is missing, or has changed since it was checked. "
                f"Restore it, or run `catalog add {source['path']}` in the catalog."
            )
        verify(manifest, contents, origin)
        return contents
