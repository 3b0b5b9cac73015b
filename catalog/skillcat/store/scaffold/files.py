"""What each file of a new catalog holds."""

import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from skillcat.store.scaffold.origin import Origin
from skillcat_site.building.tool_source import SOURCE_FILE as SOURCE_FILE
from skillcat_site.text.escape import markdown

HOOKS = b'''\
"""Lets plain `mkdocs build` make the catalog's site."""

from skillcat.hook import *  # noqa: F403
'''
GIT_LINES = {
    ".gitignore": ("/.cache/", "/build/", "__pycache__/", "/.venv/", ".*.partial"),
    # A digest covers exact bytes, so no checkout may convert line endings.
    ".gitattributes": ("/skills/** -text", "/catalog/** -text"),
}

_TEMPLATES = Path(__file__).parent / "github"
_SOURCE_HEADING = """\
# Where the workflows install skillcat from, on one line, in one of these forms:
#   git+https://HOST/PATH@COMMIT
#   https://HOST/PATH/skillcat-VERSION-py3-none-any.whl
#   a wheel's path in this repository
# Never the name alone: that name on PyPI is not this project's. Write no password here.
"""
_CONFIG = """\
site_name: {name}
{site_url}
# Where people send listings and disputes.
{repo_url}
# MkDocs' default would erase a folder named site.
site_dir: build/site

theme:
  name: material
{logo}

hooks:
  - {hooks}

extra:
  catalog:
    # The first part of the ids of this catalog's own skills.
    owner: {owner}
"""
_README = """\
# {name}

A catalog of Agent Skills, with evidence of what each can do to your machine and how its kernels
run. It is kept with skillcat's `catalog` command. To get that, `pip install` the source named in
`{source}`.

```sh
catalog new my-skill --backend triton    # start a skill in skills/
catalog add skills/my-skill              # list it; or a git URL, or OWNER/REPO
catalog bench                            # run its kernels, given a GPU
catalog serve                            # see the site
```

To publish it, push this folder to GitHub, and in the repository's settings:

1. Under Pages, set the source to GitHub Actions.
2. Under Actions, General, allow GitHub Actions to create pull requests, and require approval for
   all external contributors.
3. For GPU runs, add a self-hosted runner, and put its label in the variable `GPU_RUNNER`.
"""


@dataclass(frozen=True)
class Identity:
    name: str
    owner: str
    site_url: str | None
    # Its path within docs/.
    logo: str | None
    repo_url: str | None = None


def config(identity: Identity, hooks_file: str) -> bytes:
    url, logo, repository = identity.site_url, identity.logo, identity.repo_url
    return _CONFIG.format(
        name=_quoted(identity.name),
        owner=_quoted(identity.owner),
        site_url=f"site_url: {_quoted(url)}" if url else "# site_url: https://example.org/catalog/",
        repo_url=f"repo_url: {_quoted(repository)}"
        if repository
        else "# repo_url: https://github.com/OWNER/REPO",
        logo=f"  logo: {logo}" if logo else "  # logo: a-file-in-docs.svg",
        hooks=hooks_file,
    ).encode()


def readme(identity: Identity) -> bytes:
    return _README.format(name=markdown(identity.name), source=SOURCE_FILE).encode()


def workflows() -> dict[str, bytes]:
    return {
        f".github/{file.relative_to(_TEMPLATES).as_posix()}": file.read_bytes()
        for file in sorted(_TEMPLATES.rglob("*.yml"))
    }


def source_files(origin: Origin) -> dict[str, bytes]:
    """No runner can reach a wheel on this machine, so the catalog carries it."""
    files, source = {}, origin.source
    if isinstance(source, Path):
        wheel, source = source, f".github/{source.name}"
        files[source] = wheel.read_bytes()
    return {**files, SOURCE_FILE: (_SOURCE_HEADING + (f"{source}\n" if source else "")).encode()}


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).strip()
