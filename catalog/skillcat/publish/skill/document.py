"""A skill's skill.json and attachments."""

import re
from collections.abc import Sequence

from skillcat.formats.listing import Source as ListedSource
from skillcat.formats.values import SCHEMA
from skillcat.publish.installers.distribution import distribute
from skillcat.publish.links import Links
from skillcat.publish.notice import is_republished, may_republish
from skillcat.publish.skill.contents import shown_contents
from skillcat.publish.skill.history import history
from skillcat.publish.skill.quotations import Quotations
from skillcat.publish.skill.risk import explain_risk, review
from skillcat.publish.skill.runs import (
    backend_names,
    backends,
    leading_run,
    performance,
    run_history,
)
from skillcat.skill.agents import AGENTS, agents_that_load
from skillcat.skill.model import SKILL_FILE
from skillcat.store.listed_skill import ListedSkill
from skillcat_site.documents.publication import PublishedSkill
from skillcat_site.documents.skill import Repository, SkillDocument, Source
from skillcat_site.text.escape import markdown
from skillcat_site.text.slugs import slug

_DENIAL = re.compile(r"(?:\b(?:not|except|incompatible|unsupported)|n't)\b[^.;]*", re.IGNORECASE)


def publish_skill(listed: ListedSkill, site_url: str) -> PublishedSkill:
    listing, report = listed.listing, listed.report
    source, digest = listing["source"], listing["digest"]
    url, links = f"{site_url}skills/{listing['id']}/", Links(source)
    text = _republishable_text(listed)
    attachments = {SKILL_FILE: _pointer(listed, links) if text is None else text}
    install, notice, downloads = distribute(listed, site_url)
    run = leading_run(listed.runs, digest, links)
    runs = run_history(listed.runs, digest)
    quotations = Quotations(listed)
    # A stale run's lines are those of other files.
    entries = run["examples"] if run and not run["stale"] else []
    for entry in entries:
        entry["heading"] = quotations.heading(entry["file"], entry["line"])
    explanations = report["explanations"] if report else {}
    compatibility = listed.skill.frontmatter.text("compatibility") if listed.skill else None
    document: SkillDocument = {
        "schema": SCHEMA,
        "id": listing["id"],
        "owner": listing["id"].partition("/")[0],
        "name": listing["name"],
        "description": (report and report["description"]) or listing["summary"] or "",
        "score": listing["risk"]["score"],
        "band": listing["risk"]["band"],
        "url": url,
        "summary": listing["summary"],
        "category": listing["category"],
        "license": listing["license"],
        "notice": notice,
        "signature": listed.signature,
        "checked": listing["checked"],
        "category_slug": _category_slug(listing["category"]),
        "tags": listing["tags"],
        "triggers": list(
            dict.fromkeys([*(report["triggers"] if report else ()), *listing["triggers"]])
        ),
        "digest": digest,
        "updated": listed.updated,
        "unavailable": listing.get("unavailable"),
        "stars": listed.stars,
        "fetched": listed.skill is not None,
        "republishable": may_republish(listed),
        "republished": text is not None,
        "source": _source(source, links),
        "repository": _repository(source, links),
        "install": install,
        "risk": explain_risk(listing["risk"], explanations, links, quotations.line),
        "kernels": run,
        "performance": performance(listed.runs, digest),
        "backends": backends(run),
        "backend_names": backend_names(listed.runs),
        "compatibility": compatibility,
        "works_with": _works_with(compatibility, listing.get("omits", [])),
        "agent_names": {agent.id: agent.name for agent in AGENTS},
        "review": review(listing),
        "runs": runs,
        "files": [{**file, "url": links.file(file["path"])} for file in listing["files"]],
        "history": history(listed, links, runs),
    }
    if missing := listing.get("missing"):
        document["missing"] = [{"path": each["path"], "kind": each["kind"]} for each in missing]
    if omits := listing.get("omits"):
        document["omits"] = list(omits)
        document["loaded_by"] = [agent.id for agent in agents_that_load(omits)]
    contents = shown_contents(listed, links)
    return PublishedSkill(document, attachments | downloads, contents, quotations.code(entries))


def _source(source: ListedSource, links: Links) -> Source:
    if source["type"] == "folder":
        # Its path is on the catalog's machine, and means nothing to a reader.
        return {"type": "folder"}
    title = links.repository or source["url"]
    web_url, files_url = links.folder(), links.files_root()
    return {"ref": None, **source, "title": title, "web_url": web_url, "files_url": files_url}


def _repository(source: ListedSource, links: Links) -> Repository | None:
    if source["type"] == "folder":
        return None
    return {"title": links.repository or source["url"], "slug": links.repository_slug()}


def _works_with(compatibility: str | None, omits: Sequence[str] = ()) -> list[str]:
    """That is every agent that loads it, unless the author names some."""
    agents = agents_that_load(omits)
    denials = " ".join(_DENIAL.findall(compatibility or ""))
    denied, named = (
        [agent.id for agent in agents if re.search(rf"\b{agent.name}\b", text, re.IGNORECASE)]
        if text
        else []
        for text in (denials, _DENIAL.sub("", compatibility or ""))
    )
    return named or [agent.id for agent in agents if agent.id not in denied]


def _category_slug(category: str | None) -> str | None:
    words = (category or "").casefold().split()
    return slug("-".join(words)) if words else None


def _republishable_text(listed: ListedSkill) -> bytes | None:
    skill = listed.skill
    if skill and is_republished(listed) and (path := skill.regular_file(skill.skill_file)):
        return skill.read_bytes(path)
    return None


def _pointer(listed: ListedSkill, links: Links) -> bytes:
    listing, source = listed.listing, listed.listing["source"]
    if may_republish(listed):
        cause = "its files or their licence were not fetched when the site was built"
    else:
        cause = "no licence is known that allows republishing it"
    text = f"This is not the SKILL.md of {markdown(listing['id'])}: {cause}.\n"
    if address := links.file(SKILL_FILE):
        text += f"\nRead it at <{address}>.\n"
    elif source["type"] == "git":
        where = f"{source['url']}, commit {source['commit']}, folder {source['path']}"
        text += f"\nRead it in {markdown(where)}\n"
    return text.encode()
