"""A run's examples and its API evidence, as a terminal shows them."""

from skillcat.base.terminal import show
from skillcat_site.documents.runs import Entry, LeadingRun
from skillcat_site.text import api, examples, wording
from skillcat_site.text.examples import Example

INDENT = " " * 20
_MOST_LISTED = 12


def styled(text: str, status: str) -> tuple[str, str]:
    if status in examples.FAULTS:
        return text, "bold red"
    return (
        text,
        "yellow" if status == "limited" else "green" if status in examples.EVIDENCE else "dim",
    )


def show_examples(run: LeadingRun, eager_only: bool) -> None:
    """The first few whole examples, each with its speeds."""
    whole = examples.whole_examples(run["examples"])
    for example in whole[:_MOST_LISTED]:
        show_example(example)
        for entry in example.entries:
            _show_speed(entry, eager_only)
    if rest := whole[_MOST_LISTED:]:
        show((f"  and {len(rest):,} more", "dim"))
    if excerpts := examples.tally(examples.examples_of(run["examples"]))["fragment"]:
        show((f"  {wording.count(excerpts, 'excerpt')} cannot run alone.", "dim"))
    show_api(run)


def show_example(example: Example) -> None:
    heading = example.heading and f"“{_one_line(example.heading)}”"
    names = "  ".join(filter(None, (example.title, heading)))
    name = names and f"{names}  ", "bold"
    show("  ", styled(example.status.ljust(17), example.status), " ", name, example.source)
    for sentence in examples.answer(example):
        show(INDENT, (_one_line(sentence), "dim" if example.status == "fragment" else ""))
    for sentence in examples.limits(example):
        show(INDENT, (_one_line(sentence), "dim"))


def show_api(run: LeadingRun) -> None:
    for check in run.get("api", ()):
        missing = api.lines(check)
        style = "yellow" if missing else "green" if check["version"] else "dim"
        show("  ", ("API names".ljust(18), style), api.summary(check))
        for line in missing:
            show(INDENT, line)


def _show_speed(entry: Entry, eager_only: bool) -> None:
    if not entry.get("speedup"):
        return
    notes = [f"not counted: {wording.FLAGS.get(flag, flag)}" for flag in entry.get("flags") or ()]
    speed = ", ".join([wording.comparison(entry, eager_only), *notes])
    show(INDENT, (examples.timed_as(entry) + speed, "dim"))


def _one_line(text: str) -> str:
    return " ".join(text.split())
