"""The three verdicts on a skill, which its badges and pages share."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from skillcat_site.documents.runs import LeadingRun, Performance, RunSummary
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import examples, wording
from skillcat_site.text.examples import EVIDENCE, FAULTS, PARTLY

# `none` is for whatever is no evidence: it must look like neither a pass nor a failure.
Tone = Literal["good", "fair", "warn", "bad", "none"]

# Within timing noise of PyTorch, or better.
ON_PAR_FROM = 0.95

BAND_TONES: dict[str, Tone] = {"low": "good", "review": "warn", "high": "bad"}


class Verdict(NamedTuple):
    message: str
    tone: Tone


class Headline(NamedTuple):
    """What a run's examples add up to. It counts the rows of their table, and nothing else."""

    lead: str
    notes: list[str]
    tone: Tone

    @property
    def message(self) -> str:
        return " · ".join([self.lead, *self.notes])


def current_run(skill: SkillDocument) -> LeadingRun | None:
    run = skill["kernels"]
    return run if run and not run["stale"] else None


def kernel_status(skill: SkillDocument) -> str:
    """As it was filed. A reader is shown the headline, since this is one entry's status."""
    run = skill["kernels"]
    return "not-run" if run is None else "stale" if run["stale"] else run["status"]


def verdicts(skill: SkillDocument) -> dict[str, Verdict]:
    kernels = headline(skill["kernels"])
    return {
        "risk": Verdict(f"{skill['band']} · {skill['score']}/100", BAND_TONES[skill["band"]]),
        "kernels": Verdict(kernels.message, kernels.tone),
        "performance": _performance(skill["performance"], skill["kernels"]),
    }


def repository_verdict(skills: Iterable[SkillDocument]) -> Verdict:
    """The worst of its skills speaks for it: a mean would hide one bad skill among many."""
    skills = list(skills)
    if not skills:
        return Verdict("none listed", "none")
    worst = min(skills, key=lambda skill: skill["score"])
    runs = [run for skill in skills if (run := current_run(skill))]
    tones = [headline(run).tone for run in runs]
    failing, limited = tones.count("bad"), tones.count("warn")
    passed = [run for run in runs if run["status"] == "verified" and run["verified"]]
    verified = sum(run["verified"] == run["whole"] for run in passed)
    counts = {"verified": verified, PARTLY: len(passed) - verified, "limited": limited}
    kernels = " · ".join(f"{n:,} {word}" for word, n in counts.items() if n) or "0 verified"
    kernels = f"{failing:,} failing" if failing else kernels
    message = f"{len(skills):,} listed · lowest score {worst['score']} · {kernels}"
    tone = "bad" if failing else BAND_TONES[worst["band"]]
    if tone == "good" and tones.count("good") < len(skills):
        tone = "warn" if limited else "fair"
    return Verdict(message, tone)


def headline(run: LeadingRun | None) -> Headline:
    if run is None or run["stale"]:
        return Headline("stale" if run else "not-run", [], "none")
    # The first release's documents have no counts.
    return _summed_up(run, examples.counts_of(run["examples"]))


def past_headline(run: RunSummary) -> Headline:
    """What the headline was, or would have been, on the day of that run."""
    top = _summed_up(run, run["counts"])
    return top._replace(tone="none") if run["stale"] else top


def _summed_up(run: RunSummary, by_status: dict[str, int]) -> Headline:
    counts = Counter(by_status)
    excerpts = counts.pop("fragment", 0)
    whole, is_earlier = counts.total(), run.get("earlier_harness", True)
    faults = [status for status in FAULTS if counts[status]]
    best = next((status for status in EVIDENCE if counts[status]), None)
    if not faults and not best:
        fallback = "fragment" if excerpts else "no-kernels"
        status = next(iter(counts), fallback if run["status"] in EVIDENCE else run["status"])
        return Headline(status, [], "bad" if status in FAULTS else "none")

    parts = [f"{counts[best]:,} of {whole:,} {best}"] if best else []
    if faults:
        failing = f"{sum(counts[status] for status in faults):,} of {whole:,} failing"
        parts = [failing, *([f"{counts[best]:,} {best}"] if best else [])]
    # Otherwise a skill of which we checked a tenth would read as a tenth right.
    parts += [f"{counts['not-run']:,} not run"] * (2 * counts["not-run"] > whole)
    owned_up = (status for status in ("limited", "inconclusive") if status != best)
    parts += [f"{counts[status]:,} {status}" for status in owned_up if counts[status]]
    parts += ["earlier harness"] * is_earlier
    if faults:
        return Headline(parts[0], parts[1:], "bad")
    if run["status"] == "needs-hardware":
        return Headline("needs-hardware", [f"{parts[0]} on another device", *parts[1:]], "none")
    is_green = counts["verified"] == whole and not is_earlier
    return Headline(parts[0], parts[1:], "warn" if counts["limited"] else _passed(is_green))


def reached_gpu(run: LeadingRun) -> bool:
    """A skill is also read and compiled on a GPU's machine, which is no check on that GPU."""
    launched = {*EVIDENCE, *FAULTS} - {"compiled", "compile-error"}
    return any(entry["status"] in launched for entry in run["examples"]) or any(
        example.strayed for example in examples.examples_of(run["examples"])
    )


def tone_of(status: str, run: RunSummary) -> Tone:
    """For an example or an entry of that run."""
    if run["stale"] or status not in (*FAULTS, *EVIDENCE):
        return "none"
    if status in FAULTS:
        return "bad"
    is_green = status == "verified" and not run["earlier_harness"]
    return "warn" if status == "limited" else _passed(is_green)


def _passed(in_full: bool) -> Tone:
    return "good" if in_full else "fair"


def _performance(performance: Performance | None, run: LeadingRun | None) -> Verdict:
    if performance is None or run is None:
        return Verdict("stale" if run and run["stale"] else "not measured", "none")
    counted = [entry for entry in run["examples"] if entry["counted"]]
    speed = f"{wording.times(performance['speedup'])} {examples.baselines(counted)}"
    message = f"{operations(run)}: {speed} on {wording.gpu_name(performance['gpu'])}"
    on_par = performance["speedup"] >= ON_PAR_FROM and not performance["earlier_harness"]
    return Verdict(message, _passed(on_par))


def operations(run: LeadingRun, most: int = 2) -> str:
    """Those whose speed-ups are in the run's mean."""
    names = sorted({entry["workload"] or "other" for entry in run["examples"] if entry["counted"]})
    shown = names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    return wording.listed(shown)
