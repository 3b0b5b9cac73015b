"""One check of a user's file, for people. Nothing is printed twice."""

from collections.abc import Iterator

from skillcat.base.terminal import say, show
from skillcat.bench.bench_pass import Finished
from skillcat.check.advice import NO_VERDICT, PASSED, exit_status
from skillcat.check.request import Request
from skillcat.commands.output.details import Line, detail_lines, labelled
from skillcat.commands.output.runs import flag_sentence
from skillcat.formats.bench_output import Detail
from skillcat.install.display_run import styled
from skillcat_kernels.operation import spell
from skillcat_validators.model.run import Entry


class Report:
    def __init__(self, request: Request, is_brief: bool) -> None:
        """A brief one has only the verdict, on standard error, and leaves the rest to JSON."""
        self._file, self._is_brief = str(request.kernel.file), is_brief
        self._wait = "The slower checks follow."
        if request.on_cpu and not request.shapes:
            self._wait += " On the CPU they can take minutes; --shape and --dtype narrow them."
        self._heading: Line = ()
        self._printed: list[list[Line]] = []

    def so_far(self, entry: Entry, detail: Detail, seconds: dict[str, float]) -> None:
        is_first = not self._heading
        if entry["status"] in PASSED:
            self._start(entry, ("right so far", "green"), self._wait)
        else:
            self._start(entry, styled(entry["status"], entry["status"]), entry["reason"])
            self._add(*detail_lines(detail))
        if self._is_brief and is_first:
            say(f"Phases: {', '.join(f'{name} {end:.2f} s' for name, end in seconds.items())}")

    def finish(self, finished: Finished) -> None:
        for detail in finished.details:
            entry = finished.run["examples"][detail["example"]]
            self._start(entry, styled(entry["status"], entry["status"]), entry["reason"])
            is_noise = all(change.example != detail["example"] for change in finished.changes)
            self._add(
                *detail_lines(detail),
                list(_figures(entry)),
                list(_change(entry, detail, is_noise)),
                [labelled("note", limit) for limit in entry.get("limits") or ()],
                [labelled("next", each) for each in detail.get("advice", ())],
            )

    def _start(self, entry: Entry, verdict: tuple[str, str], reason: str) -> None:
        name = f"{self._file}:{entry['entry']}" if entry["entry"] else self._file
        options = [f"{key}={spell(value)}" for key, value in (entry.get("options") or {}).items()]
        what = ", ".join(filter(None, (entry["workload"], *options, entry["dtype"])))
        heading = (verdict, "  ", (name, "bold"), what and f"  as {what}")
        if heading != self._heading:
            self._heading, self._printed = heading, []
            show(*heading, stderr=self._is_brief)
        self._add([(reason,)])

    def _add(self, *paragraphs: list[Line]) -> None:
        for paragraph in () if self._is_brief else paragraphs:
            if paragraph not in self._printed:
                self._printed.append(paragraph)
                for line in paragraph:
                    show("  ", *line)


def _figures(entry: Entry) -> Iterator[Line]:
    if names := entry.get("gradients"):
        yield labelled("gradients", f"right for {', '.join(names)}")
    if (states := entry.get("sanitizer")) and entry["median_us"]:
        yield labelled("sanitizer", ", ".join(f"{tool} {x}" for tool, x in states.items()))
    if not (time := entry["median_us"]):
        return
    shape = "x".join(map(str, entry["shape"] or ()))
    yield labelled("time", (f"{time:,.1f} µs", "bold"), shape and f" at shape {shape}")
    eager = "the reference" if entry.get("baseline") == "reference" else "eager"
    others = {eager: entry.get("eager_us"), "torch.compile": entry.get("compiled_us")}
    for name, theirs in others.items():
        if theirs:
            yield labelled("", _beside(time, theirs, name))
    if backward := entry.get("backward"):
        yield labelled("backward", (f"{backward['median_us']:,.1f} µs", "bold"))
        if theirs := backward["baseline_us"]:
            yield labelled("", _beside(backward["median_us"], theirs, "eager"))
    if (peak := entry.get("peak")) and (share := entry["peak_fraction"]):
        if peak["unit"] == "FLOP/s":
            limit = f"The matmul rate binds: {share:.0%} of {peak['value'] / 1e12:,.0f} TFLOP/s."
        else:
            limit = f"Memory binds: {share:.0%} of the {peak['value'] / 1e9:,.0f} GB/s of a copy."
        yield labelled("limit", limit)
    if (share := entry.get("own_share")) is not None:
        yield labelled("share", f"Its own kernels take {share:.0%} of its GPU time.")
    if timing := entry.get("timing"):
        # With --shape, a smaller one is the user's choice.
        for flag in (each for each in timing["flags"] if each != "smaller-shape"):
            yield labelled("note", (flag_sentence(flag, timing["wall_us"]), "yellow"))


def _beside(time: float, theirs: float, name: str) -> str:
    return f"{theirs / time:.2f}× the speed of {name} ({theirs:,.1f} µs)"


def _change(entry: Entry, detail: Detail, is_noise: bool) -> Iterator[Line]:
    if not (earlier := detail.get("earlier")):
        return
    if (time := entry["median_us"]) and (then := earlier["median_us"]):
        noise = ", which is within the noise" * is_noise
        yield labelled("change", f"{_beside(time, then, 'the last check')}{noise}")
    elif earlier["status"] != entry["status"] and exit_status([entry]) != NO_VERDICT:
        yield labelled("change", f"At the last check it was {earlier['status']}.")
