"""Each skill's skill.json and attachments, and the index of them all."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from skillcat.publish import install
from skillcat.publish.archive import ARCHIVE_NAME, pack
from skillcat.publish.licenses import allows_republishing
from skillcat.publish.links import Links
from skillcat.publish.risk import explain_risk
from skillcat.publish.runs import leading_run, performance, run_summary
from skillcat.skill.model import SKILL_FILE
from skillcat.store.dossier import Dossier
from skillcat_site.documents import Publication, PublishedSkill
from skillcat_site.escape import markdown

SCHEMA = 1

_INDEX_KEYS = ("id", "name", "description", "score", "band", "category", "tags", "url")


def publish(dossiers: Iterable[Dossier], site_url: str) -> Publication:
    skills = [_publish_skill(dossier, site_url) for dossier in dossiers]
    skills.sort(key=lambda skill: _best_evidence_first(skill.document))
    rows = [{key: skill.document[key] for key in _INDEX_KEYS} for skill in skills]
    return Publication(site_url, {"schema": SCHEMA, "skills": rows}, skills)


def _best_evidence_first(skill: Mapping[str, Any]) -> tuple[bool, bool, int, str]:
    run = skill["kernels"]
    outcome = run["outcome"] if run and not run["stale"] else "none"
    rank = ("pass", "fault", "none").index(outcome)
    return skill["band"] == "high", skill["performance"] is None, rank, skill["id"].casefold()


def _publish_skill(dossier: Dossier, site_url: str) -> PublishedSkill:
    listing, report = dossier.listing, dossier.report or {}
    source, digest = listing["source"], listing["digest"]
    url, links = f"{site_url}skills/{listing['id']}/", Links(source)
    text = _republishable_text(dossier)
    attachments = {SKILL_FILE: _pointer(listing, links) if text is None else text}
    if source["type"] == "folder" and dossier.skill:
        attachments[ARCHIVE_NAME] = pack(dossier.skill, listing["files"])
    run = leading_run(dossier.runs, digest, links)
    document = {
        "schema": SCHEMA,
        "id": listing["id"],
        "owner": listing["id"].partition("/")[0],
        "name": listing["name"],
        "description": report.get("description") or listing.get("summary") or "",
        "score": listing["risk"]["score"],
        "band": listing["risk"]["band"],
        "url": url,
        **{key: listing.get(key) for key in ("summary", "category", "license", "checked")},
        "tags": listing.get("tags", []),
        "triggers": list(dict.fromkeys([*report.get("triggers", ()), *listing["triggers"]])),
        "digest": digest,
        "fetched": dossier.skill is not None,
        "republished": text is not None,
        "source": _source(source, links),
        "install": _install(listing, url, attachments.get(ARCHIVE_NAME)),
        "risk": explain_risk(listing["risk"], report.get("explanations", {}), links),
        "kernels": run,
        "performance": performance(run),
        "runs": [run_summary(each, digest) for each in dossier.runs],
        "files": [{**file, "url": links.file(file["path"])} for file in listing["files"]],
        "history": _history(dossier.history, links),
    }
    return PublishedSkill(document, attachments)


def _source(source: Mapping[str, Any], links: Links) -> dict[str, Any]:
    if source["type"] == "folder":
        # Its path is on the catalog's machine, and means nothing to a reader.
        return {"type": "folder"}
    title = links.repository or source["url"]
    return {"ref": None, **source, "title": title, "web_url": links.folder()}


def _install(listing: Mapping[str, Any], page_url: str, archive: bytes | None) -> dict[str, Any]:
    name, source = listing["id"].rpartition("/")[2], listing["source"]
    shell, published = None, None
    if source["type"] == "git":
        shell = install.git_snippet(name, source["url"], source["commit"], source["path"])
    elif archive:
        url, sha256 = page_url + ARCHIVE_NAME, hashlib.sha256(archive).hexdigest()
        shell = install.archive_snippet(name, url, sha256)
        published = {"name": ARCHIVE_NAME, "url": url, "sha256": sha256}
    return {"shell": shell, "folder": f"~/{install.SKILLS_FOLDER}/{name}", "archive": published}


def _republishable_text(dossier: Dossier) -> bytes | None:
    skill, listing = dossier.skill, dossier.listing
    allowed = listing["source"]["type"] == "folder" or allows_republishing(listing.get("license"))
    if skill and allowed and (path := skill.regular_file(skill.skill_file)):
        return skill.read_bytes(path)
    return None


def _pointer(listing: Mapping[str, Any], links: Links) -> bytes:
    source = listing["source"]
    if source["type"] == "folder" or allows_republishing(listing.get("license")):
        cause = "its files were not fetched when the site was built"
    else:
        cause = "no licence is known that allows republishing it"
    text = f"This is not the SKILL.md of {markdown(listing['id'])}: {cause}.\n"
    if address := links.file(SKILL_FILE):
        text += f"\nRead it at <{address}>.\n"
    elif source["type"] == "git":
        where = f"{source['url']}, commit {source['commit']}, folder {source['path']}"
        text += f"\nRead it in {markdown(where)}\n"
    return text.encode()


def _history(rows: Sequence[Mapping[str, Any]], links: Links) -> list[dict[str, Any]]:
    """`changed` tells a new version from a new judgement, and is null in the first row."""
    causes = {"files": "digest", "rules": "rules"}
    return [
        {
            **{key: row.get(key) for key in ("date", "commit", "digest", "score", "rules")},
            "changed": before and [name for name, key in causes.items() if row[key] != before[key]],
            "url": links.folder(row["commit"]) if row.get("commit") else None,
        }
        for before, row in zip([None, *rows], rows, strict=False)
    ]
