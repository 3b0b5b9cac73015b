"""Where the running skillcat came from, so that workflows install that same one."""

import hashlib
import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname


class Origin(NamedTuple):
    # A URL for pip, or a wheel on this machine; None if it is not known.
    source: str | Path | None
    # Why a runner may fail to install from it.
    doubt: str | None = None


_UNKNOWN = Origin(None, "skillcat cannot tell where it was installed from")


def find_origin() -> Origin:
    try:
        recorded = metadata.distribution("skillcat").read_text("direct_url.json")
        return origin_in(json.loads(recorded)) if recorded else _UNKNOWN
    except (metadata.PackageNotFoundError, ValueError):
        return _UNKNOWN


def origin_in(record: dict[str, Any]) -> Origin:
    """From the record that an installer leaves (PEP 610)."""
    url = record["url"]
    if vcs := record.get("vcs_info"):
        return _address(f"{vcs['vcs']}+{url}", f"@{vcs['commit_id']}", record.get("subdirectory"))
    archive = record.get("archive_info") or {}
    sha256 = archive.get("hashes", {}).get("sha256")
    if not url.startswith("file:"):
        return _address(url, "", record.get("subdirectory"), sha256)
    path = Path(url2pathname(urlsplit(url).path))
    if path.suffix == ".whl" and path.is_file():
        is_same = sha256 in (None, hashlib.sha256(path.read_bytes()).hexdigest())
        return Origin(path) if is_same else _UNKNOWN
    return _upstream_of(path) if (path / ".git").exists() else _UNKNOWN


def _address(url: str, pin: str, subdirectory: str | None, sha256: str | None = None) -> Origin:
    """Without the login or the query, either of which can be a secret."""
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    user = "git@" if login == "git" else ""
    fields = {"sha256": sha256, "subdirectory": subdirectory}
    fragment = "&".join(f"{name}={value}" for name, value in fields.items() if value)
    source = f"{parts.scheme}://{user}{host}{parts.path}{pin}{'#' * bool(fragment)}{fragment}"
    if parts.scheme.endswith("file"):
        return Origin(source, "this skillcat came from a path on this machine")
    if login or parts.query or parts.scheme.endswith("ssh"):
        return Origin(source, "this skillcat's address needs a login, which was not written")
    return Origin(source)


def _upstream_of(clone: Path) -> Origin:
    """A clone's remote, if that has the commit which is checked out."""

    def git(*arguments: str) -> str:
        command = ["git", f"--git-dir={clone / '.git'}", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()

    try:
        url = git("config", "remote.origin.url")
    except FileNotFoundError:
        return _UNKNOWN
    url = re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", url)
    if "://" not in url or not git("for-each-ref", "--contains=HEAD", "refs/remotes/origin"):
        return _UNKNOWN
    return _address(f"git+{url}", f"@{git('rev-parse', 'HEAD')}", None)


def remote_of(folder: Path) -> str:
    """That of the clone which a new catalog is the top of, or nothing."""
    command = ["git", f"--git-dir={folder / '.git'}", "config", "--local", "remote.origin.url"]
    try:
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", errors="replace"
        ).stdout
    except FileNotFoundError:
        return ""
