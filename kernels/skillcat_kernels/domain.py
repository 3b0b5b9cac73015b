"""The sizes for which a kernel is meant."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    """The values that one dim may take."""

    min: int = 1
    max: int | None = None
    multiple_of: int = 1
    power_of_two: bool = False
    one_of: Sequence[int] = ()

    def nearest(self, size: int, step: int = 1) -> int | None:
        """Of its values that are multiples of `step`, the largest up to `size`, or the smallest."""
        step = math.lcm(step, self.multiple_of)
        top = min(size, self.max or size)
        listed = self.one_of or [2**power for power in range(40) if self.power_of_two]
        candidates = listed or (top // step * step, -(-self.min // step) * step)
        allowed = [
            value
            for value in candidates
            if self.min <= value <= (self.max or value)
            and value % step == 0
            and not (self.power_of_two and value & (value - 1))
        ]
        return max(
            (value for value in allowed if value <= size), default=min(allowed, default=None)
        )

    def __str__(self) -> str:
        # In a list, commas between thousands would read as more values.
        listed = " or ".join(", ".join(map(str, self.one_of)).rsplit(", ", 1))
        parts = [listed] * bool(listed)
        parts += [f"at least {self.min:,}"] * (self.min > 1)
        parts += [f"at most {self.max:,}"] if self.max else []
        parts += [f"a multiple of {self.multiple_of:,}"] * (self.multiple_of > 1)
        parts += ["a power of two"] * self.power_of_two
        return " and ".join(parts)


Domain = Mapping[str, Sizes]


def describe(domain: Domain, verb: str = " ") -> str | None:
    return "; ".join(f"{dim}{verb}{sizes}" for dim, sizes in domain.items() if str(sizes)) or None
