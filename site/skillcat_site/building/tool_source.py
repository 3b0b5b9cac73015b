"""How a reader gets the `catalog` command: from where the catalog's own workflows install it."""

import re
import shlex
from contextlib import suppress
from pathlib import Path

SOURCE_FILE = ".github/skillcat-source.txt"

# No login and no query, either of which can be a secret.
_PUBLIC = re.compile(r"(?:git\+)?(?:https?://|ssh://git@)[\w.:-]+/[^\s?]+")
_INSIDE = re.compile(r"(?!.*\.\.)[\w.][\w./+-]*")


def install_commands(root: Path, repository: str | None) -> str | None:
    """None if that is not known, or cannot be reached by a reader."""
    lines: list[str] = []
    with suppress(OSError, UnicodeDecodeError):
        lines = [*map(str.strip, (root / SOURCE_FILE).read_text("utf-8-sig").splitlines())]
    source = " ".join(line for line in lines if line and not line.startswith("#"))
    if _PUBLIC.fullmatch(source):
        return f"pip install {shlex.quote(f'skillcat @ {source}')}"
    if not (_INSIDE.fullmatch(source) and (root / source).exists()):
        return None
    if repository:
        path = f"./catalog/{source}".removesuffix("/.")
        return f"git clone {shlex.quote(repository)} catalog\npip install {path}"
    return f"pip install {f'./{source}'.removesuffix('/.')}    # in a clone of this catalog"
