"""Reads a skill's earlier listings from the catalog's own git log."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress

import yaml

from skillcat.formats.listing import Listing
from skillcat.store import plain_yaml, records
from skillcat.store.catalog import LISTINGS, Catalog

# The newest are read.
_MAX_COMMITS = 1000
_SECONDS = 60


def former_listings(catalog: Catalog, skill_id: str) -> Iterator[Listing]:
    """Oldest first. A catalog that is not in git has none, and a shallow clone has few."""
    path, file = f"./{LISTINGS}/{skill_id}/listing.yaml", records.listing_file(catalog, skill_id)
    commits = _git(catalog, "rev-list", f"--max-count={_MAX_COMMITS}", "HEAD", "--", path).split()
    request = b"".join(b"%s:%s\n" % (commit, path.encode()) for commit in reversed(commits))
    output, at = _git(catalog, "cat-file", "--batch", stdin=request), 0
    while (start := output.find(b"\n", at) + 1) > 0:
        size, at = output[at:start].split()[-1], start
        # Else that commit deleted the listing.
        if size.isdigit():
            at += int(size) + 1
            with suppress(records.RecordError, yaml.YAMLError, UnicodeDecodeError):
                text = output[start : at - 1].decode("utf-8-sig")
                yield records.checked(Listing, plain_yaml.load(text), file)


def _git(catalog: Catalog, *arguments: str, stdin: bytes = b"") -> bytes:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(
            ["git", *arguments],
            cwd=catalog.root,
            input=stdin,
            capture_output=True,
            check=True,
            timeout=_SECONDS,
        ).stdout
    return b""
