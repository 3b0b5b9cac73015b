"""Charts as inline SVG. Widths are percentages, so text keeps its size on any screen."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from skillcat_site.documents.runs import Entry, PastRun
from skillcat_site.documents.skill import Version
from skillcat_site.text import wording
from skillcat_site.text.escape import visible
from skillcat_site.text.verdicts import BAND_TONES

_MAX_POINTS = 40
_HEIGHT, _TOP, _BOTTOM = 150, 22, 122
_LEFT, _RIGHT = 14.0, 94.0


class _Point(NamedTuple):
    date: str
    value: float
    label: str
    tone: str
    # Points are joined only within a series.
    series: int = 0


def _pytorch_share(entry: Entry) -> float:
    return (entry["peak_fraction"] or 0) / entry["speedup"] if entry["speedup"] else 0


def peak_scale(entries: Sequence[Entry]) -> float:
    """The share of peak at the right edge of every bar, so that bars compare."""
    timed = [entry for entry in entries if not entry["flags"]]
    shares = [max(entry["peak_fraction"] or 0, _pytorch_share(entry)) for entry in timed]
    return max([1, *shares]) * 1.03


def against_limit(entry: Entry, scale: float, tone: str) -> Markup:
    """Two bars, the kernel's and PyTorch's, below a line at the hardware's limit."""

    def bar(share: float, y: int, height: int, kind: str) -> str:
        width = min(share / scale, 1) * 100
        return f'<rect class="{kind}" y="{y}" width="{width:.1f}%" height="{height}" rx="2"/>'

    tone = "none" if entry["before"] or entry["flags"] else tone
    share = entry["peak_fraction"] or 0
    label = f"{wording.percent(share)} of the hardware limit"
    marks = bar(share, 4, 11, f"sc-kernel sc-{tone}")
    if baseline := _pytorch_share(entry):
        against = wording.baseline(entry, entry["eager_only"])
        label += f"; {against} reaches {wording.percent(baseline)}"
        marks += bar(baseline, 17, 5, "sc-pytorch")
    limit = f"{100 / scale:.1f}%"
    return _svg(label, 26, f'{marks}<line class="sc-limit" x1="{limit}" x2="{limit}" y2="26"/>')


def spread(entries: Sequence[Entry]) -> Markup:
    """A dot for each speed-up in the mean, on a log scale with PyTorch in the middle."""
    logs = [math.log2(entry["speedup"] or 1) for entry in entries if entry["counted"]]
    reach = max(1, *map(abs, logs))
    dots = "".join(f'<circle cx="{50 + 47 * log / reach:.1f}%" cy="6" r="3.5"/>' for log in logs)
    marks = (
        f'<rect class="sc-track" y="4" width="100%" height="4" rx="2"/>{dots}'
        '<rect class="sc-pytorch" x="50%" y="-1" width="2" height="14"/>'
    )
    return _svg("Each speed-up, with PyTorch in the middle", 12, marks)


def score_history(rows: Sequence[Version]) -> Markup:
    def tone(score: int) -> str:
        return BAND_TONES["low" if score >= 80 else "review" if score >= 50 else "high"]

    points = [
        _Point(row["date"], row["score"], str(row["score"]), tone(row["score"]), row["rules"])
        for row in rows
    ]
    return _line("Score", points, 100, {0: "0", 50: "50", 80: "80", 100: "100"}, bridged=True)


def speed_history(runs: Sequence[PastRun]) -> Markup:
    """Of the runs on one GPU that have a mean speed-up."""

    def point(run: PastRun, mean: float) -> _Point:
        label = wording.times(mean) + " eager" * run["eager_only"]
        tone = "none" if run["stale"] else "fair"
        return _Point(run["date"][:10], mean, label, tone, run["harness"])

    points = [point(run, run["performance"]["speedup"]) for run in runs if run["performance"]]
    top = max([1.0, *(point.value for point in points)]) * 1.1
    return _line(f"Speed-up on {runs[0]['gpu']}", points, top, {0: "0", 1: "1×"})


def _line(
    title: str, points: list[_Point], top: float, levels: dict[int, str], *, bridged: bool = False
) -> Markup:
    """Points are evenly spaced, since many share a day. Each holds until the next.

    With `bridged`, a dotted line leads from one series to the next.
    """
    points = points[-_MAX_POINTS:]
    if not points:
        return Markup()

    def y_of(value: float) -> str:
        return f"{_BOTTOM - (_BOTTOM - _TOP) * value / top:.0f}"

    step = (_RIGHT - _LEFT) / max(len(points) - 1, 1)
    xs = [f"{_RIGHT - step * back:.1f}%" for back in reversed(range(len(points)))]
    ys = [y_of(point.value) for point in points]
    marks = [
        f'<line class="sc-rule-line" x1="28" x2="100%" y1="{y}" y2="{y}"/>'
        f'<text x="22" y="{y}" dy="4" text-anchor="end">{label}</text>'
        for y, label in ((y_of(value), label) for value, label in levels.items())
    ]
    for at, (x1, y1, x2, y2) in enumerate(zip(xs, ys, xs[1:], ys[1:], strict=False)):
        is_break = points[at].series != points[at + 1].series
        if is_break and not bridged:
            continue
        kind = "sc-trend" + " sc-bridge" * is_break
        marks.append(f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y1}"/>')
        marks.append(f'<line class="{kind}" x1="{x2}" y1="{y1}" x2="{x2}" y2="{y2}"/>')
    for point, x, y in zip(points, xs, ys, strict=True):
        marks.append(
            f'<circle class="sc-{point.tone}" cx="{x}" cy="{y}" r="4.5">'
            f"<title>{escape(f'{point.date}: {point.label}')}</title></circle>"
        )
        if len(points) <= 6 or x in (xs[0], xs[-1]):
            figure, _, remark = point.label.partition(" ")
            marks.append(
                f'<text class="sc-value" x="{x}" y="{y}" dy="-9" text-anchor="middle">'
                f"{figure}</text>"
            )
            if remark:
                marks.append(f'<text x="{x}" y="{y}" dy="17" text-anchor="middle">{remark}</text>')
    first, last = points[0], points[-1]
    marks.append(f'<text x="100%" y="{_HEIGHT - 6}" text-anchor="end">{escape(last.date)}</text>')
    span = f"{last.label} on {last.date}"
    if len(points) > 1:
        marks.append(f'<text x="28" y="{_HEIGHT - 6}">{escape(first.date)}</text>')
        span = f"from {first.label} on {first.date} to {span}"
    return _svg(f"{title}: {span}", _HEIGHT, "".join(marks))


def _svg(label: str, height: int, marks: str) -> Markup:
    return Markup(
        f'<svg class="sc-chart" width="100%" height="{height}" role="img" '
        f'aria-label="{escape(visible(label))}">{marks}</svg>'
    )
