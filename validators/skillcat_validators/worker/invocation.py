"""One call of an example's entry: its arguments from a signature, and its results afterwards."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType
from typing import Any

import torch
from torch import Tensor

from skillcat_kernels.calling import Inputs
from skillcat_kernels.signature import Signature
from skillcat_validators.backends.base import Entry, Launch, Setup
from skillcat_validators.languages.python import names_in
from skillcat_validators.model.example import Example
from skillcat_validators.model.observation import Case
from skillcat_validators.model.status import Stop
from skillcat_validators.worker.results import returned_tensors, shares_memory


class Invocation:
    """Making one calls the entry. All that this does beyond that is put off, since it is timed."""

    def __init__(
        self,
        example: Example,
        entry: Entry,
        signature: Signature,
        inputs: Inputs,
        case: Case,
        device: str,
    ) -> None:
        self._signature = signature
        # The results that lie in buffers of ours, and not in what the entry returns.
        self._buffers = {result: inputs[name] for result, name in signature.in_place.items()}
        self._count: Tensor | None = None
        # Once its results have been read, what it returned beyond them.
        self.besides: list[Tensor] = []
        self._binding = binding = example.binding
        shape = case.shape if signature.dims else ()
        scalars = signature.scalar_values(shape, case.seed)
        if not (example.args or binding):
            self._returned = entry(list(inputs.values()), scalars, None)
            return

        self._sizes = sizes = signature.sizes(shape)
        names = {**_helpers(device), "inputs": tuple(inputs.values()), **sizes, **scalars, **inputs}
        names["dtype"] = example.dtype
        used = _names_used((*example.args, *(binding.keywords.values() if binding else ())))
        allocate: Callable[..., Tensor] = (
            torch.zeros if example.declared.zero_output else torch.empty
        )
        for result in signature.results:
            if result.name in used and result.name not in self._buffers:
                dtype = getattr(torch, result.dtype)
                self._buffers[result.name] = allocate(
                    result.size(sizes), dtype=dtype, device=device
                )
        if "count" in used:
            self._count = names["count"] = torch.zeros(1, dtype=torch.int32, device=device)
        names |= self._buffers

        def numbers(expressions: tuple[str, ...], **more: object) -> tuple[int, ...]:
            return tuple(int(_evaluate(each, names | more)) for each in expressions)

        def values(expressions: Mapping[str, str]) -> dict[str, Any]:
            return {name: _evaluate(each, names) for name, each in expressions.items()}

        if binding and binding.partials:
            dtype = getattr(torch, signature.results[0].dtype)
            partials = torch.empty(numbers(binding.partials[:1]), dtype=dtype, device=device)
            names["partials"] = self._buffers["out"] = partials
        launch = None
        if shown := example.declared.launch:
            launch = Launch((), numbers(shown.block), numbers((shown.shared,))[0])
            if "tuned" in _names_used(shown.grid):
                launch = launch._replace(tuned_grid=lambda x: numbers(shown.grid, tuned=x))
            else:
                launch = launch._replace(grid=numbers(shown.grid))
        args = [_evaluate(arg, names) for arg in example.args]
        if binding and binding.setup is not None:
            args.insert(
                0, Setup(values(binding.setup), [_evaluate(x, names) for x in binding.state])
            )
        self._returned = entry(args, values(binding.keywords) if binding else scalars, launch)

    def results(self) -> tuple[dict[str, Tensor], int]:
        """Those that it gave, by name, and the number of values that it returned besides."""
        buffers = list(self._buffers.values())
        returned = [x for x in returned_tensors(self._returned) if not shares_memory(x, buffers)]
        results = {}
        for operand in self._signature.results:
            if (buffer := self._buffers.get(operand.name)) is not None:
                counted = operand.counted and self._count is not None
                results[operand.name] = (
                    buffer[: max(0, int(self._count or 0))] if counted else buffer
                )
            elif returned:
                results[operand.name] = returned.pop(0)
        if not results:
            raise Stop("wrong", "It returned no tensor.")
        self.besides = returned
        return self._as_the_workload_has_them(results), len(returned)

    def _as_the_workload_has_them(self, results: dict[str, Tensor]) -> dict[str, Tensor]:
        """Bound code may see the tensors with other dims, or leave us to join its results."""
        if self._binding is None:
            return results
        if self._binding.partials:
            partials = results["out"]
            wide = partials.double() if partials.is_floating_point() else partials
            return {"out": getattr(wide, self._binding.partials[1])().to(partials.dtype)}
        for operand in self._signature.results:
            size, found = operand.size(self._sizes), results.get(operand.name)
            if found is not None and found.dim() != len(size) and found.numel() == math.prod(size):
                results[operand.name] = found.reshape(size)
        return results


def _helpers(device: str) -> dict[str, object]:
    on_gpu = device == "cuda"
    return {
        "stream": torch.cuda.current_stream() if on_gpu else None,
        "cdiv": lambda a, b: -(-a // b),
        "next_pow2": lambda n: 1 << (n - 1).bit_length(),
        "scratch": lambda size: torch.zeros(size, dtype=torch.uint8, device=device),
        # The rest are for bindings.
        "sms": _multiprocessors() if on_gpu else 2,
        "fold": _fold,
        "absent": lambda x: min(set(range(1, x.numel() + 2)) - set(x.flatten().tolist())),
        "spare": lambda size, dtype: torch.empty(size, dtype=getattr(torch, dtype), device=device),
        "lowest": lambda x: x.fill_(
            -math.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
        ),
        "highest": lambda x: x.fill_(
            math.inf if x.is_floating_point() else torch.iinfo(x.dtype).max
        ),
    }


@cache
def _multiprocessors() -> int:
    return int(torch.cuda.get_device_properties("cuda").multi_processor_count)


@cache
def _fold(size: int, parts: int) -> tuple[int, ...]:
    """That many factors of it, each a little smaller than the next."""
    if parts == 1:
        return (size,)
    below = range(math.ceil(size ** (1 / parts) - 1e-9) - 1, 1, -1)
    first = next((each for each in below if size % each == 0), 1)
    return first, *_fold(size // first, parts - 1)


@cache
def _names_used(expressions: tuple[str, ...]) -> frozenset[str]:
    return names_in(expressions)


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression, "kernels.yaml", "eval")


def _evaluate(expression: str, names: dict[str, object]) -> Any:
    # These expressions are the skill's code like any other, and run where the rest of it does.
    try:
        return eval(_compiled(expression), dict(names))
    except (NameError, SyntaxError) as error:
        reason = f"An expression in kernels.yaml cannot be evaluated ({type(error).__name__})."
        raise Stop("inconclusive", reason, f"{expression}: {error}") from error
