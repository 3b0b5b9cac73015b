"""The paths and JSON fields that a site publishes: `python published.py SITE` prints them."""

import json
import sys
from pathlib import Path

# The manual says that these may change in any release.
_FREE = ("assets/", "browse/")


def fields(value, at="$"):
    """Each with the kind of its value. A null may become anything."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield f"{at}.{name}"
            yield from fields(inner, f"{at}.{name}")
    elif isinstance(value, list):
        for inner in value:
            yield from fields(inner, f"{at}[]")
    elif value is not None:
        yield f"{at}: {'number' if type(value) in (int, float) else type(value).__name__}"


def published(site):
    found = {}
    for file in sorted(filter(Path.is_file, site.rglob("*"))):
        if not (path := file.relative_to(site).as_posix()).startswith(_FREE):
            has_fields = file.suffix == ".json" and not path.startswith("schemas/")
            found[path] = sorted({*fields(json.loads(file.read_bytes()))}) if has_fields else []
    return found


if __name__ == "__main__":
    rows = (
        f"{json.dumps(path)}: {json.dumps(names)}"
        for path, names in published(Path(sys.argv[1])).items()
    )
    print("{\n" + ",\n".join(rows) + "\n}")
