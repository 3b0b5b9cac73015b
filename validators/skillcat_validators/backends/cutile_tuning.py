"""Holds cuTile's `exhaustive_search` to the worker's budget."""

import functools
import inspect
from collections.abc import Iterator, Sequence
from typing import Any

from cuda.tile import tune
from cuda.tile.tune import _tune

from skillcat_validators.backends.tuning import Budget, Search

# It samples until its timings settle, which on a shared GPU they may never do.
_OWN_REPEATS, _FEW_REPEATS = getattr(_tune, "_MAX_REPEATS", 1000), 20


def bound_search(budget: Budget) -> None:
    real = inspect.unwrap(tune.exhaustive_search)

    @functools.wraps(real)
    def exhaustive_search(
        search_space: Sequence[Any],
        stream: Any,
        grid_fn: Any,
        kernel: Any,
        args_fn: Any,
        *more: Any,
        **options: Any,
    ) -> Any:
        name = getattr(getattr(kernel, "_pyfunc", kernel), "__name__", "")
        space = _Space(search_space, budget.search(name, len(search_space)))

        def arguments(config: Any) -> Any:
            space.launches += 1
            return args_fn(config)

        _tune._MAX_REPEATS = _OWN_REPEATS if budget.is_declared else _FEW_REPEATS
        return real(space, stream, grid_fn, kernel, arguments, *more, **options)

    tune.exhaustive_search = exhaustive_search


class _Space(list[Any]):
    """Configurations that run out when the search's time does."""

    def __init__(self, configs: Sequence[Any], search: Search) -> None:
        super().__init__(configs)
        self._search = search
        self.launches = 0

    def __iter__(self) -> Iterator[Any]:
        for config in super().__iter__():
            if not self._search.goes_on():
                return
            self.launches = 0
            yield config
            # A configuration is launched again only if its first launch went through.
            self._search.record(worked=self.launches > 1)
