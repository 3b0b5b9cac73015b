"""The install snippet for POSIX shells.

Its values are variables of a child `sh`, so the script itself never varies with a skill's text,
and no `exit`, option or trap reaches the user's own shell. An agent's folder is an argument.
"""

from skillcat.publish.installers.snippet import Snippet, as_one_line
from skillcat.skill.agents import SKILLS_FOLDER, Agent

# These outrank both core.autocrlf and the source's .gitattributes.
RAW_ATTRIBUTES = "* -text -filter -ident -working-tree-encoding"
WRONG_ARCHIVE = "The archive is not the one that was checked"

# The script stands between single quotes, so it holds none. The scratch folder is on the disk that
# links lead to, so that the last step is a rename and cannot stop half-way.
_PREPARE = rf"""
shared="$HOME/{SKILLS_FOLDER}"
agent="$HOME/${{1-{SKILLS_FOLDER}}}"
[ -z "${{2-}}" ] || agent="$2/${{1#*/}}"
folder="$shared/$SKILL" link="$agent/$SKILL"
say() {{ printf "%s\n" "$*"; }}
fail() {{ say "$1" >&2; exit 1; }}
taken() {{ [ -e "$1" ] || [ -L "$1" ]; }}
create() {{
  [ -d "$1" ] || {{ create "$(dirname "$1")"; mkdir "$1"; say "Made $1"; }}
}}
if taken "$link" && ! [ "$link" -ef "$folder" ]; then
  fail "$link already exists"
fi
# Work in a scratch folder, which is removed whatever happens.
for near in "$shared/.." "${{shared%/*}}" "$HOME"; do
  [ ! -w "$near" ] || break
done
scratch=$(mktemp -d "$near/.skill.XXXXXX")
new="$scratch/new/$SKILL"
trap "rm -rf \"\$scratch\"" EXIT
trap "exit 1" HUP INT TERM
mkdir -p "$new"
"""
# The link is there already if the agent's folder is, or links to, the shared one.
_FINISH = """
# Replace nothing: a folder that is there must hold the same files.
if taken "$folder"; then
  diff -r "$new" "$folder" >/dev/null 2>&1 ||
    fail "$folder already exists, with other files"
  state="Already installed"
else
  state="Installed"
fi
[ -L "$agent" ] || create "$agent"
create "$shared"
taken "$folder" || mv "$new" "$shared/"
if ! [ -e "$link" ] && ! ln -s "$folder" "$agent/"; then
  [ -e "$new" ] || mv "$folder" "$new"
  exit 1
fi
say "$state $folder"
[ "$link" = "$folder" ] || say "Linked from $link"
"""

_FROM_GIT = f"""
# Fetch that one commit, with no hook, filter or change of line endings.
export GIT_DIR="$scratch/git" GIT_INDEX_FILE="$scratch/index"
export GIT_WORK_TREE="$new"
plain_git() {{
  git -c core.hooksPath=/dev/null -c core.fsmonitor= -c core.symlinks=true "$@"
}}
plain_git init -q --template=
mkdir "$GIT_DIR/info"
echo "{RAW_ATTRIBUTES}" >"$GIT_DIR/info/attributes"
plain_git remote add -- origin "$REPO"
plain_git fetch -q --depth 1 --filter=blob:none origin "$COMMIT"
plain_git read-tree -u --reset "$COMMIT:$FOLDER"
"""
# GNU tar would read backslashes in a folder given to -C as escapes.
_FROM_ARCHIVE = f"""
# Download the archive, and unpack it only if it has that SHA-256.
file="$scratch/archive"
curl -fsSL -o "$file" --url "$ARCHIVE"
sum=$(sha256sum <"$file" 2>/dev/null || shasum -a 256 <"$file")
[ "${{sum%% *}}" = "$SHA256" ] ||
  fail "{WRONG_ARCHIVE}"
(cd -P "$new" && tar -xzf -) <"$file"
"""


def git_values(name: str, url: str, commit: str, path: str) -> dict[str, str]:
    return {
        "SKILL": name,
        "REPO": url,
        "COMMIT": commit,
        "FOLDER": "" if path == "." else f"{path}/",
        "GIT_DEFAULT_HASH": "sha256" if len(commit) == 64 else "sha1",
    }


def git_snippet(name: str, url: str, commit: str, path: str) -> Snippet:
    return _snippet(git_values(name, url, commit, path), _FROM_GIT)


def archive_snippet(name: str, url: str, sha256: str) -> Snippet:
    return _snippet({"SKILL": name, "ARCHIVE": url, "SHA256": sha256}, _FROM_ARCHIVE)


def agent_suffix(agent: Agent) -> str:
    if agent.user_folder == SKILLS_FOLDER:
        return ""
    moved = f' "${{{agent.moved_by}-}}"' if agent.moved_by else ""
    return f" sh {quote(agent.user_folder)}{moved}"


def _snippet(values: dict[str, str], fetch: str) -> Snippet:
    assignments = [f"{name}={quote(value)}" for name, value in values.items()]
    script = _PREPARE + fetch + _FINISH
    line = " ".join([*assignments, f"sh -euc '{as_one_line(script)}'"])
    return Snippet(line, " \\\n".join([*assignments, f"sh -euc '{script}'"]))


def quote(text: str) -> str:
    """One printable shell word, so that pasting it can neither end the line nor hide a part."""
    if text.isprintable():
        return "'" + text.replace("'", "'\\''") + "'"
    if text.endswith("\n"):
        raise ValueError(f"a command substitution would drop the final newline of {text!r}")
    octal = "".join(f"\\{byte:03o}" for byte in text.encode("utf-8", "surrogateescape"))
    return f"\"$(printf '{octal}')\""
