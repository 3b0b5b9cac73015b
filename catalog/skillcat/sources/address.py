"""What a SOURCE argument names."""

import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from skillcat.base.errors import UsageError
from skillcat.base.github import GITHUB_URL
from skillcat.formats.names import as_id_part
from skillcat.sources.web_urls import GitAddress, as_url, from_web_url

__all__ = ["GitAddress", "clean_path", "name_of", "owner_of", "parse_source"]

_SHORTHAND = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+/?")
_AZURE_HOSTS = ("dev.azure.com", "ssh.dev.azure.com", "vs-ssh.visualstudio.com")
_URL = re.compile(r"(?:https?|ssh|git|file)://\S|[\w.-]+@[\w.-]+:\S")


def parse_source(source: str, *, has_ref: bool) -> GitAddress | Path:
    source = source.strip()
    if _URL.match(url := as_url(source)):
        if re.match(r"https?://[^/]*@|\w+://[^/]*:[^/]*@", url):
            raise UsageError(
                "The URL holds a login, which would be published. "
                "Leave it out, and let git's credential helper supply it."
            )
        if not url.startswith("http"):
            return GitAddress(url.rstrip("/"))
        address = from_web_url(url)
        found = GITHUB_URL.fullmatch(address.url)
        return (
            address._replace(url=f"https://github.com/{found['repository']}") if found else address
        )
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path's own raises on ~nobody
    if path.is_dir():
        is_bare = (path / "HEAD").is_file() and (path / "objects").is_dir()
        return GitAddress(path.resolve().as_uri()) if has_ref or is_bare else path
    if path.is_file() and path.name.lower() == "skill.md":
        return path.parent
    if _SHORTHAND.fullmatch(source) and not path.parent.is_dir():
        return GitAddress(f"https://github.com/{source.rstrip('/').removesuffix('.git')}")
    raise UsageError(f"{source} is not a folder here, a git URL or a GitHub OWNER/REPO.")


def owner_of(url: str) -> str:
    """The part of the path before the repository's name, or else the host."""
    try:
        parts = urlsplit(url if "://" in url else "ssh://" + url.replace(":", "/", 1))
    except ValueError as error:
        raise UsageError(f"{url} is not a valid URL: {error}.") from None
    names = [parts.hostname or "", *unquote(parts.path).strip("/").split("/")[:-1]]
    owner = names[-1]
    # On Azure DevOps, a project stands between the organisation and the repository.
    if names[0] in _AZURE_HOSTS and len(names) > 2:
        owner = names[2] if names[1] == "v3" else names[1]
    elif names[0].endswith(".visualstudio.com"):
        owner = names[0].partition(".")[0]
    elif owner == "_git":
        owner = names[-2]
    return as_id_part(owner) or "git"


def name_of(url: str) -> str:
    """The name that git gives to a clone's folder."""
    path = unquote(url).rstrip("/").removesuffix(".git").rstrip("/")
    return re.split("[/:]", path)[-1]


def clean_path(path: str) -> str:
    """A skill's folder within its source; `.` is the root."""
    parts = [part for part in path.strip().replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts:
        raise UsageError(f"--path {path} leaves the source. Give a folder inside it, without `..`.")
    if parts and parts[-1].lower() == "skill.md":
        parts.pop()
    return "/".join(parts) or "."
