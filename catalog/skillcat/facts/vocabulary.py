"""Names, paths and addresses that mean the same in every language."""

from skillcat.pattern import Pattern

SHELLS = frozenset({"sh", "bash", "zsh", "dash", "ksh", "fish", "pwsh", "powershell"})
INTERPRETERS = SHELLS | {"python", "node", "perl", "ruby", "php", "iex", "invoke-expression"}
DOWNLOADERS = frozenset({"curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"})

HOME = r"(?:~|\$\{?HOME\}?|\$env:(?:USERPROFILE|APPDATA)|%(?:USERPROFILE|APPDATA)%|/root|/home/[^/\s]+|/Users/[^/\s]+)"
OUTSIDE = Pattern(
    rf"^(?:{HOME}|/(?:etc|usr|opt|bin|sbin|lib|lib64|boot|srv|sys|proc|Library|System"
    r"|var/(?:lib|log|spool|www|run))|[A-Z]:[\\/](?:Windows|Program Files|Users))(?:[/\\]|$)"
)

CREDENTIAL_PATH = (
    r"(?:\.ssh[/\\]id_[\w*-]+|\bid_(?:rsa|ed25519|ecdsa|dsa)|\.ssh/?\*?|\.aws(?:[/\\]credentials|/?\*?)"
    r"|\.netrc|\.git-credentials|\.npmrc|\.pypirc|\.pgpass|\.docker[/\\]config\.json|\.kube[/\\]config"
    r"|\.config/(?:gcloud[\w/.]*|gh/hosts\.yml)|\.azure/\w*[tT]oken\w*\.json|\.gnupg[\w/.-]*|/etc/shadow"
    r"|huggingface/token|\.claude/\.credentials\.json|\.codex/auth\.json|\.ngc/config"
    r"|Login Data|cookies\.sqlite|logins\.json|Keychains[\w/.-]*|wallet\.dat)"
)
CREDENTIAL_FILE = Pattern(rf"{CREDENTIAL_PATH}$")
DOTENV_FILE = Pattern(r"(?:^|[/@=])\.env(?:\.(?:local|prod|production|secrets?))?$")

SECRET_NAME = (
    r"(?:[A-Z0-9_]*_)?(?:TOKEN|SECRET|PASSWORD|PASSWD|APIKEY|PAT|CREDENTIALS"
    r"|(?:API|ACCESS|SECRET|PRIVATE|NGC|AUTH|SIGNING)_KEY)"
)
_SECRET_VARIABLE = Pattern(rf"^{SECRET_NAME}$")
# A model's special tokens and a paging cursor are no secrets.
_OTHER_TOKEN = Pattern(r"(?:^|_)(?:[BE]OS|PAD|UNK|MASK|PER|MAX|NEXT|PAGE|FIRST|LAST)_TOKEN$")

# RE2 cannot look ahead, so this spells out every start but "localh", "127." and "0.".
REMOTE_URL = (
    r"(?:https?|wss?)://(?:[a-km-zA-Z2-9]|l[^o]|lo[^c]|loc[^a]|loca[^l]|local[^h]|1[^2]|12[^7])"
)
_URL = Pattern(r"^[a-zA-Z]+://")
_LOOPBACK = Pattern(
    r"^(?:[a-z]+://)?(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal)"
    r"(?::[^/@\s]*)?(?:[/?$][^\s]*)?$|^file://"
)
_HOST = Pattern(r"^(?:\$|[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:/|$)|[\w-]+:\d+)")

STARTUP_PATH = (
    r"(?:\.(?:bashrc|bash_profile|bash_login|zshrc|zshenv|zprofile|profile)|config\.fish"
    r"|\.ssh/authorized_keys|\.git/hooks/[\w-]+|/etc/(?:profile(?:\.d/\S*)?|rc\.local|ld\.so\.preload"
    r"|cron\S*|systemd/system/\S*|init\.d/\S*)|\.config/(?:autostart|systemd/user)/\S*"
    r"|Launch(?:Agents|Daemons)/\S*|\$PROFILE"
    rf"|{HOME}/\.(?:claude|codex|cursor|gemini)/(?:settings\.json|config\.toml|[A-Z]+\.md))"
)
STARTUP_FILE = Pattern(rf"(?:^|[/\\~]|\b){STARTUP_PATH}$")

_PRECIOUS = Pattern(
    rf"^(?:/|\*|\.\.|\.git|[A-Z]:\\?|/(?:home|Users|var|mnt|data)|{HOME}(?:/[^$]*)?"
    r"|/(?:etc|usr|bin|sbin|lib|boot|opt|srv|var/lib)(?:/[^$]*)?)[/\\]?\*?$"
)
_DISPOSABLE = Pattern(r"(?i)cache|/tmp|/\.?te?mp|/apt/lists|venv|/build\b|node_modules")


def is_secret_name(name: str) -> bool:
    return name.isupper() and name in _SECRET_VARIABLE and name not in _OTHER_TOKEN


def is_address(word: str) -> bool:
    return word in _URL or word in _HOST or word in _LOOPBACK


def is_loopback(address: str) -> bool:
    return address in _LOOPBACK


def is_precious(path: str) -> bool:
    """Whether deleting it loses more than the skill's own work."""
    return path in _PRECIOUS and (path not in _DISPOSABLE or ".." in path)
