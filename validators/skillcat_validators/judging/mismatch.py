"""Says where a tensor's wrong elements lie: the worst of them, in words, and as a picture."""

import math

import torch
from torch import Tensor

from skillcat_validators.model.failure import Element, Mismatch

_WORST, _MOST_ROWS, _MOST_COLUMNS = 4, 8, 64
_LEAST_TILE = 8


def locate(label: str, off: Tensor, got: Tensor, exact: Tensor) -> Mismatch:
    """All three have one shape. Every dim but the last counts as rows."""
    matrix = off.reshape(-1, off.shape[-1])
    nan = got.isnan().reshape(matrix.shape) & matrix
    picture, cell = _picture(matrix, nan)
    return Mismatch(
        tensor=label,
        shape=list(off.shape),
        wrong=int(off.sum()),
        where=_where(matrix, off.dim()),
        worst=_worst(off, got, exact),
        picture=picture,
        cell=cell,
    )


def _worst(off: Tensor, got: Tensor, exact: Tensor) -> list[Element]:
    distance = (got - exact).abs_().float().nan_to_num_(math.inf).masked_fill_(~off, -1).flatten()
    spec = ".7g" if got.is_floating_point() else "d"
    elements = []
    for _ in range(min(_WORST, int(off.sum()))):
        # Unlike `topk`, this takes the first of equals, so that a repeat shows the same ones.
        place = int(distance.argmax())
        distance[place] = -1
        index = tuple(place // math.prod(off.shape[d + 1 :]) % n for d, n in enumerate(off.shape))
        values = (format(each[index].item(), spec) for each in (got, exact))
        elements.append(Element(index=list(index), got=next(values), expected=next(values)))
    return elements


def _where(off: Tensor, rank: int) -> str:
    share = float(off.sum()) / off.numel()
    if off.shape[0] == 1:
        parts = [_span(off[0], "element")]
    else:
        parts = [_span(off.any(1), "row"), _span(off.any(0), "column")]
    if not any(parts):
        return "everywhere" if share > 0.9 else f"scattered over {share:.2%} of the elements"
    text = ", and there ".join(f"only in {part}" for part in parts if part)
    return text + ", counting every dim but the last as rows" * (rank > 2 and bool(parts[0]))


def _span(off: Tensor, noun: str) -> str | None:
    """None where they are spread along the whole of it."""
    places, size = off.nonzero().flatten(), len(off)
    count, first, last = len(places), int(places[0]), int(places[-1])
    if count == size:
        return None
    if count == 1:
        return f"the last {noun}, {first}" if first == size - 1 else f"{noun} {first}"
    steps = places.diff()
    if count > 2 and (step := int(steps[0])) > 1 and bool((steps == step).all()):
        return f"one {noun} in every {step}, from {first} to {last}"
    # Some elements of a wrong stretch are right by chance.
    length = last - first + 1
    if count < 0.75 * length or (count < length and length > 0.98 * size):
        if last - first < size / 2:
            return f"{count:,} of {noun}s {first} to {last}"
        return f"{count:,} of {size:,} {noun}s" if count < size / 2 and noun != "element" else None
    span = f"{noun}s {first} to {last}"
    tile = first & -first
    if last == size - 1 and tile >= _LEAST_TILE:
        if size - first < tile:
            return f"the last, partial tile: {span}"
        return f"{span}, which is all but the first {first}"
    return span


def _picture(off: Tensor, nan: Tensor) -> tuple[list[str], list[int]]:
    # Cells of a power of two line up with a kernel's tiles.
    height, width = (
        1 << (-(-size // most) - 1).bit_length()
        for size, most in zip(off.shape, (_MOST_ROWS, _MOST_COLUMNS), strict=True)
    )

    def counts(mask: Tensor) -> list[list[int]]:
        padded = torch.nn.functional.pad(mask, (0, -mask.shape[1] % width))
        by_column = padded.reshape(len(mask), -1, width).sum(2)
        return [rows.sum(0).tolist() for rows in by_column.split(height)]

    def symbol(wrong: int, nans: int, whole: int) -> str:
        return "N" if nans == whole else "#" if wrong == whole else "+" if wrong else "."

    rows = zip(counts(off), counts(nan), counts(torch.ones_like(off)), strict=True)
    picture = ["".join(map(symbol, *row)) for row in rows]
    if len(set("".join(picture))) == 1:
        return picture[:1], [len(off), width]
    return picture, [height, width]
