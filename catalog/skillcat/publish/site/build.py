"""Checks a catalog, and builds its site."""

import re
from pathlib import Path
from urllib.parse import quote

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import count, say, warn
from skillcat.formats.report import DiagnosticRecord, Report
from skillcat.publish.publication import publish
from skillcat.publish.search import with_search
from skillcat.publish.site.preview import with_edits
from skillcat.publish.site.skill_cache import SkillCache
from skillcat.publish.skill.document import publish_skill
from skillcat.store.audit import audit
from skillcat.store.catalog import Catalog
from skillcat_site.building.build import build_site
from skillcat_site.building.errors import SiteError
from skillcat_site.documents.publication import Publication

SITE_FOLDER = Path("build/site")

_SITE_URL = re.compile(
    r"(?P<origin>https?://(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d+)?)(?P<path>/[^?#]*)?"
)


def checked_publication(
    catalog: Catalog, site_url: str, *, strict: bool = False, preview: bool = False
) -> Publication:
    """`preview` takes the catalog's own skills as they stand, where they are not yet listed so."""
    site_url = normalise_url(site_url)
    # So that what is published is what was checked.
    with catalog.locked():
        skill_cache = SkillCache(catalog, site_url)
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
    catalog: Catalog, site_url: str, *, strict: bool = False, preview: bool = False
) -> None:
    publication = checked_publication(catalog, site_url, strict=strict, preview=preview)
    target = catalog.root / SITE_FOLDER
    try:
        warnings = build_site(
            publication, catalog.config_file, target, catalog.cache, strict=strict
        )
    except (SiteError, OSError) as error:
        raise CatalogError(f"The site was not built.\n{error}") from None
    for warning in warnings:
        warn(warning)
    skills = count(len(publication.skills), "skill")
    say(f"Built {skills} into {SITE_FOLDER}, for {publication.site_url}")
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


def normalise_url(site_url: str) -> str:
    """With a final slash, and nothing that would end a Markdown link."""
    if not (parts := _SITE_URL.fullmatch(site_url)):
        raise UsageError(
            f"The site URL {site_url!r} is not a plain http or https address. "
            "Give one such as https://example.org/catalog/."
        )
    path = (parts["path"] or "").removesuffix("/index.html")
    return parts["origin"] + quote(path, safe="/%", errors="surrogateescape").rstrip("/") + "/"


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
