"""Compiles a Triton example for all its cases at once, for the worker that is to be judged."""

import contextlib
from dataclasses import replace

import torch

from skillcat_validators.backends.base import Backend, Context
from skillcat_validators.backends.triton_ahead import compiling_only
from skillcat_validators.judging.cases import probe_cases
from skillcat_validators.model.observation import Case
from skillcat_validators.worker.invocation import Invocation


def compile_ahead(context: Context, backend: Backend) -> None:
    example, entry = context.example, backend.load_entry(context)
    device = "cuda" if context.device == "cuda" else "cpu"
    others = example.binding.other_dtypes if example.binding else ()
    with compiling_only():
        for call in (example, *(replace(example, dtype=dtype) for dtype in others)):
            operation = call.operation()
            assert operation is not None
            signature, (small, large, headline) = operation.signature, operation.shapes
            probes = [case.shape for case in probe_cases(call)]
            asked = [shapes[0] for shapes in call.declared.shapes]
            shapes = [*probes, *(asked or (*small, large, headline))] if call is example else small
            for shape in dict.fromkeys(shapes):
                with contextlib.suppress(Exception):
                    inputs = {
                        x.name: torch.empty(
                            x.size(signature.sizes(shape)),
                            dtype=getattr(torch, x.dtype),
                            device=device,
                        )
                        for x in signature.inputs
                    }
                    Invocation(call, entry, signature, inputs, Case(shape), device)
