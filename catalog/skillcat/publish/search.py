"""What search knows of a skill. It reads only text that the site may republish."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from skillcat.publish.index import index_row
from skillcat.search.index import Entry, IndexFiles
from skillcat.search.passages import body_sections, reference_sections, section
from skillcat.search.weights import weigh
from skillcat.skill.limits import MIB
from skillcat.skill.model import SKILL_FILE, decode
from skillcat.store.listed_skill import ListedSkill
from skillcat_site.browse.facets import FACETS, measured
from skillcat_site.documents.publication import PublishedSkill, as_compact_json, is_markdown
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import wording

PASSAGES = "passages.json"

_CODE_SUFFIXES = (".py", ".cu", ".cuh", ".h", ".hpp", ".cpp", ".hip", ".jl")
_MAX_READ_BYTES = 2 * MIB
_SHOWN_DESCRIPTION = 200


def with_search(listed: ListedSkill, skill: PublishedSkill) -> PublishedSkill:
    document = skill.document
    text = skill.contents.get(SKILL_FILE, b"").decode()
    body = list(body_sections(text))
    references = list(reference_sections(_other_files(listed))) if text else []
    facts, tags = _measurements(document), [*document["tags"], *document["triggers"]]
    labels = [*tags, document["category"] or "", document["owner"], *document["backends"]]
    labels += dict.fromkeys(word for line in facts for word in line.split())
    description = " ".join(document["description"].split())
    about = "\n".join(dict.fromkeys([description, document["summary"] or ""]))
    name = " ".join(dict.fromkeys([document["id"].partition("/")[2], document["name"]]))
    words = weigh(name, "\n".join(labels), about, body, references)
    # A first paragraph often repeats the description, which a row of results already shows.
    fresh = [each._replace(lines=each.lines.replace(description, "", 1)) for each in body[:3]]
    sections = [
        section("", "Measured", facts),
        *fresh,
        *body[3:],
        *references,
        section("", "Description", [_unseen(description, document["summary"])]),
        section("", "Tags and triggers", [", ".join(t for t in tags if t not in description)]),
    ]
    passages = as_compact_json([each for each in sections if each.lines])
    return replace(skill, attachments={**skill.attachments, PASSAGES: passages}, words=words)


def index_of(skills: Sequence[PublishedSkill]) -> IndexFiles:
    return IndexFiles(
        [Entry(index_row(each.document), each.words, _facets(each.document)) for each in skills]
    )


def search_files(skills: Sequence[PublishedSkill]) -> dict[str, bytes]:
    index = index_of(skills)
    return {path: as_compact_json(index.load(path)) for path in index.paths}


def _unseen(description: str, summary: str | None) -> str:
    """What a row of results does not already show of a description."""
    if summary:
        return description if description != summary else ""
    if len(description) <= _SHOWN_DESCRIPTION:
        return ""
    return "…" + description[_SHOWN_DESCRIPTION * 3 // 4 :].split(" ", 1)[-1]


def _facets(document: SkillDocument) -> dict[str, list[str]]:
    return {name: [value for value, _ in facet.read(document)] for name, facet in FACETS.items()}


def _measurements(document: SkillDocument) -> list[str]:
    """One line for each operation, status and GPU."""
    dtypes: dict[tuple[str, str, str], dict[str, None]] = {}
    for run, entry in measured(document):
        gpu = wording.gpu_name(run["gpu"]) + " (earlier harness)" * run["earlier_harness"]
        key = entry["workload"] or "", entry["status"], gpu
        dtypes.setdefault(key, {})[entry["dtype"] or ""] = None
    return [
        f"{workload} in {wording.listed(list(names))}: {status} on {gpu}"
        for (workload, status, gpu), names in dtypes.items()
    ]


def _other_files(listed: ListedSkill) -> dict[str, str]:
    files, room, skill = {}, _MAX_READ_BYTES, listed.skill
    # The files nearest the top say the most about it.
    for file in sorted(listed.listing["files"], key=lambda file: file["path"].count("/")):
        path = file["path"]
        is_wanted = is_markdown(path) or PurePosixPath(path).suffix in _CODE_SUFFIXES
        is_other = skill and path != skill.skill_file and "link" not in file
        if skill and is_wanted and is_other and file["size"] <= room:
            files[path] = decode(skill.read_bytes(path))
            room -= file["size"]
    return files
