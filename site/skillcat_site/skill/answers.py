"""Plain sentences about a skill, each drawn from its own records."""

from skillcat_site.documents.risk import Deduction, Review
from skillcat_site.documents.runs import Entry, LeadingRun, Performance
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import examples, wording
from skillcat_site.text.verdicts import reached_gpu

UNSEEN = (
    "what an installed package or a download holds, code that is put together as it runs, and "
    "what an agent will make of the words. A high score does not prove a skill harmless."
)
EARLIER_HARNESS = "Judged by an earlier harness."
# What follows a number of examples.
_OUTCOMES = {
    "verified": "matched our reference",
    examples.PARTLY: "matched our reference in part",
    "self-checked": "passed only the author's own checks",
    "limited": "failed on some inputs",
    "ran": "launched with nothing compared",
    "compiled": "only compiled",
    "wrong": "gave a wrong result",
    "self-check-failed": "failed the author's own check",
    "memory-error": "made a memory error",
    "crashed": "crashed",
    "timeout": "timed out",
    "compile-error": "did not compile",
    "needs-hardware": "needed other hardware",
    "needs-package": "needed another package",
    "inconclusive": "proved nothing either way",
    "not-run": "went unchecked",
    "harness-error": "met a fault in our harness",
}
_REACH = (
    "uses-network",
    "sends-data",
    "runs-remote-code",
    "elevates",
    "reads-secrets",
    "exposes-machine",
)


def risk_verdict(skill: SkillDocument) -> str:
    risk = skill["risk"]
    unusual = [each for each in risk["deductions"] if not each["usual"]]
    if risk["combinations"]:
        return "It has a dangerous combination. Do not install it unread."
    if skill["band"] == "high":
        return "It can do a great deal to your machine. Do not install it unread."
    if skill["band"] == "review":
        return "Read the flagged lines before you install it."
    grave = [each for each in risk["mentions"] if each["grave"]]
    warned = "text names something dangerous in a warning, which is not scored."
    if unusual:
        return f"Little was found, but it {_actions(unusual)}." + f" Its {warned}" * bool(grave)
    if grave:
        return f"Little was found, but its {warned}"
    if risk["deductions"]:
        return "Only what is usual for a coding skill was found."
    return "No rule matched its files."


def kernel_verdict(run: LeadingRun | None) -> str:
    if run is None:
        return "We have not run it yet, which says nothing for or against its kernels."
    if run["stale"]:
        return "The files have changed since the last run, so it no longer counts."
    found = examples.whole_examples(run["examples"])
    if not found:
        if run["examples"] or run["outcome"] == "pass" or run["status"] == "needs-hardware":
            held = wording.STATUSES["fragment" if run["examples"] else "no-kernels"]
            return " ".join([*_other_hardware(run), held])
        return run["reason"] or wording.STATUSES.get(run["status"], "")
    counts = examples.tally(found)
    clauses = [_clause(status, number, len(found)) for status, number in counts.items()]
    sentences = [f"Of {len(found):,} examples, {wording.listed(clauses)}."]
    if len(counts) == 1:
        sentences = [f"{clauses[0]}."]
    if left := sum(bool(each.get("left_out")) for each in run["examples"]):
        sentences.append(f"Our time limit left out {left:,}.")
    for when, number in {
        "on some inputs": sum(each.overran for each in found),
        "on a call that we guessed": sum(each.strayed for each in found),
    }.items():
        if number:
            which = "It" if len(found) == 1 else "One" if number == 1 else f"{number:,}"
            sentences.append(f"{which} made an invalid memory access {when}.")
    failed = [entry for entry in run["examples"] if entry["status"] == "self-check-failed"]
    if failed and all(each["verified_as_tf32"] for each in failed):
        sentences.append("What failed its own check matches our reference as TF32.")
    return " ".join([*_other_hardware(run), *sentences])


def _other_hardware(run: LeadingRun) -> list[str]:
    reason = run["reason"] or ""
    return [reason] * (run["status"] == "needs-hardware" and reason.startswith("Written for"))


def _clause(status: str, number: int, whole: int) -> str:
    who = f"{number:,}"
    if number == whole:
        who = {1: "Its one example", 2: "Both examples"}.get(whole, f"All {whole:,} examples")
    return f"{who} {_OUTCOMES.get(status, f'ended as {status}')}"


def occasion(run: LeadingRun) -> str:
    """Where and when, naming the GPU only if something ran on it."""
    day = run["date"][:10]
    if reached_gpu(run):
        return f"Checked on {run['gpu']} on {day}."
    return (
        f"Read on {day}; no example finished a run on a GPU."
        if run["coverage"]["whole"]
        else f"Read on {day}; nothing ran on a GPU."
    )


def earlier_harness(run: LeadingRun) -> str:
    """Empty for a run by the present one, or one that judged nothing."""
    is_earlier = run["earlier_harness"] and run["coverage"]["whole"]
    return f"{EARLIER_HARNESS} {run['harness_note']}" if is_earlier else ""


def measured(entry: Entry) -> str:
    """Sentences on its error and on what the sanitizers found."""
    error = entry["error"]
    sentences = [] if error is None else [f"Relative error {wording.error(error)}."]
    states = (entry["sanitizer"] or {}).items()
    return " ".join(sentences + [f"{tool}: {state.replace('-', ' ')}." for tool, state in states])


def not_counted(entry: Entry) -> list[str]:
    """Why its time speaks neither for the skill nor on a leaderboard."""
    causes = [wording.FLAGS.get(flag, flag) for flag in entry["flags"]]
    if "host-bound" in entry["flags"] and entry["wall_us"]:
        wall = f", {wording.duration(entry['wall_us'])} by the wall clock"
        causes[entry["flags"].index("host-bound")] += wall
    if entry["status"] == "limited" and entry["median_us"]:
        causes.append("it fails on some inputs")
    return [f"Not counted: {cause}." for cause in causes]


def speed_verdict(performance: Performance) -> str:
    results = wording.count(performance["entries"], "verified result")
    text = f"{results} on {wording.gpu_name(performance['gpu'])}"
    if performance["entries"] == 1:
        return f"{text}."
    lowest, highest = map(wording.times, (performance["lowest"], performance["highest"]))
    return f"Geometric mean of {text}, from {lowest} to {highest}."


def review_state(review: Review) -> str:
    checked = f"on {review['date'][:10]} by rules version {review['rules']}"
    if review["state"] == "pending":
        return f"Last checked {checked}; a check by version {review['current_rules']} is pending."
    return f"{'Partly checked' if review['state'] == 'partial' else 'Checked'} {checked}."


def toolchain(run: LeadingRun) -> str:
    tools = {**(run["toolchain"] or {}), "driver": run["driver"]}
    return wording.listed([f"{name} {version}" for name, version in tools.items() if version])


def bench_command(skill: SkillDocument) -> str:
    fetch = "catalog sync && " if skill["source"]["type"] == "git" else ""
    return f"{fetch}catalog bench {skill['id']} --force"


def questions(skill: SkillDocument) -> dict[str, str]:
    return {
        f"Is {skill['name']} safe to install?": _safety(skill),
        "Does it use the network, root or my secrets?": _reach(skill),
        "Do its kernels work?": _kernels(skill["kernels"]),
        "Is it faster than PyTorch?": _speed(skill),
        "Which agents can use it?": _agents(skill),
        "How current is it?": _age(skill),
    }


def _actions(deductions: list[Deduction]) -> str:
    return wording.listed([each["title"].lower() for each in deductions])


def _safety(skill: SkillDocument) -> str:
    band = wording.BANDS[skill["band"]].lower()
    scored = f"It scores {skill['score']} of 100 ({band})."
    return f"No check can promise that. {scored} {risk_verdict(skill)}"


def _reach(skill: SkillDocument) -> str:
    found = [each for each in skill["risk"]["deductions"] if each["capability"] in _REACH]
    if found:
        return f"Its files show that it {_actions(found)}."
    return "No rule found any of these in its files. An agent that follows it still may."


def _kernels(run: LeadingRun | None) -> str:
    if run is None or run["stale"] or not run["examples"]:
        return f"Not known. {kernel_verdict(run)}"
    known = "Not known. " * (run["outcome"] == "none")
    return f"{known}{kernel_verdict(run)} {occasion(run)} {earlier_harness(run)}".rstrip()


def _speed(skill: SkillDocument) -> str:
    if skill["performance"] is None or skill["kernels"] is None:
        return "Not known: no verified kernel of this version has been timed."
    counted = [entry for entry in skill["kernels"]["examples"] if entry["counted"]]
    counted.sort(key=_speedup)
    worst, best = _result(counted[0]), _result(counted[-1])
    eager_only = skill["performance"]["eager_only"]
    against = "eager PyTorch only" if eager_only else "the best of eager PyTorch and torch.compile"
    if len(counted) == 1:
        return f"Against {against}, its one verified result is {best}."
    faster = sum(_speedup(entry) > 1.05 for entry in counted)
    tally = f"By over 5%, in {faster or 'none'} of {len(counted)} verified results."
    return f"{tally} The best is {best}, and the worst {worst}. These are against {against}."


def _speedup(entry: Entry) -> float:
    return entry["speedup"] or 0


def _result(entry: Entry) -> str:
    parts = examples.computes(entry) or entry["source"], entry["dtype"]
    what = ", ".join(filter(None, parts))
    return f"{wording.times(_speedup(entry))} ({what})"


def _agents(skill: SkillDocument) -> str:
    if omission := wording.omission_in(skill):
        return omission
    names = wording.listed([skill["agent_names"][agent] for agent in skill["works_with"]])
    if len(skill["works_with"]) < len(skill["agent_names"]):
        return f"Its author names {names}. Others that read Agent Skills can load it too."
    return f"Any that reads Agent Skills, such as {names}. The catalog tests kernels, not agents."


def _age(skill: SkillDocument) -> str:
    text = f"The listed files date from {skill['updated'][:10]}. {review_state(skill['review'])}"
    if skill["unavailable"]:
        text += f" It has been missing from its source since {skill['unavailable'][:10]}."
    return text
