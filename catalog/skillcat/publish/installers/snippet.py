"""A script that needs no installer, both laid out to be read and as one line."""

from functools import lru_cache
from typing import NamedTuple

# After these, both languages go on with the same statement.
_OPENINGS = ("{", "||", " then", " do", "else")


class Snippet(NamedTuple):
    line: str
    script: str


# The POSIX script is the same for every skill.
@lru_cache(maxsize=4)
def as_one_line(script: str) -> str:
    lines = [line for line in map(str.strip, script.splitlines()) if line and line[0] != "#"]
    joined = "".join(line + (" " if line.endswith(_OPENINGS) else "; ") for line in lines)
    return joined.removesuffix("; ")
