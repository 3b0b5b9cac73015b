"""Runs an author's own reference, in its inputs' dtypes and in float64, and reads a signature."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import Module

from skillcat_kernels.calling import Inputs
from skillcat_kernels.dtypes import TF32
from skillcat_kernels.hard_inputs import ORDINARY
from skillcat_kernels.signature import Operand, Signature
from skillcat_validators.backends.base import Context
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.model import own_reference as own
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.own_reference import Facts, Note, companion
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.ceilings import allowing_tf32
from skillcat_validators.worker import excerpts
from skillcat_validators.worker.buffers import poison
from skillcat_validators.worker.gradients import tracking
from skillcat_validators.worker.operations import Operations
from skillcat_validators.worker.own_problem import (
    OwnProblem,
    blaming_the_reference,
    is_out_of_memory,
)
from skillcat_validators.worker.results import returned_tensors, shares_memory
from skillcat_validators.worker.varied_inputs import free_inputs, varied
from skillcat_validators.worker.wire import dtype_name

_RANDOM = (
    "The reference gives other results each time, as dropout does, so no kernel can match it. "
    "Turn its randomness off, or pass the random values in."
)
# A result of so few numbers does not show how large the terms were that cancelled in it.
_FEW_NUMBERS = 16
_NUDGE, _NUDGES = 2.0**-12, 3


class _Run(NamedTuple):
    returned: list[Tensor]
    # As the call left them.
    inputs: Inputs
    gradients: dict[str, Tensor]


@dataclass(frozen=True)
class Answer:
    """What the reference made of one case."""

    case: Case
    facts: Facts
    # Nothing is ever called on these, but only on copies.
    inputs: Inputs = field(default_factory=dict)
    signature: Signature = field(default_factory=lambda: Signature((), (), ()))
    native: Observation = field(default_factory=lambda: Observation({}))
    exact: Observation = field(default_factory=lambda: Observation({}))
    terms: Mapping[str, Tensor] = field(default_factory=dict)


class AuthorsReference:
    def __init__(self, context: Context, device: str, judged: bool = True) -> None:
        """Under a sanitizer nothing is judged, and only the signature is needed."""
        self.problem = OwnProblem(context, device)
        self.operations = Operations()
        self._declared, self._device, self._judged = context.example.declared, device, judged
        self._answer: Answer | None = None

    def forget(self) -> None:
        self._answer = None

    def answer(self, case: Case, inputs: Inputs | None = None) -> Answer:
        """The last one is kept. Inputs that were drawn earlier can be given."""
        if self._answer is None or self._answer.case != case:
            self.forget()
            with blaming_the_reference():
                self._answer = self._work_out(case, inputs or self.problem.draw(case))
        return self._answer

    def spoil_free_memory(self, case: Case) -> None:
        """An extension's `empty` could be handed a block in which the reference left its result."""
        for x in self.answer(case).native.results.values() if self._device == "cuda" else ():
            poison(torch.empty_like(x))

    def parameters(self, module: object) -> dict[str, Tensor]:
        models = self.problem.models
        return models.parameters(module) if models and isinstance(module, Module) else {}

    def beside(self, seen: Observation, answer: Answer) -> Observation:
        """What the entry gave, with all that the judge needs of the reference."""
        if not self._judged:
            return replace(seen, results={}, gradients=None)
        seed, native, exact = answer.case.seed, answer.native, answer.exact
        results = _beside(seen.results, exact.results, native.results, seed)
        results |= {companion(own.TERMS, name): x for name, x in answer.terms.items()}
        if seen.gradients is None:
            return replace(seen, results=results)
        gradients = _beside(seen.gradients, exact.gradients or {}, native.gradients or {}, seed)
        return replace(seen, results=results, gradients=gradients)

    def _work_out(self, case: Case, inputs: Inputs) -> Answer:
        # A model is written for inference unless it is said otherwise.
        if case.backward and self.problem.models and not self._declared.gradients:
            return Answer(case, Facts(applies=False))
        if case.kind == ORDINARY.name:
            return self._widened(self._natively(case, inputs))
        free = [] if self.operations.needs_its_range else free_inputs(inputs)
        # A later input may have to stay positive, as a variance must.
        for names in dict.fromkeys((tuple(free), tuple(free[:1]))):
            if other := varied(inputs, names, case.kind, self.operations.multiplies):
                if answer := self._if_meaningful(case, other):
                    del inputs
                    return self._widened(answer)
                del other
        return Answer(case, Facts(applies=False))

    def _if_meaningful(self, case: Case, inputs: Inputs) -> Answer | None:
        try:
            answer = self._natively(case, inputs)
        except (RuntimeError, ValueError, AssertionError) as error:
            if is_out_of_memory(error):
                raise
            return None
        return answer if _is_meaningful(answer) else None

    def _natively(self, case: Case, inputs: Inputs) -> Answer:
        """As PyTorch runs it by default. An input that it changes is a result too."""
        before, state = fingerprints(inputs), self._random_state()
        with allowing_tf32(self._declared.precision == TF32):
            with self.operations:
                run = self._run(self.problem.function, copies(inputs), case)
            if state != self._random_state():
                again = self._run(self.problem.function, copies(inputs), case)
                if list(map(fingerprint, run.returned)) != list(map(fingerprint, again.returned)):
                    raise Stop("inconclusive", _RANDOM)
        if case.backward and not run.gradients and self._declared.gradients:
            raise Stop("inconclusive", "The reference has no gradients to compare with.")

        results = {f"out{index or ''}": x.detach() for index, x in enumerate(run.returned)}
        in_place: dict[str, str] = {}
        for name, value in fingerprints(run.inputs).items():
            if value != before[name]:
                buffer = run.inputs[name].detach()
                same = (n for n, x in results.items() if _is_same(x, buffer) and n not in in_place)
                in_place[result := next(same, name)] = name
                results[result] = buffer
        if not results:
            raise Stop("inconclusive", "Its declared reference returned no tensor.")
        try:
            signature = Signature((), _operands(inputs), _operands(results), in_place=in_place)
            signature = signature.writing(self._declared.in_place)
        except ValueError as error:
            raise Stop("inconclusive", f"Its `in_place` is mistaken: {error}.") from None
        native = Observation(results, run.gradients or None, before)
        facts = Facts(True, self.operations.multiplies, self.operations.convolves)
        return Answer(case, facts, inputs, signature, native, native)

    def _widened(self, answer: Answer) -> Answer:
        """Failing float64, float32 is still better than 16 bits or TF32."""
        floats = [x for x in _tensors(answer.inputs).values() if x.is_floating_point()]
        is_coarse = answer.facts.multiplies or any(x.element_size() < 4 for x in floats)
        dtypes = [torch.float64, *[torch.float32] * is_coarse] if floats and self._judged else []
        notes: list[Note] = []
        for dtype in dtypes:
            try:
                answer = self._exactly(answer, dtype)
                break
            except Exception as error:
                notes = notes or ["no-room" if is_out_of_memory(error) else "no-float64"]
        if self.problem.models and self.problem.models.kept_constants:
            notes.append("constants-kept")
        if self.problem.has_guessed_shapes:
            notes.append("guessed-shapes")
        if floats and (self.operations.needs_its_range or not free_inputs(answer.inputs)):
            notes.append("not-varied")
        return replace(answer, facts=answer.facts._replace(notes=tuple(notes)))

    def _exactly(self, answer: Answer, dtype: torch.dtype) -> Answer:
        function, native = self.problem.in_dtype(dtype), answer.native

        def observe(nudged: list[str], case: Case) -> Observation:
            inputs = copies(answer.inputs, dtype)
            for name in nudged:
                inputs[name].mul_(torch.empty_like(inputs[name]).normal_(1, _NUDGE))
            with _without_tf32():
                run = self._run(function, inputs, case, dtype)
            found = {f"out{index or ''}": x for index, x in enumerate(run.returned)} | {
                **run.inputs
            }
            return Observation(
                _like(native.results, found),
                _like(native.gradients, run.gradients)
                if native.gradients and case.backward
                else None,
            )

        exact, terms = observe([], answer.case), {}
        few = [n for n, x in exact.results.items() if x.is_floating_point() and _are_few(x)]
        if few and dtype == torch.float64 and not self.operations.needs_its_range:
            free, forward = free_inputs(answer.inputs), replace(answer.case, backward=False)
            others = [observe(free, forward).results for _ in range(_NUDGES)]
            for name in few:
                moves = torch.stack([each[name] - exact.results[name] for each in others])
                terms[name] = moves.double().square().mean(0).sqrt().nan_to_num(0, 0, 0) / _NUDGE
        return replace(answer, exact=exact, terms=terms)

    def _run(
        self,
        function: Callable[..., Any],
        inputs: Inputs,
        case: Case,
        dtype: torch.dtype | None = None,
    ) -> _Run:
        """The dtype is that of any tensors that the function makes without naming one."""

        def call(values: Inputs) -> list[Tensor]:
            before = torch.get_default_dtype()
            torch.set_default_dtype(dtype or before)
            try:
                return returned_tensors(function(*values.values()))
            finally:
                torch.set_default_dtype(before)

        if self.problem.models:
            self.problem.models.reset()
        if case.backward:
            wanted = Signature((), _operands(inputs), ()).differentiable
            try:
                with tracking(inputs, wanted, self.parameters(function)) as leaves:
                    returned = call(leaves.inputs)
                    gradients = leaves.gradients(returned[:1], case.seed) if returned else {}
                return _Run(returned, leaves.inputs, gradients)
            except RuntimeError as error:
                # A reference need not be differentiable.
                if self._declared.gradients and is_out_of_memory(error):
                    raise
        return _Run(call(inputs), inputs, {})

    def _random_state(self) -> list[int]:
        states = [torch.get_rng_state()]
        if self._device == "cuda":
            states.append(torch.cuda.get_rng_state())
        return list(map(fingerprint, states))


def copies(inputs: Inputs, dtype: torch.dtype | None = None) -> Inputs:
    """With a dtype, the floats are given it."""

    def copy(x: Tensor) -> Tensor:
        is_narrower = dtype and x.is_floating_point() and x.element_size() < dtype.itemsize
        return x.to(dtype) if is_narrower else x.clone()

    return {name: copy(x) if isinstance(x, Tensor) else x for name, x in inputs.items()}


def fingerprints(inputs: Inputs) -> dict[str, int]:
    return {name: fingerprint(x) for name, x in _tensors(inputs).items()}


def _tensors(inputs: Inputs) -> dict[str, Tensor]:
    return {name: x for name, x in inputs.items() if isinstance(x, Tensor)}


def _operands(values: Inputs) -> tuple[Operand, ...]:
    named = _tensors(values).items()
    return tuple(Operand(name, " ".join(map(str, x.shape)), dtype_name(x)) for name, x in named)


def _is_same(tensor: Tensor, buffer: Tensor) -> bool:
    return shares_memory(tensor, [buffer]) and tensor.shape == buffer.shape


def _are_few(x: Tensor) -> bool:
    return 0 < x.numel() <= _FEW_NUMBERS


def _is_meaningful(answer: Answer) -> bool:
    results = [*answer.native.results.values(), *(answer.native.gradients or {}).values()]
    floats = [x for x in results if x.is_floating_point()]
    # Zeros tie, and which of equal values an index names is anyone's choice.
    if answer.case.kind == own.ZEROS and len(floats) < len(results):
        return False
    return all(bool((x.float() if x.element_size() < 2 else x).isfinite().all()) for x in floats)


def _like(native: Mapping[str, Tensor], found: Inputs) -> dict[str, Tensor]:
    """Raises if another dtype made the reference give other things."""
    kept = {}
    for name, x in native.items():
        exact = found[name].detach()
        if exact.shape != x.shape or exact.is_floating_point() != x.is_floating_point():
            raise ValueError(name)
        # Rounding it to float32 is far below any tolerance, and halves the memory.
        is_bulky = x.numel() > excerpts.MOST_ELEMENTS and x.dtype != exact.dtype == torch.float64
        kept[name] = exact.float() if is_bulky else exact
    return kept


@contextlib.contextmanager
def _without_tf32() -> Iterator[None]:
    before = torch.backends.cudnn.allow_tf32
    torch.backends.cudnn.allow_tf32 = False
    try:
        with allowing_tf32(False):
            yield
    finally:
        torch.backends.cudnn.allow_tf32 = before


def _beside(
    given: Mapping[str, Tensor],
    exact: Mapping[str, Tensor],
    native: Mapping[str, Tensor],
    seed: int,
) -> dict[str, Tensor]:
    found: dict[str, Tensor] = {}
    for name, values in native.items():
        parts = {companion(own.EXACT, name): exact[name], companion(own.NATIVE, name): values}
        if (got := given.get(name)) is not None:
            # An entry may hold a parameter in another shape than the reference does.
            fits = name.startswith("self.") and got.numel() == values.numel()
            parts[name] = got = got.reshape(values.shape) if fits else got
        if max(x.numel() for x in parts.values()) > excerpts.MOST_ELEMENTS:
            if got is not None and got.shape != values.shape:
                shapes = f"has shape {list(got.shape)}, not {list(values.shape)}"
                raise Stop("self-check-failed", f"Its `{name}` {shapes}.")
            parts = {key: x.to(values.device).reshape(-1) for key, x in parts.items()}
            flat_exact, flat_native, *rest = parts.values()
            starts = excerpts.choose(
                rest[0] if rest else flat_native, flat_exact, flat_native, seed
            )
            parts = {key: excerpts.take(x, starts) for key, x in parts.items()}
            parts[companion(own.STARTS, name)] = starts
        found |= parts
    return found
