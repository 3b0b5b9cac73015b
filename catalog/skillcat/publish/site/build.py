"""Checks a catalog, and builds its site."""

from pathlib import Path

from skillcat.base.errors import CatalogError
from skillcat.base.terminal import count, say, warn
from skillcat.formats.report import DiagnosticRecord, Report
from skillcat.publish.publication import publish
from skillcat.publish.search import with_search
from skillcat.publish.site.addresses import normalise_url
from skillcat.publish.site.preview import with_edits
from skillcat.publish.site.skill_cache import SkillCache
from skillcat.publish.skill.document import publish_skill
from skillcat.store.audit import audit
from skillcat.store.catalog import CONFIG_FILE, Catalog
from skillcat_site.building.build import build_site
from skillcat_site.building.errors import SiteError
from skillcat_site.documents.publication import Publication

SITE_FOLDER = Path("build/site")


def checked_publication(
    catalog: Catalog,
    site_url: str,
    *,
    strict: bool = False,
    preview: bool = False,
    kept_in: str = "published",
) -> Publication:
    """`preview` takes the catalog's own skills as they stand, where they are not yet listed so."""
    site_url = normalise_url(site_url)
    # So that what is published is what was checked.
    with catalog.locked():
        skill_cache = SkillCache(catalog, site_url, kept_in)
        # An entry says that the skill had no error, and nothing of its warnings.
        known = {each: None if strict else skill_cache.recall(each) for each in catalog.ids()}
        checked = audit(catalog, [each for each in known if known[each] is None])
        reports, listed_skills = with_edits(catalog, checked) if preview else checked
        _refuse_unsound(catalog, reports, strict)
        sound = {report["id"] for report in checked.reports if report["valid"]}
        for listed in listed_skills:
            skill_id = listed.listing["id"]
            known[skill_id] = skill = with_search(listed, publish_skill(listed, site_url))
            if skill_id in sound:
                skill_cache.keep(listed.listing, skill)
    return publish(filter(None, known.values()), site_url, catalog.owner)


def build_catalog(
    catalog: Catalog, site_url: str, *, strict: bool = False, repo_url: str | None = None
) -> None:
    """`repo_url` is for a catalog whose settings have none."""
    publication = checked_publication(catalog, site_url, strict=strict)
    default = None if catalog.repo_url else repo_url
    target = catalog.root / SITE_FOLDER
    write_site(catalog, publication, target, catalog.cache, strict=strict, repo_url=default)
    if not (catalog.repo_url or repo_url):
        warn(
            "“Get listed” and “Dispute a result” lead nowhere. "
            f"Set repo_url in {CONFIG_FILE} to this catalog's repository."
        )
    skills = count(len(publication.skills), "skill")
    say(f"Built {skills} into {SITE_FOLDER}, for {publication.site_url}")
    tell_what_is_unfetched(publication)


def write_site(
    catalog: Catalog,
    publication: Publication,
    target: Path,
    cache: Path,
    *,
    strict: bool = False,
    repo_url: str | None = None,
) -> None:
    try:
        warnings = build_site(
            publication, catalog.config_file, target, cache, strict=strict, repo_url=repo_url
        )
    except (SiteError, OSError) as error:
        raise CatalogError(f"The site was not built.\n{error}") from None
    for warning in warnings:
        warn(warning)


def tell_what_is_unfetched(publication: Publication) -> None:
    if unfetched := sum(not skill.document["fetched"] for skill in publication.skills):
        say(
            f"The files of {count(unfetched, 'skill')} have not been fetched, so only what "
            "their listings record is shown. Run `catalog sync` to fetch them."
        )
    documents = [skill.document for skill in publication.skills]
    if held := sum(d["fetched"] and d["republishable"] and not d["republished"] for d in documents):
        say(
            f"The text of {count(held, 'skill')} is not shown, because its licence notice has "
            "not been fetched. Run `catalog sync` to fetch it."
        )


def _refuse_unsound(catalog: Catalog, reports: list[Report], strict: bool) -> None:
    problems = [
        f"{report['id']}: {each['file']}:{each['line']}: {each['message']} {each['fix']}"
        for report in reports
        for each in report["diagnostics"]
        if each["severity"] == "error"
        or (strict and each["severity"] == "warning" and _can_fix(catalog, report["path"], each))
    ]
    if problems:
        cause = f"The site was not built: the catalog has {count(len(problems), 'problem')}."
        raise CatalogError("\n".join([cause, *problems]))


def _can_fix(catalog: Catalog, skill_folder: str, diagnostic: DiagnosticRecord) -> bool:
    """Most third-party skills draw a warning that only their author can act on."""
    return "record" in diagnostic or not Path(skill_folder).is_relative_to(catalog.cache)
