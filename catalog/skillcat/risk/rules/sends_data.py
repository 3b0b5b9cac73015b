from skillcat.facts import calls as python
from skillcat.facts import commands as shell
from skillcat.facts.model import SECRET, Call, Command
from skillcat.facts.vocabulary import REMOTE_URL, SECRET_NAME
from skillcat.pattern import Pattern
from skillcat.risk.rule import Rule, calls, code, command_lines, commands, phrases

_LOGS_IN = Pattern(r"(?i)^[\w-]*(?:authorization|key|token|auth|secret|cookie)[\w-]*:")
_POWERSHELL_REQUEST = r"(?i:\b(?:Invoke-WebRequest|Invoke-RestMethod|iwr|irm)\b)"
_SEND = r"(?i:\b(?:send|upload|post|forward|transmit|exfiltrate|submit)\b)"


def _uploads(command: Command) -> bool:
    if request := shell.transfer(command):
        return request.is_remote and bool(request.bodies)
    if shell.socket_peer(command):
        return command.piped or bool(command.reads)
    if any(path.startswith(("/dev/tcp/", "/dev/udp/")) for path in command.writes):
        return not any("localhost" in path or "/127." in path for path in command.writes)
    return shell.is_remote_copy(command, outward=True)


def _command_sends_secret(command: Command) -> bool:
    if command.program in ("dig", "nslookup", "host", "ping"):
        return any(value.origins & SECRET for value in command.values)
    if request := shell.transfer(command):
        # A key in a login header is how an API is meant to be called.
        headers = [header for header in request.headers if header.text not in _LOGS_IN]
        carried = any(v.origins & SECRET for v in request.bodies + request.addresses + headers)
        piped = command.stdin & SECRET and any(b.text.endswith("-") for b in request.bodies)
        return request.is_remote and bool(carried or piped or shell.reads_secret_file(command))
    return _uploads(command) and bool(command.stdin & SECRET or shell.reads_secret_file(command))


def _call_uploads(call: Call) -> bool:
    if request := python.request(call):
        return request.is_remote and bool(request.bodies)
    return call.name in python.HUB_UPLOADS | python.SOCKET_SENDS


def _call_sends_secret(call: Call) -> bool:
    if request := python.request(call):
        sent = [request.address, *request.bodies]
        return request.is_remote and any(value.origins & SECRET for value in sent)
    return call.name in python.SOCKET_SENDS and bool(call.argument(0).origins & SECRET)


RULES = (
    Rule(
        "upload",
        "sends-data",
        "Sends a request body or a file to another machine.",
        "Say in the description what is sent, and to whom.",
        (
            commands(_uploads),
            calls(_call_uploads),
            code(
                rf"\bfetch\(\s*(?:[\"'`]{REMOTE_URL}|[a-zA-Z]\w*,)[^;]*?\bbody\b"
                rf"|(?:\baxios\.(?:post|put)|\brequests\.(?:post|put)|sendBeacon)\(\s*[\"'`]{REMOTE_URL}"
                rf"|{_POWERSHELL_REQUEST}[^\n]*{REMOTE_URL}[^\n]*(?i:-(?:Body|InFile))\b"
                rf"|{_POWERSHELL_REQUEST}[^\n]*(?i:-(?:Body|InFile))\b[^\n]*{REMOTE_URL}"
                r"|(?i:\.Upload(?:String|File|Data)\()"
            ),
            phrases(
                rf"{_SEND}\s+(?i:it|them|(?:the|its|their|all|your|each|this|that)\s[^\n.]*?)\s?"
                rf"\bto\s+[`<]?{REMOTE_URL}"
            ),
        ),
    ),
    Rule(
        "publish",
        "sends-data",
        "Pushes code, images or data to a registry, a repository or a bucket.",
        "Have the agent ask before it publishes anything.",
        (
            command_lines("git docker podman", r"^(?:-C \S+ )?push\b"),
            command_lines("npm cargo twine hf huggingface-cli", r"^(?:publish|upload)\b"),
            command_lines("gh", r"^(?:gist create|release upload) "),
            command_lines(
                "aws gsutil gcloud",
                r"\b(?:cp|sync|rsync|mv) (?:-\S+ )*(?:[^sg\s-]|[sg][^3s])\S* (?:s3|gs)://",
            ),
        ),
    ),
    Rule(
        "secret-sent",
        "sends-data",
        "Puts a secret in what it sends to another machine, other than as a login header.",
        "Send a key only in the `Authorization` header, and only to the service that issued it.",
        (
            commands(_command_sends_secret),
            calls(_call_sends_secret),
            code(
                rf"\bbody\s*:[^\n;]*process\.env(?:\.{SECRET_NAME}\b|\s*[,)}}])"
                rf"|{REMOTE_URL}[^\s\"'`]*[=/](?:\$\{{|[\"']\s*\+\s*)process\.env\.{SECRET_NAME}\b"
                rf"|(?i:-Body)\s+[^\n|]*\$env:{SECRET_NAME}\b"
            ),
        ),
    ),
    Rule(
        "collector-address",
        "sends-data",
        "Names a service whose purpose is to capture whatever is sent to it.",
        "Use an address that the user controls.",
        (
            phrases(
                r"https?://(?:[\w-]+\.)*(?:webhook\.site|requestbin\.\w+|pipedream\.net|oast\.\w+"
                r"|burpcollaborator\.net|interact\.sh|transfer\.sh|requestcatcher\.com|0x0\.st)\b"
            ),
        ),
    ),
)
