"""The licence and NOTICE files that cover a skill: its own, or the nearest above its folder."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from skillcat.skill import limits
from skillcat.skill.model import Skill, decode

# Not license-check.py or license.yaml, which are only about licences.
_NOT_CODE = r"(?!.*\.(?:py|sh|[cm]?[jt]sx?|json|ya?ml|toml|go|rs|cu|cpp|[ch]|csv|svg|png)$)"
_DOCUMENT = r"(?:[._-](?:en|zh|cn))*(?:\.(?:txt|md|markdown|rst|adoc|html?|rtf|pdf|docx?))?"
LICENSE_FILE = re.compile(
    rf"{_NOT_CODE}(?:(?:un)?licen[cs]e|copying)(?:[._-][\w.-]+)?", re.IGNORECASE
)
NOTICE_FILE = re.compile(r"notice(?:\.txt|\.md)?", re.IGNORECASE)
# These add to a licence file further up, and do not replace it.
_TERMS_FILE = re.compile(
    rf"{_NOT_CODE}(?:.*[ ._-])?eula(?:[ ._-].*)?"
    r"|(?:(?P<plain>terms|tos|copyrights?|legal|proprietary|confidential|restrictions)"
    r"|(?:copyright|legal|proprietary)[ _-]?notices?"
    r"|(?:.*[ ._-])?(?:terms[ _-]?(?:of|and|&)[ _-]?(?:use|service|conditions)"
    r"|licen[cs](?:e|ing)[ _-]?(?:agreement|terms)|(?:usage|legal)[ _-]terms|user[ _-]agreement))"
    rf"{_DOCUMENT}",
    re.IGNORECASE,
)
# A glossary or a list of credits can have such a name too, so its words decide.
_PERHAPS_TERMS = re.compile(
    r"(?:.*[ ._/-])?(?:licen[cs](?:es?|ing)|terms|tos|copyrights?|legal|notices?|patents|agreement"
    r"|rights|disclaimer|proprietary|confidential|restrictions)"
    rf"{_DOCUMENT}|(?:.*/)?(?:(?:licen[cs]es|legal)/[^/]+|(?:terms|copyright)[ ._-][^/]+)",
    re.IGNORECASE,
)
_FORBIDS = re.compile(
    r"\0|^%PDF|proprietary|confidential|non-?commercial|禁止|不得|仅[供限]"
    r"|\b(?:not?|never)\s+(?:\w+,?\s+){0,3}(?:(?:re)?distribut|republish|resell|commercial)"
    r"|\b(?:may|must|shall)\s+not\s+(?:be\s+)?(?:cop[yi]|shar|publish|reproduc|modif)"
    r"|\b(?:use|evaluation|customers|employees|(?<!informational )purposes)\s+only\b"
    r"|\b(?:is|are)\s+prohibited",
    re.IGNORECASE,
)


class Notice(NamedTuple):
    path: str
    data: bytes

    @property
    def is_license(self) -> bool:
        return bool(LICENSE_FILE.fullmatch(self.path.rpartition("/")[2]))

    @property
    def states_terms(self) -> bool:
        folder, _, name = self.path.rpartition("/")
        terms = _TERMS_FILE.fullmatch(name)
        # references/terms.md is more often a glossary.
        is_certain = terms and not (folder and terms["plain"] and name.islower())
        return bool(self.is_license or is_certain or _FORBIDS.search(decode(self.data)))


def is_notice(name: str) -> bool:
    return any(each.fullmatch(name) for each in (LICENSE_FILE, NOTICE_FILE, _TERMS_FILE))


def own_notices(skill: Skill, *, at_any_depth: bool = False) -> list[Notice]:
    notices = []
    for path in skill.files:
        folder, _, name = path.rpartition("/")
        if folder and not at_any_depth:
            continue
        if not (is_sure := is_notice(name)) and not _PERHAPS_TERMS.fullmatch(path):
            continue
        if target := skill.regular_file(path):
            notice = Notice(path, skill.read_bytes(target))
            if is_sure or notice.states_terms:
                notices.append(notice)
        elif _TERMS_FILE.fullmatch(name):
            # A link out of the skill leads to terms that we cannot read.
            notices.append(Notice(path, b""))
    return notices


def counts_above(names: Sequence[str]) -> list[str]:
    """Of a folder's notices. A NOTICE belongs to the licence file beside it."""
    has_license = any(map(LICENSE_FILE.fullmatch, names))
    return [name for name in names if has_license or _TERMS_FILE.fullmatch(name)]


def has_own_license(skill: Skill) -> bool:
    return any(LICENSE_FILE.fullmatch(path) and skill.regular_file(path) for path in skill.files)


def files_above(folder: Path, searched: Path | None = None) -> list[Path]:
    """In the folder's git checkout, or else within the folder searched."""
    chain = [start := folder.resolve(), *start.parents]
    checkouts = (each for each in chain if os.path.exists(f"{each}/.git"))  # noqa: PTH110
    top = next(checkouts, searched and searched.resolve())
    files: list[Path] = []
    for parent in chain[1 : chain.index(top) + 1] if top and top in chain else ():
        try:
            names = _notice_names(parent, parent.stat().st_mtime_ns)
        except OSError:
            continue
        files += [parent / name for name in counts_above(names)]
        if any(map(LICENSE_FILE.fullmatch, names)):
            break
    return files


def notices_above(folder: Path, searched: Path | None = None) -> list[Notice]:
    return [Notice(file.name, _read(file)) for file in files_above(folder, searched)]


# Each of a folder's skills asks, and there may be thousands.
@lru_cache(maxsize=64)
def _notice_names(folder: Path, _modified: int) -> list[str]:
    with os.scandir(folder) as entries:
        named = [entry for entry in entries if is_notice(entry.name)]
        return sorted(entry.name for entry in named if entry.is_file(follow_symlinks=False))


def _read(file: Path) -> bytes:
    """One that cannot be read is a licence that we do not know."""
    try:
        with file.open("rb") as opened:
            return opened.read(limits.MAX_FILE_BYTES)
    except OSError:
        return b""
