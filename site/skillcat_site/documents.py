"""What the site is built from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Document = Mapping[str, Any]


@dataclass(frozen=True)
class PublishedSkill:
    # Served as skill.json.
    document: Document
    # Served beside the page under these names, byte for byte.
    attachments: Mapping[str, bytes]


@dataclass(frozen=True)
class Publication:
    # Ends with a slash.
    site_url: str
    # Served as index.json.
    index: Document
    skills: list[PublishedSkill]
