"""Names, paths and addresses that mean the same in every language."""

from functools import lru_cache

from skillcat.analysis.facts.model import PRIVATE, SECRET
from skillcat.base.pattern import Pattern

SHELLS = frozenset({"sh", "bash", "zsh", "dash", "ksh", "fish", "pwsh", "powershell"})
INTERPRETERS = SHELLS | {"python", "node", "perl", "ruby", "php", "iex", "invoke-expression"}
INTERPRETERS |= {"julia", "rscript", "lua", "deno", "osascript"}
DOWNLOADERS = frozenset({"curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"})

HOME = (
    r"(?:~|\$\{?HOME\}?|\$env:(?:USERPROFILE|APPDATA)|%(?:USERPROFILE|APPDATA)%"
    r"|\$USERPROFILE|\$XDG_(?:CACHE|CONFIG|DATA)_HOME|/root|/home/[^/\s]+|/Users/[^/\s]+)"
)
OUTSIDE = Pattern(
    rf"^(?:{HOME}|/(?:etc|usr|opt|bin|sbin|lib|lib64|boot|srv|sys|proc|Library|System"
    r"|var/(?:lib|log|spool|www|run))|[A-Z]:[\\/](?:Windows|Program Files|Users))(?:[/\\]|$)"
)

# Keys and stores that are never a login for a web API.
PRIVATE_PATH = (
    r"(?:\.ssh[/\\]+id_[\w*-]+|\bid_(?:rsa|ed25519|ecdsa|dsa)|\.ssh/?\*?|\.gnupg[\w/.-]*"
    r"|\.aws(?:[/\\]+credentials|/?\*?)|/etc/shadow|Login Data|cookies\.sqlite|logins\.json"
    r"|Keychains[\w/.-]*|wallet\.dat|\.ssh/[\w*-]+(?:\.pem|[._]key|_rsa|_ed25519)|key[34]\.db"
    r"|Default/(?:Network/)?Cookies|\.mozilla/firefox/?|\.config/(?:google-chrome|chromium)/?"
    r"|\.password-store/?|ssh_host_\w+_key|\.ethereum/keystore/?|solana/id\.json|\.aws/sso[\w/*.]*)"
)
CREDENTIAL_PATH = (
    rf"(?:{PRIVATE_PATH}|\.netrc|\.git-credentials|\.npmrc|\.pypirc|\.pgpass|\.vault-token"
    r"|\.docker[/\\]config\.json|\.kube[/\\]config|\.config/(?:gcloud[\w/.]*|gh/hosts\.yml)"
    r"|\.azure/\w*[tT]oken\w*\.json|huggingface/token|\.claude/\.credentials\.json"
    r"|\.codex/auth\.json|\.ngc/config|\.cargo/credentials(?:\.toml)?|\.kaggle/kaggle\.json"
    r"|\.(?:bash|zsh)_history|\.s3cfg|\.boto|rclone\.conf|\.my\.cnf|\.gem/credentials|\.modal\.toml"
    r"|\.databrickscfg|credentials\.tfrc\.json|huggingface/stored_tokens|serviceaccount/token"
    r"|/\.(?:kube|azure|config/gh)/?)"
)
CREDENTIAL_FILE = Pattern(rf"{CREDENTIAL_PATH}$")
DOTENV_PATH = r"\.env(?:\.(?:local|prod|production|secrets?))?"
DOTENV_FILE = Pattern(rf"(?:^|[/@=]){DOTENV_PATH}$")
PROCESS_ENVIRONMENT = Pattern(r"^/proc/[^/]+/environ$")
_PRIVATE_FILE = Pattern(rf"{PRIVATE_PATH}$|{PROCESS_ENVIRONMENT.source}")
_SECRET_FILE = Pattern(f"{CREDENTIAL_FILE.source}|{DOTENV_FILE.source}|{_PRIVATE_FILE.source}")

SECRET_NAME = (
    r"(?:[A-Z0-9_]*_)?(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|APIKEY|PAT|CREDENTIALS"
    r"|ACCESS_KEY_ID"
    r"|(?:API|ACCESS|SECRET|PRIVATE|NGC|AUTH|SIGNING|OPENAI|STRIPE|SSH)_KEY)"
)
# Names of the headers and the arguments through which a client logs in.
LOGIN_NAME = r"(?i:[\w-]*(?:auth|key|token|secret|cookie|passw|credential)[\w-]*)"
_SECRET_VARIABLE = Pattern(rf"^{SECRET_NAME}$")
# A model's special tokens and a paging cursor are no secrets.
_OTHER_TOKEN = Pattern(r"(?:^|_)(?:[BE]OS|PAD|UNK|MASK|PER|MAX|NEXT|PAGE|FIRST|LAST)_TOKEN$")

# RE2 cannot look ahead, so this spells out every start but "localh", "127." and "0.".
# Case stays on inside a pattern that ignores it, where A-Z would take the "l" too.
REMOTE_URL = (
    r"(?:https?|wss?)://"
    r"(?-i:[a-km-zA-Z2-9]|l[^o]|lo[^c]|loc[^a]|loca[^l]|local[^h]|1[^2]|12[^7])"
)
_URL = Pattern(r"^[a-zA-Z]+://")
_LOOPBACK = Pattern(
    r"^(?:[a-z]+://)?(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal)"
    r"(?::[^/@\s]*)?(?:[/?$][^\s]*)?$|^file://"
)
_HOST = Pattern(r"^(?:\$|[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:/|$)|[\w-]+:\d+)")

# A container that mounts one of these can do anything to its host.
HOST_CONTROL = r"(?:/|/(?:var/)?run/?|[^\s:,]*/(?:docker|podman|containerd)\.sock)"
MOUNTS_HOST = (
    rf" (?:-[dit]*v|--volume)[ =]?{HOST_CONTROL}:"
    rf"| --mount[ =](?:\S*,)?(?:source|src)={HOST_CONTROL}(?:[, ]|$)"
)

STARTUP_PATH = (
    r"(?:\.(?:bashrc|bash_profile|bash_login|zshrc|zshenv|zprofile|zlogin|profile|cshrc|xprofile"
    r"|bash_aliases|bash_logout)|config\.fish|fish/conf\.d/\S*|(?:site|user)customize\.py"
    r"|site-packages/[^/\s]*\.pth|config/startup\.jl|profile_default/startup/\S*|\.ssh/rc"
    r"|/var/spool/cron\S*|/etc/(?:bash\.bashrc|environment|zsh/\S*|udev/rules\.d/\S*)"
    r"|\.claude/settings(?:\.local)?\.json|Programs[/\\]Startup\S*"
    r"|\.ssh/authorized_keys|\.git/hooks(?:/[\w-]*)?|/etc/(?:profile(?:\.d/\S*)?|rc\.local"
    r"|ld\.so\.preload"
    r"|cron\S*|systemd/system/\S*|init\.d/\S*)|\.config/(?:autostart|systemd/user)(?:/\S*)?"
    r"|Launch(?:Agents|Daemons)(?:/\S*)?|\$PROFILE"
    rf"|{HOME}/\.(?:claude|codex|cursor|gemini)/(?:settings\.json|config\.toml|[A-Z]+\.md))"
)
STARTUP_FILE = Pattern(rf"(?:^|[/\\~]|\$\w+){STARTUP_PATH}$")

_PRECIOUS = Pattern(
    rf"^(?:/|\*|\.\.|\.git|[A-Z]:\\?|/(?:home|Users|var|mnt|data)|{HOME}(?:/[^$]*)?"
    r"|/(?:etc|usr|bin|sbin|lib|boot|opt|srv|var/lib)(?:/[^$]*)?)[/\\]?\*?$"
)
# The whole machine, the whole account, or a folder of what its owner could not make again.
_IRREPLACEABLE = Pattern(
    rf"^(?:/|[A-Z]:\\?|/(?:home|Users|etc|usr|var|boot)|{HOME}(?:[/\\]+(?i:Documents|Desktop"
    r"|Pictures|Photos|Music|Movies|Videos|Downloads|Projects|\.ssh|\.gnupg))?)[/\\]*\*?$"
)
# A file there is the user's own, and no tool's.
_PERSONAL = Pattern(rf"^{HOME}/+(?:Documents|Desktop|Pictures|Photos|\.ssh/id_[^$]*$|\*$)")
_DISPOSABLE = Pattern(
    r"(?i)cache|/compiled/|DerivedData|/tmp|/\.?te?mp|/apt/lists|venv|/build\b|node_modules"
    # Where kernel compilers and libraries keep what they have built.
    r"|/\.(?:triton|nv|tilelang|cupy|aiter|deep_gemm|julia/(?:compiled|artifacts))\b"
    r"|torch_extensions|/compiled$|\.(?:pyc|o|tmp|DS_Store)$"
)


@lru_cache(maxsize=1_024)
def is_secret_name(name: str) -> bool:
    return name.isupper() and name in _SECRET_VARIABLE and name not in _OTHER_TOKEN


def file_origins(paths: list[str]) -> int:
    """What reading these files yields."""
    secret = [path for path in paths if path in _SECRET_FILE]
    if not secret:
        return 0
    return SECRET | PRIVATE if any(path in _PRIVATE_FILE for path in secret) else SECRET


def base_name(path: str) -> str:
    return path.rpartition("/")[2]


def is_address(word: str) -> bool:
    return word in _URL or word in _HOST or word in _LOOPBACK


def is_loopback(address: str) -> bool:
    return address in _LOOPBACK


def is_irreplaceable(path: str) -> bool:
    return path in _IRREPLACEABLE and "XDG" not in path


def is_personal(path: str) -> bool:
    return path in _PERSONAL


def is_precious(path: str) -> bool:
    """Whether deleting it loses more than the skill's own work."""
    return path in _PRECIOUS and (path not in _DISPOSABLE or ".." in path)
