"""Calls an example's entry on seeded inputs, and hands back what it gave."""

import contextlib
from dataclasses import replace

import torch
from torch import Tensor

from skillcat_kernels.calling import Inputs, results_of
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
from skillcat_validators.platforms.sampling import Sampler
from skillcat_validators.worker import wire
from skillcat_validators.worker.authors_reference import (
    AuthorsReference,
    copies,
    fingerprints,
)
from skillcat_validators.worker.buffers import Guards
from skillcat_validators.worker.gradients import Leaves, tracking
from skillcat_validators.worker.invocation import Invocation
from skillcat_validators.worker.probing import Prober
from skillcat_validators.worker.results import has_own_backward, returned_tensors, shares_memory
from skillcat_validators.worker.timed_reference import baselines, with_tf32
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
        self._authors = (
            None if self._operation else AuthorsReference(context, self._device, guarded)
        )
        self._model = self._authors.problem.entry if self._authors else None
        if (model := self._model) is not None:
            self._entry = lambda args, scalars, launch: model(*args)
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
        return {"cases": self._authors.problem.count() if self._authors else 0}

    def probe(self) -> Reply:
        prober = Prober(self._context, self._backend, self._entry, self._platform)
        return {"probed": prober.probe()}

    def expected(self, case: Case) -> Reply:
        """What the author's own reference takes and gives."""
        assert self._authors is not None
        if case != self._case:
            # A large problem has room for only one set of tensors.
            self._inputs, self._untouched, self._last, self._case = {}, {}, None, Case(())
        answer = self._authors.answer(case, self._untouched)
        if answer.facts.applies:
            self._signature = answer.signature
        # Its results travel with the entry's, where only a part of a large one need go.
        seen = replace(answer.native, results={}, gradients=answer.native.gradients and {})
        signature = wire.pack_signature(answer.signature)
        return {"signature": signature, "facts": answer.facts, **wire.pack_observation(seen)}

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
        if self._authors:
            self._authors.spoil_free_memory(case)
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
        return self._packed(replace(seen, launches=launches, delegated=watch.delegated))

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
            self.expected(case := Case((self.count_cases()["cases"] - 1,)))
            self._fill(case)
        self._invoke()

    def release(self) -> Reply:
        """Get ready to be timed, and give the GPU's memory back for the wait."""
        self._case, self._inputs, self._untouched, self._last = Case(()), {}, {}, None
        self._input_guards = Guards(self._device, False)
        if self._authors:
            self._authors.forget()
        self._platform.rest()
        return {}

    def warm_up(self, case: Case, tf32: bool) -> Reply:
        self._fill(case)
        self._context.tuning.expect(self._example, case.shape, Occasion.TIMING)
        calls: dict[str, Call] = {}
        reply: Reply = {}
        if authors := self._authors:
            authors.forget()
            # It may work in place, and must spoil neither the entry's inputs nor the copies.
            inputs = copies(self._untouched)
            calls, reply["effort"] = baselines(authors, inputs, tf32, self._platform.interprets)
        calls[EXAMPLE] = self._invoke
        self._sampler = Sampler(self._platform, calls, self._refill, self._context.kernel_names)
        return reply

    def warm_up_backward(self, case: Case, tf32: bool) -> Reply:
        """Each forward pass is made once, and its backward pass again and again."""
        self._fill(case)
        authors, operation, wanted = self._authors, self._operation, self._wanted()
        model = authors.problem.function if authors else None
        parameters = [authors.parameters(each) if authors else {} for each in (model, self._model)]
        for x in (*parameters[0].values(), *parameters[1].values()):
            x.requires_grad_()
        theirs, ours = (Leaves(self._inputs, wanted, each) for each in parameters)
        if authors:
            authors.forget()
            results = returned_tensors(authors.problem.function(*theirs.inputs.values()))[:1]
        else:
            assert operation is not None
            scalars = operation.signature.scalar_values(case.shape, case.seed)
            results = list(results_of(operation.usual_way, [*theirs.inputs.values()], scalars))
        self._invoke(ours.inputs)
        calls = {
            REFERENCE: with_tf32(theirs.backward_pass(results), tf32),
            EXAMPLE: ours.backward_pass(self._differentiated()),
        }
        self._sampler = Sampler(self._platform, calls)
        return {}

    def sample(self) -> Reply:
        assert self._sampler is not None
        with contextlib.suppress(TimerError):
            return {"timings": dict(self._sampler.round())}
        return {}

    def last_result(self) -> Reply:
        """Every timed call gets new inputs, and the last one's result goes back to be checked."""
        self._sampler = None
        return {"seed": self._case.seed, **self._packed(self._observation())}

    def _packed(self, seen: Observation) -> Reply:
        if self._authors and seen.results:
            seen = self._authors.beside(seen, self._authors.answer(self._case, self._untouched))
        return wire.pack_observation(seen)

    def _refill(self) -> None:
        case = replace(self._case, seed=self._case.seed + 1)
        if self._authors:
            self._inputs, self._untouched, self._last = {}, {}, None
            self._take(case, self._authors.problem.draw(case))
        else:
            self._fill(case)

    def _take(self, case: Case, inputs: Inputs) -> None:
        assert self._authors is not None
        self._case, self._untouched, self._inputs = case, inputs, copies(inputs)
        if models := self._authors.problem.models:
            models.reset()

    def _fill(self, case: Case) -> None:
        if self._authors:
            self._take(case, self._authors.answer(case).inputs)
            return
        earlier, self._case = self._case, case
        if (case.shape, case.kind, case.seed) == (earlier.shape, earlier.kind, earlier.seed):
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
        parameters = self._authors.parameters(self._model) if self._authors else {}
        with tracking(self._inputs, self._wanted(), parameters) as tracked:
            return self._tracked(tracked, watch)

    def _wanted(self) -> list[str]:
        declared, every = self._example.declared.gradients, self._signature.differentiable
        return (
            [name for name in every if name in declared] if isinstance(declared, tuple) else every
        )

    def _differentiated(self) -> list[Tensor]:
        assert self._last is not None
        # An author's further results are often statistics that are not meant to be differentiated.
        return list(self._last.results()[0].values())[: 1 if self._authors else None]

    def _tracked(self, tracked: Leaves, watch: Watch) -> Observation:
        declared = self._example.declared.gradients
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
        kept = {name: x.detach().clone() for name, x in results.items()}
        # A backward pass may turn down what the forward pass took.
        self._context.earlier_launches = self._context.launches
        try:
            gradients = tracked.gradients(self._differentiated(), self._case.seed)
        except RuntimeError as error:
            if declared or not _has_no_backward(error):
                raise
            return Observation({})
        return Observation(kept, gradients, surplus=surplus)


def _has_no_backward(error: Exception) -> bool:
    return isinstance(error, NotImplementedError) or "no autograd formula" in str(error)
