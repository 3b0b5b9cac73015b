from collections.abc import Iterator
from itertools import pairwise

from skillcat.analysis.facts.calls import HUB_DOWNLOADS, HUB_LOADERS, HUB_UPLOADS, request
from skillcat.analysis.facts.commands import is_remote_copy, socket_peer, transfer
from skillcat.analysis.facts.model import Call, Facts, Place
from skillcat.analysis.facts.vocabulary import REMOTE_URL
from skillcat.analysis.risk.rule import (
    Rule,
    calls,
    calls_to,
    code,
    command_lines,
    commands,
)
from skillcat.analysis.risk.wording import CLAUSE, WORDS, orders, phrases
from skillcat.base.pattern import Pattern

_PULLS = Pattern(
    r"^(?:(?:container |buildx |image )?(?:run|build|create) \S|compose (?:.* )?(?:up|build|run)\b)"
)
_STAYS_LOCAL = Pattern(r"--pull[ =]never| localhost[/:]\S*\w[:/]|--help")
# The noun, as in "For details and download see URL".
_A_DOWNLOAD = r"(?i)\band download,? (?:see|is|are|links?|for (?:[\w-]+ ){1,4}(?:is|are))\b"
_REPOSITORY = Pattern(r"^\w[\w-]*/\w[\w.-]*$")


def _web_grants(facts: Facts) -> Iterator[Place]:
    tools = ("webfetch", "websearch", "web_fetch", "web_search")
    return (place for place, tool in facts.grants if tool.lower().startswith(tools))


def _container_images(facts: Facts) -> Iterator[Place]:
    """Running an image pulls it, and building one pulls its base, unless it was built here."""
    used = [c for name in ("docker", "podman", "nerdctl") for c in facts.by_program.get(name, ())]
    built = {
        tag
        for c in used
        for flag, tag in pairwise(c.args)
        if flag in ("-t", "--tag") and "build" in c.args[:2]
    }
    for command in used:
        line = " ".join(command.args)
        is_local = "build" not in command.args[:2] and not built.isdisjoint(command.args)
        if line in _PULLS and line not in _STAYS_LOCAL and not is_local:
            yield command.place


def _names_a_repository(call: Call) -> bool:
    is_offline = call.argument(99, "local_files_only").text == "True"
    return call.argument(0).text in _REPOSITORY and not is_offline


RULES = (
    Rule(
        "network-command",
        "uses-network",
        "Runs a command that connects to another machine. Loopback addresses do not count.",
        "Bundle what is fetched, or pin it by version and checksum.",
        (
            commands(lambda command: (found := transfer(command)) and found.is_remote),
            commands(lambda command: socket_peer(command) or is_remote_copy(command)),
            command_lines("git", r"^(?:-C \S+ )?(?:clone|fetch|pull|push|ls-remote|lfs pull)\b"),
            command_lines("ssh sftp ftp", r"(?:^| )[^-\s]"),
            command_lines("docker podman", r"^(?:compose )?(?:pull|push|login)\b"),
            _container_images,
            command_lines("apptainer singularity enroot", r"\b(?:docker|library|oras)://"),
            command_lines("pip uv fetchcontent", r"\binstall .*\b(?:https?|git\+ssh)://"),
            command_lines("git", r"^submodule update"),
            orders(rf"(?:download|fetch|clone|retrieve)\b{WORDS}", REMOTE_URL, unless=_A_DOWNLOAD),
            orders(rf"(?:下载|获取|抓取|克隆|拉取){CLAUSE}", REMOTE_URL),
            phrases(rf"从\s*`?{REMOTE_URL}{CLAUSE}(?:下载|获取|拉取)"),
            command_lines("gh", r"^(?:api|pr|issue|repo|release|run|gist|workflow) "),
            command_lines("hf huggingface-cli ngc kaggle", r"\b(?:download|upload)"),
            command_lines("aws gsutil gcloud rclone", r"\b(?:s3|gs)://|^(?:copy|sync) "),
        ),
    ),
    Rule(
        "network-call",
        "uses-network",
        "Connects to another machine from code. Loopback addresses do not count.",
        "Bundle what is fetched, or pin it by version and checksum.",
        (
            calls(lambda call: (found := request(call)) and found.is_remote),
            calls_to(HUB_DOWNLOADS | HUB_UPLOADS),
            calls_to(HUB_LOADERS, _names_a_repository),
            code(
                r"(?:\bfetch|\baxios(?:\.\w+)?|\bhttps?\.(?:get|request)|new WebSocket|sendBeacon"
                rf"|\brequests\.\w+|\burlopen)\(\s*(?:[\"'`]{REMOTE_URL}|[a-zA-Z]\w*[,)])"
                r"|(?i:\b(?:Invoke-WebRequest|Invoke-RestMethod|iwr|irm|Start-BitsTransfer)\s+"
                rf"(?:-\w+\s+(?:\w+\s+)?)*[\"']?(?:{REMOTE_URL}|\$)"
                r"|\.Download(?:String|File|Data)\()"
            ),
        ),
    ),
    Rule(
        "web-grant",
        "uses-network",
        "Pre-approves a web tool, so the agent may fetch pages without asking.",
        "Limit it to a domain, or remove it.",
        (_web_grants,),
    ),
)
