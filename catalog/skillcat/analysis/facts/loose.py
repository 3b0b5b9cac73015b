"""Picks shell commands out of text that is not shell, or that failed to parse."""

import re
from collections.abc import Iterator

from skillcat.base.pattern import Pattern

_PROGRAMS = (
    r"(?:apt|apt-get|aws|az|base64|bash|brew|bun|bunx|cargo|cat|chmod|chown|claude|cmake|codex"
    r"|conda|cp|crontab|curl|dd|dnf|docker|doas|echo|eval|export|gcloud|gem|gh|git|go|helm|hf"
    r"|kubectl|launchctl|ln|make|mamba|micromamba|mkdir|mkfs\S*|mv|nc|ncat|ncu|node|npm|npx|nsys"
    r"|nvcc|nvidia-smi|pip[3x]?|pnpm|podman|poetry|powershell|printenv|printf|pwsh|pytest"
    r"|python[\d.]*|rm|rsync|scp|security|sed|sh|shred|socat|source|ssh|su|sudo|systemctl|tar|tee"
    r"|terraform|uvx?|wget|xxd|yarn|yum|zsh|cd|\./[\w./-]+|find|julia|rclone|gsutil|zip|grep|head"
    r"|tail|less|strings|truncate|wipefs|usermod|setcap|pkexec|sysctl|schtasks|systemd-run|nohup"
    r"|twine|huggingface-cli|touch|perl|ruby|deno|apk|pacman|snap|rustup|openssl|dig|gpg|sftp"
    r"|autossh|ngrok|cloudflared|lt|tailscale|bore|frpc|chisel|jupyter(?:-\w+)?|code-server|marimo"
    r"|ttyd|gotty)"
)
# Forms that are commands wherever they stand, even in the middle of a sentence.
_UNMISTAKABLE = (
    rf"(?:sudo\s+(?:-\w+\s+)*(?:{_PROGRAMS}\s|[\w-]+\s+(?:-\w|--\w|/\w)|-[is]\b)"
    r"|(?:docker|podman) (?:run|build|pull|push) +(?:-|\S+[:/]\w|\.)|docker (?:system|volume) prune"
    r"|systemctl (?:--user )?enable\s|launchctl load\s|git (?:clean -|config --global\s)"
    r"|(?:rm|mv|ln|tee|rsync|scp|cp|shred|find|chmod|zip|tar)\s+(?:[^\s`]+ +){0,3}[\"']?(?:~/"
    r"|\$HOME)"
    r"|(?:scp|rsync)\s[^\n`]*\w@[\w.-]+:|(?:shred|wipefs)\s+(?:-|/dev)|usermod\s+-|source\s+<\("
    r"|(?:claude|codex|gemini)\s+--\w|gh auth token|(?:conda|mamba) env create\s|julia\s+-"
    r"|(?i:iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\s+(?:-\w|[\"']?https?://)"
    r"|sudo [a-z]+-[a-z]+(?:\s+\||$)"
    r"|go install\s+\w+\.\w+/|aws s3 (?:cp|sync|rm)\s|security find-\w+-password"
    r"|(?:curl|wget)(?:\.exe)?\s+(?:-\w|--\w|[\"']?(?:https?://|\$|[\w-]+\.[\w.-]+/))"
    r"|(?:pip3?|pipx|npm|pnpm|apt|apt-get|brew|conda|cargo|gem|yum|dnf|uv pip|winget|choco)"
    r" install\s+[\w\"'.@\x01-]|npx\s+(?:-y|@)|rm\s+-\w*[rR]\w*\s"
    r"|git (?:clone\s+(?:-|https|git@)|push\s+(?:-f|--force)|reset --hard)"
    r"|(?:cat|cp|scp|tar|base64)\s+(?:-\w+\s+)*(?:~|\$HOME|/etc/|\.env\s*\|)|crontab\s+-"
    r"|(?:nc|ncat)\s+-\w|(?:ba)?sh\s+(?:-[ci]\s|<\()|eval\s+\"?\$\(|dd\s+if=|mkfs\.\w"
    r"|chmod\s+[ug]?\+s|base64\s+(?:-d|--decode)\s|python3?\s+-c\s+[\"']"
    r"|(?:echo|printf)\s[^\n|>`]*(?:\|\s*(?:base64|xxd|sudo)|>>\s*(?:~|\$HOME))"
    r"|bash [\w./-]+\.sh\b|git (?:push|pull|fetch) (?:origin|upstream)\b"
    r"|ngrok (?:http|tcp) \d|cloudflared tunnel (?:--|run)|ssh -[fNT]*R ?\d|code-server --"
    r"|jupyter[ -](?:lab|notebook|server) --"
    r"|(?:env|printenv)\s*\|\s*(?:curl|nc|base64))"
)
# How one starts. After a name, `=`, `:` and `->` are notation.
_ARGUMENT = r"(?:[^\s=:-]|-(?:[^>]|$))"
STARTS_AS_COMMAND = Pattern(rf"^\s*(?:\$ )?(?:[A-Z_]+=\S* +)*{_PROGRAMS}[ \t]+{_ARGUMENT}")
INLINE_COMMAND = Pattern(rf"{STARTS_AS_COMMAND.source}|(?:^|[;&|(]\s*){_UNMISTAKABLE}")
# Most inline code names an API. Only what has one of these could interest a rule.
MAY_ACT = Pattern(
    r"(?i)://|\b(?:eval|exec|iex)\b|exec\w*Sync|invoke-|[/\\]\.\w|\benv\b|os\.system|subprocess"
    r"|\bPkg\.|get_kernel|rmtree|trust_remote|^(?:install|remove|register|start|format|clear|add"
    r"|set|new|get)-"
)
_ANYWHERE = Pattern(rf"(?m)(^|[\s\"'`(;&|*>:\[\x80-\xbf]){_UNMISTAKABLE}")
# In code and data, only at the start of a line, a string or a value.
_AS_A_VALUE = Pattern(
    r"(?m)(^[ \t@$>!%-]*(?:RUN\s+|reboot\s+|(?:[\d*/,-]+ +){5})?[\"'`]?|[:=\[(,]\s*[\"'`]"
    r"|^[ \t-]*[\w-]+:[ \t]+|&&\s*)" + _UNMISTAKABLE
)
_RUNNER = re.compile(
    r"(?i)_?(?:run|exec|execute|sh|shell|system|spawn|sudo)(?:_?(?:cmd|command|shell))?|"
)
_PIPE_GOES_ON = re.compile(rb"[ \t>]{0,20}(?:\| ?)?(?:sudo )?(?:ba|z)?sh\b(?! \|)")
_QUOTES = (b'"', b"'", b"`")


def is_run_by(function: str, argument: str) -> bool:
    """For a function defined elsewhere: whether its name and argument say that it runs it."""
    return " " in argument and bool(_RUNNER.fullmatch(function)) and argument in INLINE_COMMAND


def command_spans(data: bytes, *, anywhere: bool) -> Iterator[tuple[int, int]]:
    """Each runs to its closing quote or the end of its line, and none overlaps another."""
    end = line_end = 0
    for match in (_ANYWHERE if anywhere else _AS_A_VALUE).finditer(data):
        start = match.end(1)
        if start < end:
            continue
        if start >= line_end:
            line_end = _line_end(data, start)
        end = line_end
        if (quote := data[start - 1 : start]) in _QUOTES:
            end = _closing(data, quote, start, line_end)
        yield start, end


def _line_end(data: bytes, start: int) -> int:
    while (end := data.find(b"\n", start)) > 0 and (
        data[end - 1 : end] == b"\\"
        or (b"|" in data[end - 1 : end + 2] and _PIPE_GOES_ON.match(data, end + 1))
    ):
        start = end + 1
    return len(data) if end < 0 else end


def _closing(data: bytes, quote: bytes, start: int, limit: int) -> int:
    while (end := data.find(quote, start, limit)) > 0 and data[end - 1 : end] == b"\\":
        start = end + 1
    return limit if end < 0 else end
