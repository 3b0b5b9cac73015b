"""The search index that a catalog's site would have, without building the site."""

import json
from collections.abc import Callable
from typing import Any

from skillcat.analysis.report import empty_report
from skillcat.base.terminal import warn, with_progress
from skillcat.publish.index import best_evidence_first
from skillcat.publish.search import PASSAGES, index_of, with_search
from skillcat.publish.site.skill_cache import SkillCache
from skillcat.publish.skill.document import publish_skill
from skillcat.search.ranking import passages_path
from skillcat.skill.omissions import description_of
from skillcat.skill.triggers import triggers_of
from skillcat.store import records, stars
from skillcat.store.catalog import Catalog
from skillcat.store.history import read_history
from skillcat.store.listed_skill import ListedSkill, listed_signature, read_pinned_files, read_runs
from skillcat.store.notices import read_notices
from skillcat_site.documents.publication import PublishedSkill


def searched_skills(catalog: Catalog, site_url: str) -> list[PublishedSkill]:
    """In the site's order. One whose records are broken is left out, with a warning."""
    # Apart from the build's, whose entries also say that a skill was checked.
    cache = SkillCache(catalog, site_url, "searched")
    known = {skill_id: cache.recall(skill_id) for skill_id in catalog.ids()}
    unread = [skill_id for skill_id, skill in known.items() if skill is None]
    for skill_id in with_progress(unread, len(unread), "Reading"):
        try:
            listed = _read_unscored(catalog, skill_id)
        except records.RecordError as error:
            warn(str(error))
            continue
        whole = with_search(listed, publish_skill(listed, site_url))
        passages = {PASSAGES: whole.attachments[PASSAGES]}
        skill = PublishedSkill(whole.document, passages, words=whole.words)
        known[skill_id] = skill
        cache.keep(listed.listing, skill)
    skills = filter(None, known.values())
    return sorted(skills, key=lambda skill: best_evidence_first(skill.document))


def _read_unscored(catalog: Catalog, skill_id: str) -> ListedSkill:
    """The listing has the score, and analysing the files again would take most of the time."""
    listing, report, summary = records.read_listing(catalog, skill_id), None, None
    if skill := read_pinned_files(catalog, listing):
        report = empty_report(skill.folder.as_posix())
        report["description"] = description_of(skill)
        report["triggers"] = triggers_of(skill.frontmatter)
    if repository := stars.github_repository(listing["source"]):
        summary = stars.summarise(stars.read_snapshots(catalog, repository))
    history, runs = read_history(catalog, skill_id), read_runs(catalog, skill_id)
    signature, notices = listed_signature(catalog, listing, None), read_notices(catalog, listing)
    return ListedSkill(listing, history, runs, skill, report, signature, notices, summary)


def unbuilt_files(skills: list[PublishedSkill]) -> Callable[[str], Any]:
    """Gives the JSON that the site would have at a path."""
    index = index_of(skills)
    passages = {passages_path(s.document["id"]): s.attachments[PASSAGES] for s in skills}
    return lambda path: json.loads(passages[path]) if path in passages else index.load(path)
