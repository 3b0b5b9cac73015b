"""What a SKILL.md may leave out, against the specification, and still be loaded by some agent."""

from typing import Literal

Omission = Literal["frontmatter", "name", "description"]
