import json
from pathlib import Path
from typing import Annotated

import typer

from skillcat.errors import UsageError
from skillcat.store.catalog import CONFIG_FILE, ID_PART, LISTINGS, as_id_part
from skillcat.terminal import say

_CONFIG = """\
site_name: {name}
# MkDocs' default would erase a folder named site.
site_dir: build/site

theme:
  name: material

extra:
  catalog:
    # The first part of the ids of this catalog's own skills.
    owner: {owner}
"""
_GIT_LINES = {
    ".gitignore": ("/.cache/", "/build/", "__pycache__/"),
    # A digest covers exact bytes, so no checkout may convert line endings.
    ".gitattributes": ("/skills/** -text",),
}


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it does not exist.")],
    owner: Annotated[
        str | None,
        typer.Option(help="The OWNER in the ids of your own skills. By default, DIR's name."),
    ] = None,
) -> None:
    """Start an empty catalog."""
    name = folder.resolve().name
    owner = owner or as_id_part(name) or "local"
    if not ID_PART.fullmatch(owner):
        raise UsageError("--owner takes letters, digits, dots, hyphens and underscores.")
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file.")
    if (folder / CONFIG_FILE).exists():
        raise UsageError(f"{folder / CONFIG_FILE} exists already. Choose another folder.")
    for empty in (folder / LISTINGS, folder / "skills"):
        empty.mkdir(parents=True, exist_ok=True)
    for file, lines in _GIT_LINES.items():
        with (folder / file).open("a", encoding="utf-8") as opened:
            opened.write("\n" * (opened.tell() > 0) + "\n".join(lines) + "\n")
    quoted = {"name": json.dumps(name, ensure_ascii=False), "owner": json.dumps(owner)}
    (folder / CONFIG_FILE).write_text(_CONFIG.format(**quoted), encoding="utf-8")
    say(f"Started a catalog in {folder}. There, run `catalog add SOURCE`, then `catalog serve`.")
