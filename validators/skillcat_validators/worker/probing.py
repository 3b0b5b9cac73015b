"""Tries one way to call undeclared code on small inputs, and says what it seems to compute.

This only steers the search. What it finds is judged afresh outside the worker.
"""

import contextlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from torch import Tensor

from skillcat_kernels import WORKLOADS
from skillcat_kernels.formula_search import find_branches, find_formulas
from skillcat_kernels.formulas import parts
from skillcat_kernels.inputs import draw_inputs
from skillcat_kernels.operation import Options
from skillcat_validators.backends.base import Backend, Context, Entry
from skillcat_validators.binding.forms import FUSION, alike_variants, has_fuller_variant
from skillcat_validators.binding.names import misnomer
from skillcat_validators.judging.cases import probe_cases
from skillcat_validators.judging.fingerprint import fingerprint
from skillcat_validators.judging.judge import matches
from skillcat_validators.model.observation import Case, Observation
from skillcat_validators.model.reply import Probed
from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.base import Platform
from skillcat_validators.worker.buffers import Guards
from skillcat_validators.worker.failures import explain, is_gpu_lost
from skillcat_validators.worker.invocation import Invocation
from skillcat_validators.worker.watch import Watch

# A wrong guess strays much further than a wrong kernel, and on either side.
_MARGIN_BYTES = 2**23
_INTERPRETER_SECONDS = 5.0
_LITERAL = re.compile(r"(?<![\w.\[])\d+\.?\d*(?:e-?\d+)?")
_BRANCH = re.compile(r"[<>]=? *0(?:\.0?f?)?\b(?!\.)")
# One element in this many is enlarged, so that a formula's clamp is reached.
_SPARSE, _ENLARGED = 16, 8


class _Strayed(Exception):
    """It was launched, and went wrong in some other way than by its values."""


class Prober:
    def __init__(
        self, context: Context, backend: Backend, entry: Entry, platform: Platform
    ) -> None:
        self._context, self._backend, self._entry = context, backend, entry
        self._example, self._platform = context.example, platform
        self._ran = False

    def probe(self) -> Probed:
        cases, before = probe_cases(self._example), self._context.launches
        variants: list[Options] | None = None
        held, failed, refusals = 0, 0, []
        for case in cases:
            try:
                found = self._matching(case, variants)
            except Stop as stop:
                refusals.append(stop.status)
                if not held and (len(refusals) > 1 or stop.status != "crashed"):
                    break
                continue
            except _Strayed:
                found = []
            if found:
                held, variants = held + 1, found
                self._example = replace(self._example, options=found[0])
            else:
                failed += 1
                if not held or is_gpu_lost(self._context):
                    break
        options, launched = dict(self._example.options), self._context.launches > before
        return Probed(held, failed, options, launched, self._ran, bool(set(refusals) - {"crashed"}))

    def _matching(self, case: Case, variants: list[Options] | None) -> list[Options]:
        example, operation = self._example, self._example.operation()
        assert operation is not None
        if not any(kind.name == case.kind for kind in operation.hard):
            case = Case(case.shape, seed=case.seed)
        signature = operation.signature
        inputs = draw_inputs(signature, case.shape, "cpu", case.seed, operation.kind(case.kind))
        if variants is None and example.workload == FUSION:
            return self._formulas(inputs, case)
        seen = self._call(inputs, case)
        workload = WORKLOADS[str(example.workload)]
        found = []
        for options in variants or alike_variants(workload, str(example.dtype), example.options):
            other = replace(example, options=options)
            if self._is_told_alike(other.options, case) and matches(other, inputs, case, seen):
                found.append(options)
        # In a half type, two variants may both match. Then the one that its name states is meant.
        names = [str(example.entry)]
        return sorted(found, key=lambda x: bool(misnomer(replace(example, options=x), names)))

    def _is_told_alike(self, options: Options, case: Case) -> bool:
        pair = (
            replace(self._example, options=x).operation() for x in (options, self._example.options)
        )
        theirs, ours = (each.signature.scalar_values(case.shape) if each else {} for each in pair)
        return all(theirs.get(name) == ours.get(name) for name in self._example.takes)

    def _formulas(self, inputs: tuple[Tensor, ...], case: Case) -> list[Options]:
        binding = self._example.binding
        given = " ".join((*self._example.args, *(binding.keywords.values() if binding else ())))
        literals = _LITERAL.findall(f"{given} {self._example.snippet.code}")
        # Those with a point come first, since the search takes only a few.
        constants = [float(x) for x in dict.fromkeys(sorted(literals, key=str.isdecimal))]
        enlarged = tuple(x.clone() for x in inputs)
        for place, each in enumerate(enlarged):
            each[place::_SPARSE] *= _ENLARGED
        for values in (enlarged, inputs):
            result = self._call(values, case).results["out"]
            if result.isfinite().all():
                break
        formulas = find_formulas(values, result.flatten(), constants)
        if not formulas and _BRANCH.search(self._example.snippet.code):
            formulas = find_branches(values, result, constants)
        found: list[Options] = []
        # One with no operation is a copy, which is a workload of its own.
        for formula in filter(parts, formulas):
            with contextlib.suppress(ValueError):
                replace(self._example, options={"formula": formula}).operation()
                found.append({"formula": formula})
        return found

    def _is_more(self, given: Mapping[str, Tensor], besides: Sequence[Tensor]) -> bool:
        """Whether it returned a result that another candidate would check, and this would not."""
        example = self._example
        if given.keys() <= example.declared.in_place.keys():
            return bool(besides)
        is_large = any(x.dim() > 1 for x in besides)
        return is_large and has_fuller_variant(str(example.workload), len(given))

    def _call(self, inputs: tuple[Tensor, ...], case: Case) -> Observation:
        """Raises `Stop` if it turns the input down."""
        context, device = self._context, self._platform.device
        operation = self._example.operation()
        assert operation is not None
        signature = operation.signature
        guards = Guards(device, not self._platform.interprets, _MARGIN_BYTES)
        named = zip((x.name for x in signature.inputs), inputs, strict=True)
        buffers = {name: guards.around(x.to(device, copy=True)) for name, x in named}
        prints = {x.name: fingerprint(t) for x, t in zip(signature.inputs, inputs, strict=True)}
        watch = Watch(operation.torch_calls, max(x.numel() for x in inputs), guards)
        before, context.seconds = context.launches, _INTERPRETER_SECONDS
        try:
            with watch:
                call = Invocation(self._example, self._entry, signature, buffers, case, device)
            self._platform.wait()
            if context.given_up:
                raise context.given_up
            if not guards.are_intact() or context.launches == before:
                raise _Strayed
            self._ran = True
            given, _ = call.results()
            written = signature.in_place.values()
            kept = (name for name in buffers if name not in written)
            if self._is_more(given, call.besides) or not all(
                fingerprint(buffers[name].cpu()) == prints[name] for name in kept
            ):
                raise _Strayed
            results = {name: x.detach().cpu() for name, x in given.items()}
        except _Strayed:
            raise
        except (Exception, SystemExit) as error:
            stop = explain(context.given_up or error, context, self._backend)
            if context.launches > before or stop.status == "memory-error":
                raise _Strayed from error
            raise stop from error
        finally:
            context.given_up = None
        if watch.delegated and "tune" not in self._example.snippet.code:
            raise _Strayed
        return Observation(results)
