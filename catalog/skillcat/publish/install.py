"""The one-line install snippet.

Its values are variables of a child `sh`, so the script itself never varies with a skill's text,
and no `exit`, option or trap reaches the user's own shell.
"""

SKILLS_FOLDER = ".agents/skills"

_PREPARE = (
    f'd="$HOME/{SKILLS_FOLDER}"',
    'if [ -e "$d/$SKILL" ] || [ -L "$d/$SKILL" ]',
    'then printf "%s already exists\\n" "$d/$SKILL" >&2',
    "exit 1",
    "fi",
    # In the home folder, so that the last step is a rename and cannot stop half-way.
    't=$(mktemp -d "$HOME/.skill.XXXXXX")',
    'trap "rm -rf \\"\\$t\\"" EXIT',
    'trap "exit 1" HUP INT TERM',
    's="$t/new/$SKILL"',
    'mkdir -p "$s"',
)
_FINISH = ('mkdir -p "$d"', 'mv "$s" "$d/"', 'printf "Installed %s\\n" "$d/$SKILL"')

_FROM_GIT = (
    'export GIT_DIR="$t/git" GIT_INDEX_FILE="$t/index" GIT_WORK_TREE="$s"',
    'g() { git -c core.hooksPath=/dev/null -c core.fsmonitor= -c core.symlinks=true "$@"; }',
    "g init -q --template=",
    'mkdir "$t/git/info"',
    # This file outranks both core.autocrlf and the source's .gitattributes.
    'echo "* -text -filter -ident -working-tree-encoding" >"$t/git/info/attributes"',
    'g remote add -- origin "$REPO"',
    'g fetch -q --depth 1 --filter=blob:none origin "$COMMIT"',
    'g read-tree -u --reset "$COMMIT:$FOLDER"',
)
_FROM_ARCHIVE = (
    'curl -fsSL -o "$t/a" --url "$ARCHIVE"',
    'h=$(sha256sum <"$t/a" 2>/dev/null || shasum -a 256 <"$t/a")',
    '[ "${h%% *}" = "$SHA256" ] || { echo "The archive is not the one that was checked" >&2',
    "exit 1",
    "}",
    'tar -xzf "$t/a" -C "$s"',
)


def git_snippet(name: str, url: str, commit: str, path: str) -> str:
    values = {
        "SKILL": name,
        "REPO": url,
        "COMMIT": commit,
        "FOLDER": "" if path == "." else f"{path}/",
        "GIT_DEFAULT_HASH": "sha256" if len(commit) == 64 else "sha1",
    }
    return _snippet(values, _FROM_GIT)


def archive_snippet(name: str, url: str, sha256: str) -> str:
    return _snippet({"SKILL": name, "ARCHIVE": url, "SHA256": sha256}, _FROM_ARCHIVE)


def _snippet(values: dict[str, str], steps: tuple[str, ...]) -> str:
    assignments = " ".join(f"{name}={quote(value)}" for name, value in values.items())
    return f"{assignments} sh -euc {quote('; '.join((*_PREPARE, *steps, *_FINISH)))}"


def quote(text: str) -> str:
    """One printable shell word, so that pasting it can neither end the line nor hide a part."""
    if text.isprintable():
        return "'" + text.replace("'", "'\\''") + "'"
    if text.endswith("\n"):
        raise ValueError(f"a command substitution would drop the final newline of {text!r}")
    octal = "".join(f"\\{byte:03o}" for byte in text.encode("utf-8", "surrogateescape"))
    return f"\"$(printf '{octal}')\""
