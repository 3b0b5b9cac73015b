"""A driver that lets Triton's own launch path compile a kernel, and then interpret it or not.

TRITON_INTERPRET would skip the compiler, and the interpreter accepts Python that no GPU can run.
"""

import functools
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import triton
from triton._C.libtriton import ir
from triton.backends.compiler import GPUTarget
from triton.runtime import cache

from skillcat_validators.backends.architectures import capability, multiprocessors, shared_bytes
from skillcat_validators.backends.base import Context

_compile = triton.compiler.compile


def install(context: Context) -> None:
    if getattr(triton.runtime.driver._active, "context", None) is context:
        return
    triton.runtime.driver.set_active(_Driver(context))
    # The real key is a hash of Triton's whole library, which takes longer than most kernels.
    cache.triton_key = lambda: f"skillcat-{triton.__version__}"
    if context.device == "cpu":
        triton.compiler.compile = functools.partial(_Lazy, context, set())


class _Driver:
    def __init__(self, context: Context) -> None:
        self.context = context
        properties = {
            "max_shared_mem": shared_bytes(context.arch),
            "multiprocessor_count": multiprocessors(context.arch),
            "max_num_regs": 65536,
            "warpSize": 32,
            "sm_clock_rate": 1_980_000,
            "mem_clock_rate": 2_619_000,
            "mem_bus_width": 5120,
        }
        self.utils = SimpleNamespace(
            get_device_properties=lambda device: properties,
            # A module, a function, registers, spills, and the most threads.
            load_binary=lambda *_: (0, 0, 32, 0, 1024),
            unload_module=lambda module: None,
        )

    def launcher_cls(self, source: Any, metadata: Any) -> Callable[..., None]:
        if self.context.device != "cpu":
            return lambda *_: None
        return _launcher(self.context, source, _front_end(source, self.get_current_target(), {}))

    def get_current_target(self) -> Any:
        return GPUTarget("cuda", capability(self.context.arch), 32)

    def get_current_device(self) -> int:
        return 0

    def get_current_stream(self, device: object = None) -> int:
        return 0

    def get_device_capability(self, device: object = None) -> tuple[int, int]:
        return divmod(capability(self.context.arch), 10)

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cuda", 0)

    def get_device_interface(self) -> Any:
        import torch

        return torch.cuda

    def get_benchmarker(self) -> Any:
        return triton.testing.do_bench

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        what = "times its kernels" if "benchmark" in name else "calls Triton's driver"
        raise self.context.give_up("needs-hardware", f"It {what}, which needs a GPU.")


class _Lazy:
    """A compiled kernel, of which only a function's first is built to the end.

    Each shape may make another, and nearly every refusal comes from the front end, which is quick.
    """

    function = packed_metadata = None

    def __init__(
        self,
        context: Context,
        built: set[int],
        source: Any,
        target: Any = None,
        options: Any = None,
    ) -> None:
        target = target or triton.runtime.driver.active.get_current_target()
        self._whole = functools.cache(lambda: _compile(source, target, options))
        self._launch = _launcher(context, source, _front_end(source, target, options or {}))
        self._built, self._kernel = built, id(source.fn)

    def launch_metadata(self, *_: Any) -> None:
        return None

    def run(self, *args: Any) -> None:
        if self._kernel not in self._built:
            self._whole()._init_handles()
            self._built.add(self._kernel)
        self._launch(*args)

    def __getattr__(self, name: str) -> Any:
        # Triton asks for `result` to tell a future from a kernel.
        if name == "result":
            raise AttributeError(name)
        return getattr(self._whole(), name)

    def __getitem__(self, grid: Any) -> Any:
        return self._whole()[grid]


def _front_end(source: Any, target: Any, options: dict[str, object]) -> str:
    """The kernel in Triton's IR."""
    backend = triton.compiler.make_backend(target)
    parsed = backend.parse_options(dict(options))
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    functions = backend.get_codegen_implementation(parsed)
    return str(source.make_ir(target, parsed, functions, backend.get_module_map(), context))


def _launcher(context: Context, source: Any, code: str) -> Callable[..., None]:
    from skillcat_validators.backends.triton_cpu.interpreter import interpret

    # Between the grid and the arguments come a stream, handles, metadata and hooks.
    return lambda *args: interpret(context, source, code, args[:3], args[9:])
