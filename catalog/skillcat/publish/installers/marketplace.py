"""A Claude Code plugin marketplace, in which each git skill is a plugin pinned by its commit."""

import hashlib
import re
from collections.abc import Iterable
from typing import TypedDict

from skillcat.formats.listing import Listing
from skillcat.formats.names import as_name
from skillcat.publish.installers.marketplace_name import marketplace_name
from skillcat_site.documents.skill import SkillDocument

MARKETPLACE_NAME = "marketplace.json"

_PLAIN_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*/[a-z0-9]+(?:-[a-z0-9]+)*")
# Inert in a skill, and so not scored as running by themselves; in a plugin they would.
_PLUGIN_PARTS = re.compile(
    r"\.claude-plugin/.*|hooks/hooks\.json|monitors/monitors\.json|\.[ml][cs]p\.json"
    r"|settings\.json|bin/.*",
    re.IGNORECASE | re.DOTALL,
)


class Plugin(TypedDict):
    name: str
    description: str
    homepage: str
    source: dict[str, str]
    strict: bool
    skills: list[str]


class Marketplace(TypedDict):
    name: str
    owner: dict[str, str]
    metadata: dict[str, str]
    plugins: list[Plugin]


def can_be_plugin(skill: Listing | SkillDocument) -> bool:
    source = skill["source"]
    return (
        source["type"] == "git"
        and "omits" not in skill
        and len(source["commit"]) == 40
        and source["url"].startswith(("https://", "http://", "git@"))
        and not any(_PLUGIN_PARTS.fullmatch(file["path"]) for file in skill["files"])
    )


def plugin_name(skill_id: str) -> str:
    """Depends on the id alone, and differs for any two that a catalog can hold."""
    if _PLAIN_ID.fullmatch(skill_id.lower()):
        return skill_id.lower().replace("/", "--")
    return f"{as_name(skill_id, None)}-{hashlib.sha256(skill_id.encode()).hexdigest()[:8]}"


def marketplace(skills: Iterable[SkillDocument], site_url: str, name: str) -> Marketplace:
    return {
        "name": marketplace_name(name),
        "owner": {"name": name},
        "metadata": {"description": f"The skills at {site_url}, each at its checked commit."},
        "plugins": [_plugin(skill) for skill in skills if can_be_plugin(skill)],
    }


def _plugin(skill: SkillDocument) -> Plugin:
    source = skill["source"]
    place = {"source": "git-subdir", "path": source["path"]}
    return {
        "name": plugin_name(skill["id"]),
        "description": skill["summary"] or skill["description"],
        "homepage": skill["url"],
        "source": {
            **({"source": "url"} if source["path"] == "." else place),
            "url": source["url"],
            "sha": source["commit"],
        },
        # The folder has no plugin manifest: this entry stands for one.
        "strict": False,
        "skills": ["./"],
    }
