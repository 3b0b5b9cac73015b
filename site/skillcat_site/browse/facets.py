"""What the list of skills can be filtered by."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from skillcat_site.browse import subjects
from skillcat_site.documents.runs import Entry, RankedEntry, RunSummary
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import wording
from skillcat_site.text.verdicts import current_run, headline, kernel_status

_FOR_NVIDIA = ("cuda", "triton", "cutile", "tilelang", "cutlass")
_STATUS_TITLES = {"verified": "has verified kernels"}
_OPERATION_TITLES = {subject.id: subject.title for subject in subjects.OPERATIONS}


class Option(NamedTuple):
    # As it stands in the URL.
    value: str
    label: str
    # Their places in the list.
    skills: list[int]


class Facet(NamedTuple):
    # The parameter in the URL.
    name: str
    title: str
    # A skill's values, each with its label.
    read: Callable[[SkillDocument], Iterable[tuple[str, str]]]
    # Values that come first, in this order. The rest go by how many skills have them.
    order: Sequence[str] = ()

    def options(self, skills: Sequence[SkillDocument]) -> list[Option]:
        found: dict[str, Option] = {}
        for number, skill in enumerate(skills):
            for value, label in dict(self.read(skill)).items():
                found.setdefault(value, Option(value, label, [])).skills.append(number)
        first = [found.pop(value) for value in self.order if value in found]
        return first + sorted(found.values(), key=lambda each: (-len(each.skills), each.value))


def backend_titles(skill: SkillDocument) -> list[tuple[str, str]]:
    """Those of its examples, and those that it names. It may have no example that we can read."""
    titles = {name: skill["backend_names"][name] for name in skill["backends"]}
    named = subjects.languages_in(_labels(skill)) or subjects.languages_in(_about(skill))
    # Beside another language, "CUDA" mostly means the platform.
    named = [each for each in named if each.id != "cuda"] or named
    return list((titles | {each.id: titles.get(each.id, each.title) for each in named}).items())


def measured(skill: SkillDocument) -> Iterator[tuple[RunSummary, Entry | RankedEntry]]:
    """Each result of the listed files that matched a workload's reference, with its run."""
    if run := current_run(skill):
        for entry in run["examples"]:
            if entry["workload"] and entry["status"] in ("verified", "limited"):
                yield run, entry
    for past in skill["runs"]:
        for timed in (*past["entries"], *past["unranked"]):
            if timed["workload"]:
                yield past, timed


def as_title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def _labels(skill: SkillDocument) -> str:
    return ", ".join([skill["name"], *skill["tags"]])


def _about(skill: SkillDocument) -> str:
    return f"{skill['summary'] or ''}, {skill['description']}"


def hardware_titles(skill: SkillDocument) -> list[tuple[str, str]]:
    """A description also names hardware to compare with, so a name or a tag comes first."""
    named = subjects.hardware_in(_labels(skill)) or subjects.hardware_in(_about(skill))
    # These languages build for NVIDIA's GPUs unless they are told otherwise.
    is_usual = any(name in _FOR_NVIDIA for name, _ in backend_titles(skill))
    if _gpus(skill) or (is_usual and not named and kernel_status(skill) != "needs-hardware"):
        named.append(subjects.HARDWARE[0])
    return [(each.id, each.title) for each in dict.fromkeys(named)]


def _operations(skill: SkillDocument) -> list[tuple[str, str]]:
    workloads = dict.fromkeys(entry["workload"] or "" for _, entry in measured(skill))
    # A workload's id may name a wider operation, as decode_attention does.
    text = ", ".join([_labels(skill), _about(skill), *workloads])
    names = [*workloads, *(each.id for each in subjects.operations_in(text))]
    return [(name, _OPERATION_TITLES.get(name) or as_title(name)) for name in names]


def _statuses(skill: SkillDocument) -> list[tuple[str, str]]:
    """A run's status is that of its best entry, so `limited` would else find only a few."""
    run, lead = current_run(skill), headline(skill["kernels"]).lead
    status = lead if lead in wording.STATUSES else kernel_status(skill)
    names = [status, *["limited"] * bool(run and run["limited"])]
    return [(each, _STATUS_TITLES.get(each) or wording.status_name(each)) for each in names]


def _category(skill: SkillDocument) -> list[tuple[str, str]]:
    slug, title = skill["category_slug"], skill["category"]
    return [(slug, title)] if slug and title else []


def _repository(skill: SkillDocument) -> list[tuple[str, str]]:
    repository = skill["repository"]
    return [(repository["slug"], repository["title"])] if repository else []


def _agents(skill: SkillDocument) -> list[tuple[str, str]]:
    return [(agent, skill["agent_names"][agent]) for agent in skill["works_with"]]


def _gpus(skill: SkillDocument) -> list[tuple[str, str]]:
    runs = (run for run in skill["runs"] if run["latest"] and run["outcome"] != "none")
    return [(run["gpu"], wording.gpu_name(run["gpu"])) for run in runs]


FACETS = {
    facet.name: facet
    for facet in (
        Facet("backend", "Back end", backend_titles),
        Facet("hardware", "Hardware", hardware_titles),
        Facet("operation", "Operation", _operations),
        Facet("status", "Kernel status", _statuses, list(wording.STATUSES)),
        Facet(
            "band",
            "Risk band",
            lambda skill: [(skill["band"], wording.BANDS[skill["band"]])],
            list(wording.BANDS),
        ),
        Facet(
            "capability",
            "Capability",
            lambda skill: [(d["capability"], d["title"]) for d in skill["risk"]["deductions"]],
        ),
        Facet("gpu", "GPU", _gpus),
        Facet("category", "Category", _category),
        Facet("agent", "Agent", _agents),
        Facet("author", "Author", lambda skill: [(skill["owner"], skill["owner"])]),
        Facet("repository", "Repository", _repository),
    )
}
