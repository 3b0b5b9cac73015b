"""A benchmark run, for people."""

from collections import Counter
from collections.abc import Mapping, Sequence

from skillcat.base.terminal import show
from skillcat.bench.changes import Change
from skillcat.commands.output.details import detail_lines
from skillcat.formats.bench_output import Detail
from skillcat.install.display_run import INDENT, show_api, show_example, styled
from skillcat.publish.skill.runs import describe_run
from skillcat_site.documents.runs import Entry, LeadingRun
from skillcat_site.text import examples, wording
from skillcat_site.text.verdicts import headline
from skillcat_validators.model.run import Run

_FLAGS = {
    "busy-gpu": "Another process was using the GPU.",
    "above-hardware-limit": "This is faster than the hardware allows.",
    "host-bound": "A call takes {wall_us:,.1f} µs by the wall clock, far more than its GPU time.",
    "smaller-shape": "It cannot run the headline shape, so it was timed at a smaller one.",
}


def write(
    run: Run,
    details: Sequence[Detail],
    changes: Sequence[Change],
    headings: Mapping[str, str] | None = None,
) -> None:
    """`details` and `changes` go by an entry's place in the run, and `headings` by its source."""
    described = describe_run(run, run["digest"])
    _heading(run["skill"], described, run.get("device") == "cpu")
    entries = described["examples"]
    for entry in entries:
        entry["heading"] = (headings or {}).get(entry["source"])
    left_out = _left_out(run)
    for example in examples.examples_of(entries):
        if example.source in left_out:
            continue
        show_example(example)
        own = [(at, entry) for at, entry in enumerate(entries) if entry["source"] == example.source]
        for index, entry in own:
            _figures(entry)
            for change in changes:
                if change.example == index:
                    show(INDENT, _change(change, run["digest"]))
        of_this = (detail_lines(each) for each in details if each["example"] in dict(own))
        for paragraph in dict.fromkeys(tuple(lines) for each in of_this for lines in each):
            for line in paragraph:
                show(INDENT, *line)
    for reason, number in Counter(left_out.values()).items():
        show("  ", styled("not-run".ljust(17), "not-run"), " ", wording.count(number, "example"))
        show(INDENT, reason)
    show_api(described)
    show()


def flag_sentence(flag: str, wall_us: float | None) -> str:
    return _FLAGS[flag].format(wall_us=wall_us) if flag in _FLAGS else flag


def _left_out(run: Run) -> dict[str, str]:
    """The reason, by source, where there was no time for any part of a file or fence."""
    reached = {entry["source"] for entry in run["examples"] if not entry.get("left_out")}
    return {x["source"]: x["reason"] for x in run["examples"] if x["source"] not in reached}


def _heading(skill: str, run: LeadingRun, on_cpu: bool) -> None:
    lead, notes, _ = headline(run)
    # The fault is named, since the exit status comes from it.
    words = [run["status"]] * (run["outcome"] == "fault" and lead != run["status"]) + [lead, *notes]
    launched = bool(run["gpu"]) or on_cpu
    summary = f"  {run['coverage']['text']}" if launched else ""
    summary = summary if run["examples"] else f"  {run['reason']}"
    if launched:
        where = run["gpu"] or "checked on the CPU, under Triton's interpreter"
    else:
        where = f"compiled only, for {run['arch']}"
    verdict = styled(" · ".join(words), run["status"])
    show((skill, "bold"), "  ", verdict, summary, (f"  ({where})", "dim"))


def _change(change: Change, digest: str) -> tuple[str, str]:
    ratio = change.median_us / change.earlier_median_us
    files = "the same files" if change.earlier_digest == digest else "other files"
    then = f"{change.earlier_median_us:,.1f} µs on {change.earlier_date[:10]}, with {files}"
    if change.regression:
        return f"Regression: {ratio:.2f}× as slow as before ({then}).", "bold red"
    return f"{1 / ratio:.2f}× as fast as before ({then}).", "green"


def _figures(entry: Entry) -> None:
    if entry["median_us"] is None:
        return
    shape = f" at {wording.shape(entry['shape'])}" if entry["shape"] else ""
    parts = [f"{entry['median_us']:,.1f} µs{shape}"]
    if entry["speedup"]:
        parts.append(wording.comparison(entry))
    if entry["peak_fraction"]:
        in_flops = (ceiling := entry["peak"]) and ceiling["unit"] == "FLOP/s"
        peak = "matmul rate" if in_flops else "copy bandwidth"
        parts.append(f"{entry['peak_fraction']:.0%} of the {peak}")
    parts += [f"{tool} {state}" for tool, state in (entry["sanitizer"] or {}).items()]
    show(INDENT, (examples.timed_as(entry) + ", ".join(parts), "dim"))
    for flag in entry["flags"]:
        show(INDENT, (flag_sentence(flag, entry.get("wall_us")), "yellow"))
