"""Loads what an author gave to judge an entry by: a reference, and a way to make its inputs."""

import contextlib
import copy
import traceback
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.nn import Module

from skillcat_kernels.calling import Inputs
from skillcat_validators.backends.base import Context
from skillcat_validators.backends.python import load_module
from skillcat_validators.model.example import Snippet
from skillcat_validators.model.observation import Case
from skillcat_validators.model.status import Stop
from skillcat_validators.worker.guessed_inputs import GuessedInputs
from skillcat_validators.worker.models import Models

TOO_LARGE = "The problem is too large for this GPU's free memory. Make its inputs smaller."
_MOST_INTERPRETED_BYTES = 2**28


class OwnProblem:
    def __init__(self, context: Context, device: str) -> None:
        self._context, self._device = context, device
        example, declared = context.example, context.example.declared
        self._dtype = getattr(torch, example.dtype) if example.dtype else None
        self._guessed: GuessedInputs | None = None
        self.models: Models | None = None
        with blaming_the_reference():
            self._beside, self.function = self._load(str(declared.reference))
            if _is_model(self.function):
                self.function = self._build(self.function)
        # None where the entry is a function, which its back end calls.
        self.entry: Module | None = None
        if _is_model(made := getattr(context.loaded.get(example.snippet), example.callee, None)):
            self.entry = self._build(made)
        if isinstance(self.function, Module):
            if self.entry is None and list(self.function.parameters()):
                reason = "The reference has parameters, so the entry must be a module too."
                raise Stop("inconclusive", reason)
            self.models = Models(self.function, self.entry)
        elif self.entry is not None:
            self.entry.requires_grad_(False)

        with blaming_the_reference():
            if declared.inputs:
                self._make_inputs = self._load(declared.inputs)[1]
            elif hasattr(self._beside, "get_inputs") and not declared.shapes:
                self._make_inputs = lambda: _as_arguments(self._beside.get_inputs())
                self._refuse_too_large()
            else:
                dtype = self._dtype or torch.float32
                self._guessed = GuessedInputs(self.function, declared.shapes, dtype, device)

    @property
    def has_guessed_shapes(self) -> bool:
        return self._guessed is not None and not self._context.example.declared.shapes

    def count(self) -> int:
        if self._guessed is not None:
            return len(self._guessed)
        return len(self._cases()) if self._context.example.declared.inputs else 1

    def draw(self, case: Case) -> Inputs:
        torch.manual_seed(case.seed)
        with blaming_the_reference():
            index = case.shape[0]
            values = self._cases()[index] if self._guessed is None else self._guessed.draw(index)
            return {f"inputs[{index}]": self._placed(x) for index, x in enumerate(values)}

    def in_dtype(self, dtype: torch.dtype) -> Callable[..., Any]:
        """The reference, ready for float inputs of that dtype."""
        function = self.function
        return copy.deepcopy(function).to(dtype) if isinstance(function, Module) else function

    def _placed(self, value: Any) -> Any:
        if not isinstance(value, Tensor):
            return value
        value = value.detach().to(self._device)
        return value.to(self._dtype) if self._dtype and value.is_floating_point() else value

    def _cases(self) -> list[tuple[Any, ...]]:
        with blaming_the_reference():
            cases = self._made_on_the_device()
        cases = cases if isinstance(cases, list) else [cases]
        return [case if isinstance(case, tuple) else (case,) for case in cases]

    def _made_on_the_device(self) -> Any:
        """A large input takes seconds to draw on the host, and each timed call has new ones."""
        if self._device != "cpu":
            try:
                with torch.device(self._device):
                    return self._make_inputs()
            except torch.OutOfMemoryError:
                raise
            except (RuntimeError, TypeError):
                # It needs the host, as NumPy does.
                pass
        return self._make_inputs()

    def _refuse_too_large(self) -> None:
        """The host would run out of memory, and the entry be blamed for it."""
        size = 0
        if self._device == "cpu":
            with contextlib.suppress(Exception), torch.device("meta"):
                size = sum(x.nbytes for x in self._make_inputs() if isinstance(x, Tensor))
        if size > _MOST_INTERPRETED_BYTES:
            reason = f"Its inputs take {size >> 20:,} MiB, which is too much without a GPU."
            raise Stop("not-run", f"{reason} Give a smaller `--shape`.")

    def _build(self, model: Any) -> Module:
        with blaming_the_reference():
            torch.manual_seed(0)
            arguments: Sequence[Any] = getattr(self._beside, "get_init_inputs", tuple)()
        torch.manual_seed(0)
        built: Module = model(*arguments).to(self._device)
        return built.to(self._dtype) if self._dtype else built

    def _load(self, named: str) -> tuple[ModuleType, Any]:
        file, _, name = named.rpartition(":")
        context, snippet = self._context, self._context.example.snippet
        if file and context.folder / file != context.folder / snippet.file:
            code = (context.folder / file).read_text(encoding="utf-8-sig")
            snippet = Snippet(file, "python", code)
        if snippet not in context.loaded:
            context.loaded[snippet] = load_module(context, snippet, "skillcat_reference")
        if not hasattr(module := context.loaded[snippet], name):
            raise Stop("inconclusive", f"The reference's file does not define `{name}`.")
        return module, getattr(module, name)


@contextlib.contextmanager
def blaming_the_reference() -> Iterator[None]:
    """What goes wrong in here says nothing of the kernel."""
    try:
        yield
    except (Stop, ImportError):
        raise
    except Exception as error:
        detail = "".join(traceback.format_exception(error))
        if is_out_of_memory(error):
            raise Stop("not-run", TOO_LARGE, detail) from None
        reason = f"The reference or its inputs raised {type(error).__name__}"
        raise Stop("inconclusive", f"{reason}, so the kernel was not judged.", detail) from None


def is_out_of_memory(error: Exception) -> bool:
    return any(words in str(error) for words in ("out of memory", "can't allocate", "ALLOC_FAILED"))


def _is_model(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Module)


def _as_arguments(values: object) -> tuple[Any, ...]:
    return tuple(values) if isinstance(values, Sequence) else (values,)
