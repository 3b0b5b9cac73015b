"""The install snippet for PowerShell, which takes the POSIX one's steps.

It is a script block, so no variable or preference outlives it. It reaches paths through .NET or
-LiteralPath, since cmdlets take the brackets in a folder's name for a pattern.
"""

import re
from textwrap import indent

from skillcat.publish.installers.posix_shell import RAW_ATTRIBUTES, WRONG_ARCHIVE, git_values
from skillcat.publish.installers.snippet import Snippet, as_one_line
from skillcat.skill.agents import SKILLS_FOLDER, Agent

_PREPARE = (
    f"""\
$ErrorActionPreference = 'Stop'
$shared = $skills = "$HOME/{SKILLS_FOLDER}"
if ($Agent) {{ $skills = "$HOME/$Agent" }}
if ($Moved) {{ $skills = $Moved + ($Agent -replace '^[^/]*') }}
"""
    + """\
$target = "$shared/$SKILL"; $link = "$skills/$SKILL"
function Get-Entry($path) { Get-Item -LiteralPath $path -Force -ErrorAction Ignore }
function Add-Folder($path) {
  if ([IO.Directory]::Exists($path)) { return }
  if ($parent = [IO.Path]::GetDirectoryName($path)) { Add-Folder $parent }
  $null = [IO.Directory]::CreateDirectory($path); "Made $path"
}
function Get-Contents($path) {
  $top = (Get-Entry $path).FullName
  Get-ChildItem -LiteralPath $top -Recurse -Force -File | Sort-Object FullName | ForEach-Object {
    $content = if ($_.LinkType) { $_.Target } else { (Get-FileHash -LiteralPath $_.FullName).Hash }
    $_.FullName.Substring($top.Length) + " $content"
  }
}
function Test-Same($one, $other) {
  [IO.Directory]::Exists($other) -and "$(Get-Contents $one)" -ceq "$(Get-Contents $other)"
}

# Work in a scratch folder, which is removed whatever happens.
foreach ($near in $shared, [IO.Path]::GetDirectoryName($shared), $HOME) {
  if ([IO.Directory]::Exists($near)) { break }
}
$scratch = "$near/.skill.$([IO.Path]::GetRandomFileName())"
$new = "$scratch/new"
$null = Add-Folder $new
"""
)
# A junction, unlike a symbolic link, needs no privilege.
_FINISH = """
# Replace nothing: what is there must hold the same files.
foreach ($path in $target, $link) {
  if ((Get-Entry $path) -and -not ((Get-Entry $target) -and (Test-Same $new $path))) {
    throw "$path already exists"
  }
}
$state = if (Get-Entry $target) { 'Already installed' } else { 'Installed' }
if (-not (Get-Entry $skills).LinkType) { Add-Folder $skills }
Add-Folder $shared
if ($state -eq 'Installed') { [IO.Directory]::Move($new, $target) }
try {
  if (-not [IO.Directory]::Exists($link)) {
    if ($env:OS -eq 'Windows_NT') {
      $null = New-Item -ItemType Junction -Path $link -Value $target
    } else {
      $null = [IO.Directory]::CreateSymbolicLink($link, $target)
    }
  }
} catch {
  if ($state -eq 'Installed') { [IO.Directory]::Move($target, $new) }
  throw
}
"$state $target"
if ($link -ne $target) { "Linked from $link" }
"""
_CLEAN_UP = "Remove-Item -LiteralPath $scratch -Recurse -Force"

_FROM_GIT = f"""\
# Fetch that one commit, with no hook, filter or change of line endings.
function Invoke-Git {{
  $plain = '-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor='
  $plain += '-c', 'core.symlinks=true', '-c', 'core.longpaths=true'
  git "--git-dir=$scratch/git" "--work-tree=$new" @plain @args
  if ($LASTEXITCODE) {{ throw 'git failed' }}
}}
Invoke-Git init -q --template= "--object-format=$GIT_DEFAULT_HASH"
$null = Add-Folder "$scratch/git/info"
$raw = '{RAW_ATTRIBUTES}'
[IO.File]::WriteAllText("$scratch/git/info/attributes", $raw)
Invoke-Git remote add '--' origin $REPO
Invoke-Git fetch -q --depth 1 --filter=blob:none origin $COMMIT
Invoke-Git read-tree -u --reset "${{COMMIT}}:$FOLDER"
"""
# By relative paths, since GNU tar takes the drive in C:\ for a host.
_FROM_ARCHIVE = f"""\
# Download the archive, and unpack it only if it has that SHA-256.
[Net.WebClient]::new().DownloadFile($ARCHIVE, "$scratch/archive")
if ((Get-FileHash -LiteralPath "$scratch/archive").Hash -ne $SHA256) {{
  throw '{WRONG_ARCHIVE}'
}}
Push-Location -LiteralPath $new
try {{ tar -xzf ../archive }} finally {{ Pop-Location }}
if ($LASTEXITCODE) {{ throw 'tar failed' }}
"""


def git_snippet(name: str, url: str, commit: str, path: str) -> Snippet:
    return _snippet(git_values(name, url, commit, path), _FROM_GIT)


def archive_snippet(name: str, url: str, sha256: str) -> Snippet:
    return _snippet({"SKILL": name, "ARCHIVE": url, "SHA256": sha256}, _FROM_ARCHIVE)


def agent_suffix(agent: Agent) -> str:
    if agent.user_folder == SKILLS_FOLDER:
        return ""
    return f" {quote(agent.user_folder)}" + (f" $env:{agent.moved_by}" if agent.moved_by else "")


def _snippet(values: dict[str, str], fetch: str) -> Snippet:
    head = "".join(f"${name} = {quote(value)}\n" for name, value in values.items())
    work = f"try {{\n{indent(fetch + _FINISH, '  ')}}} finally {{ {_CLEAN_UP} }}\n"
    script = f"& {{ param($Agent, $Moved)\n{head}\n{_PREPARE}{work}}}"
    return Snippet(as_one_line(script), script)


def quote(text: str) -> str:
    """One printable expression. PowerShell also ends a string at a typographic quote."""
    if text.isprintable():
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    data = text.encode("utf-16-be", "surrogatepass")
    return f"(-join[char[]]@(0x{data.hex(',', 2).replace(',', ',0x')}))"
