"""What it takes to debug a failure, for people."""

from collections.abc import Iterator

from skillcat.formats.bench_output import Detail
from skillcat_validators.model.failure import Failure, Mismatch

Line = tuple[str | tuple[str, str], ...]

_LABEL_WIDTH = 10
_LEGEND = {"#": "all wrong", "+": "some wrong", "N": "NaN or never written", ".": "right"}


def labelled(label: str, *parts: str | tuple[str, str]) -> Line:
    return ((label.ljust(_LABEL_WIDTH), "dim"), *parts)


def detail_lines(detail: Detail) -> list[list[Line]]:
    """In paragraphs, each of which can be printed without the others."""
    paragraphs = []
    failure = detail.get("failure")
    if failure:
        paragraphs.append(list(_failure(failure)))
    if location := detail.get("location"):
        place = f"{location['file']}:{location['line']}"
        paragraphs.append([labelled("at", (place, "bold"), f"  {location['text']}")])
    if message := detail.get("message"):
        paragraphs.append([(("| ", "blue"), line) for line in message.split("\n")])
    if repeat := detail.get("repeat"):
        paragraphs.append([labelled("repeat", repeat)])
    if failure and failure["smallest_shape"]:
        smallest = _shape(failure["smallest_shape"], failure["dims"])
        paragraphs.append([labelled("smallest", f"It also fails at {smallest}.")])
    return paragraphs


def _failure(failure: Failure) -> Iterator[Line]:
    parts = [failure["kind"], _shape(failure["shape"], failure["dims"]), failure["dtype"]]
    parts += ["backward pass" * failure["backward"], f"seed {failure['seed']}"]
    yield labelled("input", ", ".join(filter(None, parts)))
    if failure["call"]:
        yield labelled("called as", failure["call"])
    if failure["mismatch"]:
        yield from _mismatch(failure["mismatch"])


def _mismatch(mismatch: Mismatch) -> Iterator[Line]:
    for place, element in enumerate(mismatch["worst"]):
        values = f"{element['index']}  got {element['got']}, expected {element['expected']}"
        yield labelled("" if place else "worst", values)
    yield labelled("where", f"In {mismatch['tensor']}, {mismatch['shape']}: {mismatch['where']}.")
    # Where all is wrong, a picture shows only what is right by chance.
    if not mismatch["picture"] or mismatch["where"] == "everywhere":
        return
    for row in mismatch["picture"]:
        yield labelled("", *((cell, "dim" if cell == "." else "red") for cell in row))
    used = "".join(mismatch["picture"])
    legend = ", ".join(f"{cell} {meaning}" for cell, meaning in _LEGEND.items() if cell in used)
    height, width = mismatch["cell"]
    yield labelled("", (f"A cell is {height:,} × {width:,} elements: {legend}.", "dim"))


def _shape(shape: list[int], dims: list[str]) -> str:
    return f"shape {'x'.join(map(str, shape))}" + f" ({' x '.join(dims)})" * bool(dims)
