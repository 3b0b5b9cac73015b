"""Chooses the skills of a source that `add` lists."""

import posixpath
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from skillcat.base.errors import CatalogError, UsageError
from skillcat.skill.frontmatter import read_frontmatter
from skillcat.skill.model import SKILL_FILE, decode
from skillcat.sources.moves import KEPT_LINES, shared_lines

_NOT_ITS_OWN = {"node_modules", "site-packages", ".cache"}


class Choice(NamedTuple):
    paths: list[str]
    # Each with its reason, as a clause.
    left_out: dict[str, str]


@dataclass(frozen=True)
class Offer:
    """The skills of a repository's commit, or of a folder."""

    source: str
    paths: list[str]
    # Those that the catalog has already, which are never left out.
    listed: Collection[str]
    # Each one's SKILL.md. For a symbolic link, that is its target.
    texts: Callable[[list[str]], Mapping[str, bytes]]
    # Equal for two skills that have the same files.
    content: Callable[[str], Hashable]
    submodules: Collection[str] = ()

    def choose(self, wanted: list[str], *, every: bool) -> Choice:
        groups = {path: self._below(path, every) for path in wanted or ["."]}
        found = list(dict.fromkeys(each for below in groups.values() for each in below))
        named = {path for path, below in groups.items() if path in wanted and path in below}
        named.update(below[0] for below in groups.values() if len(below) == 1 and not every)
        left_out = self.unwanted(found, named)
        for below in groups.values():
            kept = [each for each in below if each not in left_out] or below
            if not every and len(kept) > 1:
                some = ", ".join(kept[:5]) + ", …" * (len(kept) > 5)
                raise UsageError(
                    f"{self.source} holds {len(kept):,} skills ({some}). "
                    "Choose with --path, or pass --all."
                )
        return Choice([each for each in found if each not in left_out], left_out)

    def _below(self, path: str, every: bool) -> list[str]:
        if below := [each for each in self.paths if is_within(each, path)]:
            return [path] if not every and path in below else below
        for module in self.submodules:
            if is_within(path, module) or is_within(module, path):
                raise CatalogError(
                    f"{module} in {self.source} is a git submodule, whose files are not fetched. "
                    "Add its own repository, which .gitmodules names."
                )
        name = path.rpartition("/")[2]
        near = next((each for each in self.paths if each.rpartition("/")[2] == name), None)
        where = "" if path == "." else f" under {path}"
        hint = f" Did you mean --path {near}?" if near else ""
        raise CatalogError(f"{self.source} has no SKILL.md{where}.{hint}")

    def unwanted(self, paths: list[str], named: Collection[str] = ()) -> dict[str, str]:
        """Why each of these should not be listed unless someone names it."""
        kept = {*named, *self.listed}
        if kept.issuperset(paths):
            return {}
        compared = list({*paths, *(each for each in self.paths if each in kept)})
        texts, reasons = self.texts(compared), {}
        originals: dict[str, list[str]] = {}
        for path in sorted(compared, key=lambda each: (each not in kept, *_preference(each))):
            text = texts.get(path, b"")
            frontmatter = read_frontmatter(SKILL_FILE, decode(text))[0]
            name = frontmatter.text("name") or posixpath.basename(path)
            namesakes = originals.setdefault(name, [])
            if path in kept:
                reason = None
            elif (frontmatter.text("metadata", "internal") or "").lower() == "true":
                reason = "its author marks it `metadata.internal`"
            elif folder := next((p for p in path.split("/")[:-1] if p in _NOT_ITS_OWN), None):
                reason = f"it is a copy inside {folder}"
            else:
                reason = self._as_link(path, text) or self._as_copy(path, namesakes, texts)
            if reason:
                reasons[path] = reason
            else:
                namesakes.append(path)
        return {path: reasons[path] for path in paths if path in reasons}

    def _as_link(self, path: str, text: bytes) -> str | None:
        if len(text) > 4096 or not text.endswith(SKILL_FILE.encode()):
            return None
        target = posixpath.dirname(posixpath.normpath(f"{path}/{decode(text)}")) or "."
        return f"it only links to {target}" if target != path and target in self.paths else None

    def _as_copy(self, path: str, namesakes: list[str], texts: Mapping[str, bytes]) -> str | None:
        for other in namesakes:
            if self.content(path) == self.content(other):
                return f"it is a copy of {other}"
            # Tools that copy a skill for each agent often adjust a path or a field in it.
            is_for_agent = _is_for_agent(path) or _is_for_agent(other)
            texts_of_both = texts.get(path, b""), texts.get(other, b"")
            if is_for_agent and shared_lines(*texts_of_both) >= KEPT_LINES:
                return f"it is a copy of {other}, with some changes"
        return None


def is_within(path: str, folder: str) -> bool:
    return folder in (".", path) or path.startswith(f"{folder}/")


def _is_for_agent(path: str) -> bool:
    """Every agent keeps its skills below a hidden folder, such as .claude or .cursor."""
    return any(part.startswith(".") for part in path.split("/")[:-1])


def _preference(path: str) -> tuple[bool, int, str]:
    return _is_for_agent(path), path.count("/"), path
