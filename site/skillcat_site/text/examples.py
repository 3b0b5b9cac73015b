"""One answer for each file or fence of a run, however many entries it has.

`catalog show` reads other sites' documents too, so an entry may lack all but its source and status.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skillcat_site.documents.runs import Entry
from skillcat_site.text import wording

# Of an example, and never of an entry: some of its kernels are verified, and the rest unjudged.
PARTLY = "partly verified"
FAULTS = ("wrong", "self-check-failed", "memory-error", "crashed", "timeout", "compile-error")
EVIDENCE = ("verified", PARTLY, "self-checked", "limited", "ran", "compiled")
MEANINGS = {
    "verified": "Matched the catalog's own reference on every input that it accepted.",
    PARTLY: "Some of its kernels or dtypes matched our reference, and the rest have no verdict.",
    "self-checked": "Passed its author's own checks, but is not confirmed by our reference.",
    "limited": "Matched our reference on some inputs, but failed on others.",
    "ran": "Launched, but its results were not compared with anything.",
    "compiled": "Built, but not launched.",
    "wrong": "Gave a wrong result.",
    "self-check-failed": "Failed its author's own comparison.",
    "memory-error": "Read or wrote memory that is not its own.",
    "crashed": "Stopped with an error.",
    "timeout": "Ran out of time.",
    "compile-error": "Does not compile.",
    "fragment": "An excerpt, which cannot run alone.",
    "needs-hardware": "Needs other hardware than we ran it on.",
    "needs-package": "Needs a package, or a release of one, that was not installed.",
    "inconclusive": "Our attempt to run it proved nothing either way. The fault may be ours.",
    "not-run": "We did not run it, which says nothing for or against it.",
    "harness-error": "The catalog's harness failed, not the skill.",
}
TF32 = (
    "Its function matches our reference at TF32 precision, so its own check may be holding a "
    "TF32 result to a float32 tolerance."
)

# The first of these that an example has speaks for it. That a kernel launched says little once
# a real call of it has gone wrong, so `inconclusive` comes before `ran`.
_ORDER = (
    *(*FAULTS, "limited", "verified", PARTLY, "self-checked", "inconclusive", "ran", "compiled"),
    *("harness-error", "needs-package", "needs-hardware", "not-run", "fragment"),
)
_NAMES_IN_A_TITLE = 3


class Example(NamedTuple):
    source: str
    status: str
    entries: list[Entry]

    @property
    def names(self) -> list[str]:
        """Those of the kernels and functions that were checked, or else that it defines."""
        called = [name for entry in self.entries if (name := entry.get("entry"))]
        defined = [name for entry in self.entries for name in entry.get("defines") or ()]
        return list(dict.fromkeys(called or defined))

    @property
    def title(self) -> str:
        shown, rest = self.names[:_NAMES_IN_A_TITLE], self.names[_NAMES_IN_A_TITLE:]
        return ", ".join(shown) + f" and {len(rest):,} more" * bool(rest)

    @property
    def heading(self) -> str | None:
        return self.entries[0].get("heading")

    @property
    def strayed(self) -> bool:
        """Whether a call that we guessed made an invalid memory access."""
        return self._has_invalid_access("inconclusive")

    @property
    def overran(self) -> bool:
        """Whether a `limited` kernel made one, on an input where it does not hold."""
        return self._has_invalid_access("limited")

    def _has_invalid_access(self, status: str) -> bool:
        return any(
            (entry.get("sanitizer") or {}).get("memcheck") == "errors"
            or "illegal address" in (entry.get("reason") or "")
            for entry in self.entries
            if entry["status"] == status
        )


class Speed(NamedTuple):
    figure: str
    note: str
    counted: bool


def examples_of(entries: Iterable[Entry]) -> list[Example]:
    """In the order of their first entries. Excerpts are among them."""
    by_source: dict[str, list[Entry]] = {}
    for entry in entries:
        by_source.setdefault(entry["source"], []).append(entry)
    return [Example(source, _status(own), own) for source, own in by_source.items()]


def whole_examples(entries: Iterable[Entry]) -> list[Example]:
    """Those that a reader must not miss come first."""
    whole = (each for each in examples_of(entries) if each.status != "fragment")
    return sorted(whole, key=lambda each: _rank(each.status))


def tally(examples: Iterable[Example]) -> Counter[str]:
    return Counter(example.status for example in examples)


def counts_of(entries: Iterable[Entry]) -> dict[str, int]:
    """How many examples and excerpts have each status, the gravest first."""
    return dict(tally(sorted(examples_of(entries), key=lambda each: _rank(each.status))))


def _rank(status: str) -> int:
    return _ORDER.index(status) if status in _ORDER else _ORDER.index("not-run")


def _status(entries: Sequence[Entry]) -> str:
    status = min((entry["status"] for entry in entries), key=_rank)
    # An excerpt, such as a version that is shown as a mistake, was never offered as working.
    calls = (entry for entry in entries if _is_call(entry) and entry["status"] != "fragment")
    if status == "verified" and any(entry["status"] != "verified" for entry in calls):
        return PARTLY
    return status


def _is_call(entry: Entry) -> bool:
    """Whether it is about a kernel or function, and not the run of the program around them."""
    return bool(entry.get("entry") or entry.get("workload") or entry.get("version"))


def name_of(entry: Entry) -> str:
    """Empty for an entry about the whole file or fence."""
    name, version = entry.get("entry") or "", entry.get("version")
    return f"{name} (version {version})".lstrip() if version else name


def computes(entry: Entry) -> str:
    """Its workload with the options, or nothing."""
    options = dict(entry.get("options") or {})
    operation = str(options.pop("formula", None) or entry.get("workload") or "")
    return f"{operation} ({wording.options(options)})" if operation and options else operation


def dtypes_of(entry: Entry) -> list[str]:
    own, as_tf32 = entry.get("dtype"), entry.get("precision") == "tf32"
    judged = entry.get("dtypes") or ([own] if own else [])
    return ["float32 as TF32" if as_tf32 and each == "float32" else each for each in judged]


def timed_as(entry: Entry) -> str:
    """What goes before an entry's figures, to tell them from the others of its example."""
    dtype = "float32 as TF32" if entry.get("precision") == "tf32" else entry.get("dtype")
    words = (name_of(entry), dtype, entry.get("before") and "before tuning")
    return f"{text}: " if (text := ", ".join(word for word in words if word)) else ""


def answer(example: Example) -> list[str]:
    """Sentences on what it computes or why we could not tell, the gravest first."""
    # A program's own run adds nothing to what was learnt of its functions, unless it failed.
    lesser = {"self-checked", "ran", "compiled"} - {example.status}
    parts: dict[tuple[str, str, str], list[Entry]] = {}
    for entry in sorted(example.entries, key=lambda entry: _rank(entry["status"])):
        if _is_call(entry) or entry["status"] not in lesser:
            parts.setdefault((name_of(entry), entry["status"], computes(entry)), []).append(entry)
    names_by_text: dict[str, list[str]] = {}
    for (name, status, _), entries in parts.items():
        text = _finding(entries)
        # Under another status, its reason alone would read as a fault of the skill's.
        if status == "inconclusive" and example.status != status:
            if not name and text.startswith("It "):
                text = f"Run as a whole, i{text[1:]}"
            text += " This proves nothing, since the fault may be ours."
        names_by_text.setdefault(text, []).append(name)
    say = _about if len(names_by_text) > 1 else _about_all
    return [say(names, text) if all(names) else text for text, names in names_by_text.items()]


def _finding(entries: Sequence[Entry]) -> str:
    """Of one function's entries that differ only in their dtypes."""
    first = entries[0]
    reason = first.get("reason") or MEANINGS.get(first["status"], "")
    dtypes = wording.listed(list(dict.fromkeys(d for entry in entries for d in dtypes_of(entry))))
    operation = computes(first) + f" in {dtypes}" * bool(dtypes)
    if first["status"] == "verified" and computes(first):
        return f"Computes {operation}."
    if first["status"] == "limited" and computes(first):
        reasons = dict.fromkeys(entry.get("reason") or reason for entry in entries)
        return f"Computes {operation}, but not on every input. {' '.join(reasons)}"
    return f"{reason} {TF32}" if first.get("verified_as_tf32") else reason


def _about(names: Iterable[str], text: str) -> str:
    quoted = [f"`{name}`" for name in dict.fromkeys(names)]
    verb, _, rest = text.partition(" ")
    if verb == "Computes":
        return f"{wording.listed(quoted)} {'compute' if quoted[1:] else 'computes'} {rest}"
    subject = "Each of " * bool(quoted[1:]) + wording.listed(quoted)
    return f"{subject} {rest}" if verb == "It" else f"{subject}: {text}"


def _about_all(names: Iterable[str], text: str) -> str:
    """The row's title has the names, but a reason was written of one function."""
    first, _, rest = text.partition(" ")
    each = {"It": "Each", "Its": "For each, its"}.get(first)
    return f"{each} {rest}" if each and len(set(names)) > 1 else text


def limits(example: Example) -> list[str]:
    """Sentences on what its verdict covers, each said once."""
    names_by_text: dict[str, list[str]] = {}
    for entry in example.entries:
        for text in (*wording.scope(entry), *_hazards(entry)):
            names_by_text.setdefault(text, []).append(name_of(entry))
    everyone = {name for entry in example.entries if (name := name_of(entry))}
    return [
        text if set(names) >= everyone or not all(names) else _about(names, text)
        for text, names in names_by_text.items()
    ]


def _hazards(entry: Entry) -> list[str]:
    tools = [tool for tool, state in (entry.get("sanitizer") or {}).items() if state == "warnings"]
    return [f"{tool} found hazards that it rates as warnings." for tool in tools]


def speed(example: Example) -> Speed | None:
    """That of the entries that count or, with none, of whichever were timed."""
    timed = [entry for entry in example.entries if entry.get("median_us")]
    counted = [entry for entry in timed if entry.get("counted")]
    if not (shown := counted or timed):
        return None
    ratios = [ratio for entry in shown if (ratio := entry.get("speedup"))]
    if not ratios:
        times = [entry["median_us"] or 0 for entry in shown]
        return Speed(_span(*map(wording.duration, (min(times), max(times)))), "", False)
    figure = _span(*map(wording.times, (min(ratios), max(ratios))))
    note = baselines(shown)
    # Beside `limited`, a bare figure would pass for that of the kernel that fails.
    if example.status == "limited" and counted and all(map(name_of, counted)):
        note += f", for {wording.listed(list(dict.fromkeys(map(name_of, counted))))}"
    return Speed(figure, note, bool(counted))


def baselines(entries: Iterable[Entry]) -> str:
    """What their speed-ups are over. Each is over PyTorch's fastest way, which may differ."""
    names = {wording.baseline(e, e.get("eager_only", True)) for e in entries if e.get("speedup")}
    if len(names) == 1:
        return names.pop()
    return "their baselines" if "its own reference" in names else "PyTorch"


def _span(least: str, most: str) -> str:
    return least if least == most else f"{least} to {most}"
