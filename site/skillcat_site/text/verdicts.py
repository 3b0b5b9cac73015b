"""The three verdicts on a skill, which its badges and pages share."""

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


def current_run(skill: SkillDocument) -> LeadingRun | None:
    run = skill["kernels"]
    return run if run and not run["stale"] else None


def kernel_status(skill: SkillDocument) -> str:
    run = skill["kernels"]
    return "not-run" if run is None else "stale" if run["stale"] else run["status"]


def verdicts(skill: SkillDocument) -> dict[str, Verdict]:
    lead, notes, tone = headline(skill["kernels"])
    return {
        "risk": Verdict(f"{skill['band']} · {skill['score']}/100", BAND_TONES[skill["band"]]),
        "kernels": Verdict(" · ".join([lead, *notes]), tone),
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
    counts = examples.tally(examples.whole_examples(run["examples"]))
    whole, is_earlier = counts.total(), run.get("earlier_harness", True)
    faults = [status for status in FAULTS if counts[status]]
    best = next((status for status in EVIDENCE if counts[status]), None)
    if not faults and not best:
        fallback = "fragment" if run["examples"] else "no-kernels"
        status = next(iter(counts), fallback if run["status"] in EVIDENCE else run["status"])
        return Headline(status, [], "bad" if status in FAULTS else "none")

    parts = [f"{counts[best]:,} of {whole:,} {best}"] if best else []
    if faults:
        failing = f"{sum(counts[status] for status in faults):,} of {whole:,} failing"
        parts = [failing, *([f"{counts[best]:,} {best}"] if best else [])]
    owned_up = (status for status in ("limited", "inconclusive") if status != best)
    parts += [f"{counts[status]:,} {status}" for status in owned_up if counts[status]]
    parts += ["earlier harness"] * is_earlier
    if faults:
        return Headline(parts[0], parts[1:], "bad")
    if run["status"] == "needs-hardware":
        return Headline("needs-hardware", [f"{parts[0]} on another GPU", *parts[1:]], "none")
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


def status_tone(run: RunSummary, stale: bool = False) -> Tone:
    """For a run's status alone, as a history shows it."""
    tone = "none" if stale else tone_of(run["status"], run)
    if tone not in ("good", "fair"):
        return tone
    return "warn" if run["limited"] else _passed(tone == "good" and run["verified"] == run["whole"])


def caveats(run: RunSummary) -> list[str]:
    """What a run's status alone would hide."""
    some, whole = run["verified"], run["whole"]
    partly = run["status"] == "verified" and some < whole
    limited = run["limited"] and run["outcome"] == "pass" and run["status"] != "limited"
    earlier = run["earlier_harness"] and run["outcome"] != "none"
    return [
        *[f"{some:,} of {whole:,} verified"] * partly,
        *[f"{run['limited']:,} limited"] * bool(limited),
        *["earlier harness"] * earlier,
    ]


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
