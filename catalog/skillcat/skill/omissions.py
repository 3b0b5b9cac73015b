"""What a SKILL.md leaves out that the specification requires, and what stands in for it."""

import re

from skillcat.skill.frontmatter import misplaced_opening
from skillcat.skill.model import Skill
from skillcat_site.documents.omissions import Omission

# The error that each one draws.
CHECK_OF: dict[Omission, str] = {
    "frontmatter": "no-frontmatter",
    "name": "missing-name",
    "description": "missing-description",
}

_FIELDS: tuple[Omission, ...] = ("name", "description")
_MAX_DESCRIPTION = 1024
_FENCE_OR_COMMENT = re.compile(r"^ *(```|~~~).*?(?:^ *\1|\Z)|<!--.*?(?:-->|\Z)", re.M | re.S)
_HEADING_RULE_OR_TABLE = re.compile(r"^ *(?:#{1,6}(?: .*)?|[-=*_]{3,} *|\|.*)$", re.M)
_LINK = re.compile(r"\[([^][]*)\]\([^()]*\)")


def omissions_of(skill: Skill) -> list[Omission]:
    """Only what is plainly absent. Agents differ on what they make of a malformed frontmatter."""
    if (fields := skill.frontmatter.fields) is not None:
        return [key for key in _FIELDS if key not in fields]
    is_meant_as_one = skill.text.lstrip().startswith("---") or misplaced_opening(skill.text)
    return ["frontmatter"] if skill.text.strip() and not is_meant_as_one else []


def description_of(skill: Skill) -> str | None:
    """Its own, or else the first paragraph of its text."""
    if skill.description or not omissions_of(skill):
        return skill.description
    body = skill.text.split("\n", skill.frontmatter.length)[-1]
    prose = _HEADING_RULE_OR_TABLE.sub("", _FENCE_OR_COMMENT.sub("", body))
    paragraph = re.split(r"\n\s*\n", prose.strip(), maxsplit=1)[0][: 4 * _MAX_DESCRIPTION]
    text = " ".join(_LINK.sub(r"\1", paragraph).split())
    return text[: _MAX_DESCRIPTION - 1] + "…" if len(text) > _MAX_DESCRIPTION else text or None
