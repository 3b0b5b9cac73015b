"""Figures and codes, as a reader sees them."""

import json
import re
from collections.abc import Mapping, Sequence

from skillcat_site.documents.runs import Peak, Performance, RankedEntry, Result
from skillcat_site.documents.skill import SkillDocument

BANDS = {"low": "Low risk", "review": "Review first", "high": "High risk"}
FLAGS = {
    "busy-gpu": "timed while the GPU was busy",
    "above-hardware-limit": "faster than the hardware allows",
    "host-bound": "the call spends far longer on the host than on the GPU",
    "smaller-shape": "it cannot run the headline shape, so it was timed at a smaller one",
}
STATUSES = {
    "verified": "Matched the catalog's own reference.",
    "self-checked": "Ran, and its own comparisons held.",
    "limited": "Matched the reference on some inputs, but failed on others.",
    "ran": "Launched without a fault; nothing was compared.",
    "compiled": "Built, but not launched.",
    "wrong": "An example gave a wrong result.",
    "self-check-failed": "An example failed its own comparison.",
    "memory-error": "The sanitizer found a memory error in an example.",
    "crashed": "An example crashed.",
    "timeout": "An example ran out of time.",
    "compile-error": "An example does not compile.",
    "fragment": "Its code is excerpts, which cannot run alone.",
    "no-kernels": "It holds no kernels to run.",
    "needs-hardware": "It needs other hardware.",
    "needs-package": "It needs a package that was not installed.",
    "inconclusive": "The run proved nothing either way.",
    "not-run": "Its examples were not run.",
    "harness-error": "The catalog's harness failed, not the skill.",
}
# For the statuses whose ids are not plain words.
_STATUS_NAMES = {
    "self-check-failed": "failed its own check",
    "memory-error": "memory error",
    "compile-error": "does not compile",
    "fragment": "excerpts only",
    "no-kernels": "no kernels",
    "needs-hardware": "other hardware",
    "needs-package": "needs a package",
    "not-run": "not run",
    "harness-error": "harness error",
}
_HAN = re.compile("[\u4e00-\u9fff]")
_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")
_LICENSES = {"LicenseRef-Proprietary": "Proprietary", "LicenseRef-Unknown": "Not recognised"}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def status_name(status: str) -> str:
    """Any other text is left as it is."""
    return _STATUS_NAMES.get(status, status)


def duration(microseconds: float) -> str:
    if microseconds >= 1000:
        return f"{microseconds / 1000:,.2f} ms"
    return f"{microseconds:.{1 if microseconds >= 10 else 2}f} µs"


def times(ratio: float) -> str:
    # Two decimals would show a very slow kernel as a zero.
    return f"{ratio:.2f}×" if ratio >= 0.1 else f"{ratio:.2g}×"


def percent(fraction: float) -> str:
    return f"{fraction:.0%}" if fraction >= 0.01 else "<1%"


def peak(ceiling: Peak) -> str:
    tera = ceiling["value"] / 1e12
    return f"{tera:,.{0 if tera >= 100 else 2}f} T{ceiling['unit']}"


def size(length: int) -> str:
    if length < 1000:
        return f"{length} B"
    return f"{length / 1e3:.1f} kB" if length < 1e6 else f"{length / 1e6:.1f} MB"


def short_hash(value: str) -> str:
    return value.removeprefix("sha256:")[:10]


def gpu_name(name: str) -> str:
    return name.removeprefix("NVIDIA ")


def gpu_model(name: str) -> str:
    """Without its memory, for a narrow column."""
    return re.sub(r"[ -]\d+GB( HBM\w+)?$", "", gpu_name(name))


def language_of(text: str) -> str | None:
    """For a `lang` attribute, without which a browser may draw Chinese in a Japanese font."""
    sample = text[:2000]
    if sample.isascii() or _KANA_OR_HANGUL.search(sample):
        return None
    return "zh" if len(_HAN.findall(sample)) > len(sample) / 10 else None


def license_name(expression: str | None) -> str:
    return _LICENSES.get(expression, expression) if expression else "None stated"


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else "".join(words)


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "±0"


def shape(sizes: Sequence[int] | None) -> str:
    return "×".join(map(str, sizes or ()))


def options(chosen: Mapping[str, object] | None) -> str:
    """Equal options give equal text, whatever their order."""
    return ", ".join(f"{name}={_setting(value)}" for name, value in sorted((chosen or {}).items()))


def _setting(value: object) -> str:
    if isinstance(value, float):
        return repr(value).replace("e-0", "e-")
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def pytorch(eager_only: bool) -> str:
    """The bare name is kept for PyTorch's fastest way, `torch.compile` included."""
    return "eager PyTorch" if eager_only else "PyTorch"


def speedup(performance: Performance) -> str:
    return f"{times(performance['speedup'])} {pytorch(performance['eager_only'])}"


def baseline(entry: Result, eager_only: bool = False) -> str:
    """What an entry's speed-up is over."""
    names = {"eager": "eager PyTorch", "reference": "its own reference"}
    winner = entry.get("baseline")
    return names.get(winner, winner) if winner else pytorch(eager_only)


def baseline_times(entry: Result | RankedEntry) -> list[tuple[str, float]]:
    """Each way that was timed, with its microseconds. The winner is first."""
    if entry.get("baseline") == "reference" and entry.get("compiled_us"):
        ways = {"own reference": entry.get("eager_us"), "compiled": entry.get("compiled_us")}
    elif entry.get("baseline") == "reference":
        ways = {"own reference": entry.get("baseline_us")}
    else:
        ways = {"eager": entry.get("eager_us"), "torch.compile": entry.get("compiled_us")}
    timed = [(name, time) for name, time in ways.items() if time]
    return sorted(timed, key=lambda way: way[0] != entry.get("baseline"))


def comparison(entry: Result, eager_only: bool = False) -> str:
    """An entry's speed-up, what that is over, and the times behind it."""
    ways = baseline_times(entry)
    detail = ", ".join(f"{way} " * (len(ways) > 1) + duration(time) for way, time in ways)
    speed = f"{times(entry['speedup'] or 0)} {baseline(entry, eager_only)}"
    return f"{speed} ({detail})" if ways else speed


def scope(entry: Result) -> list[str]:
    """Sentences on what an entry's verdict covers, and what it does not."""
    sentences = []
    if domain := entry.get("domain"):
        sentences.append(f"Declared only for {domain}.")
    if bounds := {k: v for k, v in (entry.get("tolerance") or {}).items() if v is not None}:
        sentences.append(f"Its author set the tolerance: {options(bounds)}.")
    if names := entry.get("gradients"):
        which = "gradients of {} were" if names[1:] else "gradient of {} was"
        sentences.append(f"The {which.format(listed(names))} checked too.")
    return [*sentences, *(entry.get("limits") or ())]


def error(relative: float) -> str:
    return f"{relative:.1e}".replace("e-0", "e-") if relative else "0"


def list_stops(file: str) -> str:
    return f"The list stops at ten lines of {file}, which may have more."


def omission(omits: Sequence[str], agent_names: Sequence[str]) -> str:
    verb = "are" if agent_names[1:] else "is"
    who = f"only {listed(agent_names)} {verb}" if agent_names else "no agent is"
    return f"Its SKILL.md has no {' or '.join(omits)}, so {who} known to load it."


def omission_in(skill: SkillDocument) -> str | None:
    names = [skill.get("agent_names", {}).get(each, each) for each in skill.get("loaded_by", ())]
    return omission(omits, names) if (omits := skill.get("omits")) else None


def missing_content(path: str, kind: str) -> str:
    what = {"lfs-pointer": "a Git LFS pointer", "submodule": "a git submodule"}
    cause = f"{path} is {what.get(kind, 'kept somewhere else')}"
    return f"{cause}, so its content is missing: it was not scanned, and is not installed."
