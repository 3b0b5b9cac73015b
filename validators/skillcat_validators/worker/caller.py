"""Calls an example's entry on seeded inputs, and hands back what it gave."""

import contextlib
from dataclasses import replace

import torch
from torch import Tensor

from skillcat_kernels.calling import Inputs, Tracked
from skillcat_kernels.inputs import draw_inputs
from skillcat_kernels.signature import Role, Signature
from skillcat_validators.backends.base import Backend, Context
from skillcat_validators.backends.tuning import Occasion
from skillcat_validators.judging.figures import EXAMPLE, REFERENCE
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.reply import Reply
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms import PLATFORMS
from skillcat_validators.platforms.base import Call, TimerError
from skillcat_validators.platforms.ceilings import allowing_tf32
from skillcat_validators.platforms.sampling import Sampler
from skillcat_validators.worker import wire
from skillcat_validators.worker.authors_reference import (
    AuthorsReference,
    copies,
    fingerprints,
)
from skillcat_validators.worker.buffers import Guards
from skillcat_validators.worker.invocation import Invocation
from skillcat_validators.worker.probing import Prober
from skillcat_validators.worker.results import has_own_backward, shares_memory
from skillcat_validators.worker.watch import Watch


class Caller:
    """Each public method answers a request."""

    def __init__(self, context: Context, backend: Backend, guarded: bool = True) -> None:
        self._context, self._example, self._backend = context, context.example, backend
        self._platform = PLATFORMS.get(context.device, PLATFORMS["cpu"])
        self._device = self._platform.device
        # An interpreter checks every address, and would take a guard zone for part of its tensor.
        self._guarded = guarded and not self._platform.interprets
        self._entry = backend.load_entry(context)
        self._operation = self._example.operation()
        self._authors = None if self._operation else AuthorsReference(context, self._device)
        # With an author's reference, it is that of the last case for which `expected` was asked.
        self._signature = self._operation.signature if self._operation else Signature((), (), ())
        self._case = Case(())
        self._inputs: Inputs = {}
        # An author's inputs cannot be drawn twice, so the reference gets copies.
        self._untouched: Inputs = {}
        self._input_guards = Guards(self._device, False)
        self._last: Invocation | None = None
        self._sampler: Sampler | None = None

    def count_cases(self) -> Reply:
        return {"cases": len(self._authors.cases()) if self._authors else 0}

    def probe(self) -> Reply:
        prober = Prober(self._context, self._backend, self._entry, self._platform)
        return {"probed": prober.probe()}

    def expected(self, case: Case) -> Reply:
        """The author's own reference."""
        assert self._authors is not None
        self._fill(case)
        self._signature, seen = self._authors.observe(self._untouched, case)
        return {"signature": wire.pack_signature(self._signature), **wire.pack_observation(seen)}

    def call(self, case: Case, seconds: float | None = None) -> Reply:
        self._fill(case)
        self._context.seconds = seconds
        is_small = self._operation and case.shape != self._operation.shapes.headline
        occasion = Occasion.SMALL if is_small else Occasion.HEADLINE
        self._context.tuning.expect(self._example, case.shape, occasion)
        before, guards = self._context.launches, Guards(self._device, self._guarded)
        sizes = [x.numel() for x in self._inputs.values() if isinstance(x, Tensor)]
        calls = self._operation.torch_calls if self._operation else ()
        watch = Watch(calls, max(sizes, default=0), guards)
        if case.backward:
            seen = self._with_gradients(watch)
        else:
            with watch:
                self._invoke()
            seen = self._observation()
        self._platform.wait()
        if not (guards.are_intact() and self._input_guards.are_intact()):
            self._case = Case(())
            raise Stop("memory-error", "A kernel wrote past the end of a buffer.")
        launches = self._context.launches - before
        return wire.pack_observation(replace(seen, launches=launches, delegated=watch.delegated))

    def rehearse(self) -> None:
        """Call the entry as it would be timed, for a back end that only compiles."""
        if self._operation:
            self._case = Case(self._operation.shapes.headline)
            sizes = self._signature.sizes(self._case.shape)
            self._inputs = {
                x.name: torch.empty(x.size(sizes), dtype=getattr(torch, x.dtype))
                for x in self._signature.inputs
            }
        else:
            self.expected(Case((self.count_cases()["cases"] - 1,)))
        self._invoke()

    def release(self) -> Reply:
        """Get ready to be timed, and give the GPU's memory back for the wait."""
        self._case, self._inputs, self._untouched, self._last = Case(()), {}, {}, None
        self._input_guards = Guards(self._device, False)
        self._platform.rest()
        return {}

    def warm_up(self, case: Case, tf32: bool) -> Reply:
        self._fill(case)
        self._context.tuning.expect(self._example, case.shape, Occasion.TIMING)
        calls: dict[str, Call] = {}
        if authors := self._authors:
            # It may work in place, and must spoil neither the entry's inputs nor the copies.
            inputs = copies(self._untouched).values()

            def reference() -> None:
                with allowing_tf32(tf32):
                    authors.function(*inputs)

            calls[REFERENCE] = reference
        calls[EXAMPLE] = self._invoke
        self._sampler = Sampler(self._platform, calls, self._refill, self._context.kernel_names)
        return {}

    def sample(self) -> Reply:
        assert self._sampler is not None
        with contextlib.suppress(TimerError):
            return {"timings": dict(self._sampler.round())}
        return {}

    def last_result(self) -> Reply:
        """Every timed call gets new inputs, and the last one's result goes back to be checked."""
        return {"seed": self._case.seed, **wire.pack_observation(self._observation())}

    def _refill(self) -> None:
        self._fill(replace(self._case, seed=self._case.seed + 1))

    def _fill(self, case: Case) -> None:
        earlier, self._case = self._case, case
        if (case.shape, case.kind, case.seed) == (earlier.shape, earlier.kind, earlier.seed):
            return
        if self._authors:
            self._inputs = self._authors.draw(case)
            self._untouched = copies(self._inputs)
            return
        assert self._operation is not None
        kind = self._operation.kind(case.kind)
        fresh = draw_inputs(self._signature, case.shape, self._device, case.seed, kind)
        if case.shape == earlier.shape:
            # The same buffers hold the new values, which exposes a result cached by address.
            for buffer, values in zip(self._inputs.values(), fresh, strict=True):
                buffer.copy_(values)
        else:
            self._input_guards = guards = Guards(self._device, self._guarded)
            pairs = zip(self._signature.inputs, fresh, strict=True)
            self._inputs = {operand.name: guards.around(values) for operand, values in pairs}

    def _invoke(self, inputs: Inputs | None = None) -> None:
        # The last results go first, so that two sets of them never need room at once.
        self._last = None
        inputs = inputs or self._inputs
        self._last = Invocation(
            self._example, self._entry, self._signature, inputs, self._case, self._device
        )

    def _observation(self) -> Observation:
        assert self._last is not None
        self._platform.wait()
        results, surplus = self._last.results()
        signature = self._signature
        read = [self._inputs[x.name] for x in signature.inputs if signature.role(x) is Role.READ]
        strided = [x for x in results.values() if not x.is_contiguous()]
        if self._operation and self._operation.row_major and strided:
            raise Stop("wrong", "Its result is a strided view, not a row-major matrix.")
        aliased = any(shares_memory(result, read) for result in results.values())
        return Observation(
            results, None, fingerprints(self._inputs), aliased=aliased, surplus=surplus
        )

    def _with_gradients(self, watch: Watch) -> Observation:
        """With no results either if it is not differentiable."""
        declared = self._example.declared.gradients
        wanted = self._signature.differentiable
        if isinstance(declared, tuple):
            wanted = [name for name in wanted if name in declared]
        tracked = Tracked(self._inputs, wanted)
        try:
            with watch:
                self._invoke(tracked.inputs)
        except Exception as error:
            # Much code that has no backward pass cannot take tensors that ask for one.
            if declared or isinstance(error, Stop):
                raise
            return Observation({})
        assert self._last is not None
        results, surplus = self._last.results()
        if not has_own_backward(results.values()):
            return Observation({})
        # An author's further results are often statistics that are not meant to be differentiated.
        through = list(results.values())[: 1 if self._authors else None]
        kept = {name: x.detach().clone() for name, x in results.items()}
        try:
            gradients = tracked.gradients(through, self._case.seed)
        except RuntimeError as error:
            if declared or not _has_no_backward(error):
                raise
            return Observation({})
        return Observation(kept, gradients, surplus=surplus)


def _has_no_backward(error: Exception) -> bool:
    return isinstance(error, NotImplementedError) or "no autograd formula" in str(error)
