"""Command lines for each way to install a skill. A way that cannot install it gives None."""

import re
import shlex

from skillcat.formats.listing import Listing, Source
from skillcat.publish.installers import posix_shell, powershell
from skillcat.publish.installers.marketplace import MARKETPLACE_NAME, can_be_plugin, plugin_name
from skillcat.skill.agents import AGENTS, agents_that_load
from skillcat.skill.files import File, follow
from skillcat.skill.model import SKILL_FILE
from skillcat.store.listed_skill import ListedSkill
from skillcat_site.documents.skill import Download, Method

_GITHUB = re.compile(
    r"(?:https://|ssh://git@|git@)github\.com[:/]([\w-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII
)
# `npx skills` takes a commit and a path on any host in GitLab's form, and adds `.git` to clone.
_OTHER_HOST = re.compile(r"(https://gitlab\.com/[\w./-]+?)(?:\.git)?|(https?://[\w.:/~-]+)\.git")
# Both clients give `#`, `@` and `:` meanings of their own.
_PLAIN_PATH = re.compile(r"[\w.][\w./ +-]*")
# What `npx skills` drops from a checkout, or lets change the other files.
_LOST_BY_NPX = re.compile(r"(?:^|/)(?:metadata\.json$|\.gitattributes$|__py(?:cache|packages)__/)")
_NPX_MAX_FILES, _NPX_MAX_BYTES = 1000, 50 * 2**20
# `npx skills` checks files out with the user's git settings.
_KEEP_LINE_ENDINGS = "GIT_CONFIG_PARAMETERS=\"'core.autocrlf=input'\""
# 128 bits, which nobody can match with other files.
_DIGEST_LENGTH = 32
_SIGNATURE = (".sig", ".asc", ".sigstore", ".sigstore.json")

_SUFFIXES = {
    "shell": {agent.id: posix_shell.agent_suffix(agent) for agent in AGENTS},
    "powershell": {agent.id: powershell.agent_suffix(agent) for agent in AGENTS},
    "npx": {agent.id: f"{' -g' * agent.npx_global} -a {agent.id}" for agent in AGENTS},
    "gh": {agent.id: f" --agent {agent.gh_id} --scope user" for agent in AGENTS if agent.gh_id},
    "claude-plugin": {"claude-code": ""},
    "catalog": {agent.id: f" --agent {agent.id}" for agent in AGENTS},
}


def _method(method_id: str, title: str, note: str, command: str) -> Method:
    agents = _SUFFIXES[method_id]
    return {"id": method_id, "title": title, "note": note, "command": command, "agents": agents}


def narrowed(method: Method, listing: Listing) -> Method:
    """To the agents that load the skill."""
    if "omits" not in listing:
        return method
    loading = {agent.id for agent in agents_that_load(listing["omits"])}
    return method | {
        "agents": {key: end for key, end in method["agents"].items() if key in loading}
    }


def snippets(listing: Listing, archive: Download | None) -> list[Method]:
    name, source = listing["id"].rpartition("/")[2], listing["source"]
    if archive:
        zipped = (name, archive["url"], archive["sha256"])
        posix, windows = posix_shell.archive_snippet(*zipped), powershell.archive_snippet(*zipped)
        needs, pin = ("curl and tar", "tar"), "the archive's SHA-256"
    else:
        pinned = (name, source["url"], source["commit"], source["path"])
        posix, windows = posix_shell.git_snippet(*pinned), powershell.git_snippet(*pinned)
        needs, pin = ("git", "git"), "the full commit"
    return [
        _method(kind, title, f"Needs {tools}, and is pinned by {pin}.", snippet.line)
        | {"script": snippet.script}
        for kind, title, tools, snippet in (
            ("shell", "Shell", needs[0], posix),
            ("powershell", "PowerShell", needs[1], windows),
        )
    ]


def npx(listed: ListedSkill, zipped_at: str | None) -> Method | None:
    """`zipped_at` is the page that has the skill's discovery index, if there is one."""
    listing, skill, files = listed.listing, listed.skill, listed.listing["files"]
    # Like gh, the client finds a skill by its name and description.
    if "omits" in listing:
        return None
    # The client copies or refuses links, and cannot keep a byte-order mark.
    if _has_links(listing) or (skill and skill.read_bytes(skill.skill_file)[:1] == b"\xef"):
        return None
    address = _npx_address(listing["source"])
    if address and not any(_LOST_BY_NPX.search(file["path"]) for file in files):
        note = "Needs Node 22, git and a POSIX shell, and is pinned by the full commit."
        note += " It can replace a skill of the same name."
        note += " The variable before npx only stops git from changing the files' line endings."
        command = f"{_KEEP_LINE_ENDINGS} npx skills add {shlex.quote(address)}"
        return _method("npx", "npx skills", note, command)
    fits = len(files) <= _NPX_MAX_FILES and sum(file["size"] for file in files) <= _NPX_MAX_BYTES
    if not zipped_at or not fits or any("\\" in file["path"] for file in files):
        return None
    loss = ", but drops run bits" * _has_run_bits(listing)
    note = f"Needs Node 22, and checks the zip against the SHA-256 in this site's index{loss}."
    return _method("npx", "npx skills", note, f"npx skills add {shlex.quote(zipped_at)}")


def _npx_address(source: Source) -> str | None:
    if not _is_plain_git(source):
        return None
    path = "" if source["path"] == "." else f"/{source['path']}"
    if found := _GITHUB.fullmatch(source["url"]):
        return f"{found[1]}{path}#{source['commit']}"
    if found := _OTHER_HOST.fullmatch(source["url"]):
        return f"{found[1] or found[2]}/-/tree/{source['commit']}{path}"
    return None


def gh(listing: Listing) -> Method | None:
    source = listing["source"]
    if "omits" in listing:
        return None
    if not _is_plain_git(source) or _has_links(listing) or source["path"] == ".":
        return None
    if not (found := _GITHUB.fullmatch(source["url"])):
        return None
    words = [found[1], f"{source['path']}/{SKILL_FILE}", "--pin", source["commit"]]
    if "/." in f"/{source['path']}":
        words.append("--allow-hidden-dirs")
    note = "Needs GitHub's CLI and is pinned by the full commit, but gh "
    note += "drops run bits and " * _has_run_bits(listing) + f"rewrites {SKILL_FILE}"
    if any(file["path"].endswith(_SIGNATURE) for file in listing["files"]):
        note += ", which breaks this skill's signature."
    else:
        note += " to add its own tracking fields."
    return _method("gh", "gh skill", note, f"gh skill install {shlex.join(words)}")


def claude_plugin(listing: Listing, site_url: str) -> Method | None:
    if not can_be_plugin(listing):
        return None
    words = [plugin_name(listing["id"]), "--marketplace", site_url + MARKETPLACE_NAME]
    note = (
        "Needs Claude Code and git, and is pinned by the full commit in this site's marketplace, "
        "but git's core.autocrlf can change its line endings."
    )
    command = f"claude plugin install {shlex.join(words)}"
    return _method("claude-plugin", "Claude Code plugin", note, command)


def catalog(listing: Listing, site_url: str) -> Method | None:
    if _has_links(listing):
        files = {file["path"]: File(**file) for file in listing["files"]}
        if any(follow(files, path) is None for path in files):
            return None
    note = (
        "Needs skillcat, and is pinned by the digest. It checks every file's SHA-256, "
        "and can update or uninstall the skill later."
    )
    pinned = f"{listing['id']}@{listing['digest'].removeprefix('sha256:')[:_DIGEST_LENGTH]}"
    command = f"catalog install {shlex.join([pinned, '--site', site_url])}"
    return _method("catalog", "catalog", note, command)


def _is_plain_git(source: Source) -> bool:
    return (
        source["type"] == "git"
        and len(source["commit"]) == 40
        and bool(_PLAIN_PATH.fullmatch(source["path"]))
    )


def _has_run_bits(listing: Listing) -> bool:
    return any(file.get("executable") for file in listing["files"])


def _has_links(listing: Listing) -> bool:
    return any("link" in file for file in listing["files"])
