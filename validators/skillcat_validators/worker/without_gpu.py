"""Lets host code that was written for a GPU run on CPU tensors.

The functions are replaced, since a `TorchFunctionMode` is off during a backward pass. PyTorch
and skillcat still see each tensor's real device.
"""

import contextlib
import functools
import os
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NoReturn

from skillcat_validators.backends.architectures import capability, multiprocessors, shared_bytes
from skillcat_validators.model.status import Stop

_INSIDERS = ("torch", "skillcat_validators", "skillcat_kernels")
_FACTORIES = """
    arange as_tensor asarray empty empty_strided eye full linspace logspace normal ones rand randint
    randn randperm scalar_tensor tensor tril_indices triu_indices zeros
"""
_IMITATORS = "empty full ones rand randint randn zeros"
_METHODS = "new_empty new_empty_strided new_full new_ones new_tensor new_zeros"
_IDLE = """
    empty_cache init manual_seed manual_seed_all reset_peak_memory_stats set_device set_stream
    synchronize
"""
_MEMORY_BYTES = 80 * 2**30


def pretend_cuda(arch: str = "sm_90") -> None:
    """Call it before Triton is imported, and before any of the example's code runs."""
    # The Triton back end interprets a kernel itself, once the compiler has accepted it.
    os.environ.pop("TRITON_INTERPRET", None)
    # PyTorch's compilers cannot trace the replaced functions.
    os.environ["TORCHDYNAMO_DISABLE"] = "1"
    try:
        import torch
    except ImportError:
        return
    if hasattr(torch.empty, "__wrapped__"):
        return
    torch.jit._state.disable()
    _keep_tensors_on_cpu(torch)
    _answer_for_the_gpu(torch, arch)


def _from_example() -> bool:
    """Whether the caller's caller is code that believes in the GPU."""
    return str(sys._getframe(2).f_globals.get("__name__")).partition(".")[0] not in _INSIDERS


def _is_cuda(device: object) -> bool:
    return type(device) is int or str(device).startswith("cuda")


def _place(tensor: Any) -> str:
    """`made` or `moved` if the example put it on the host; otherwise it counts as on the GPU."""
    return str(vars(tensor).get("_skillcat_host", ""))


def _keep_tensors_on_cpu(torch: Any) -> None:
    # This list is cached, and must hold the real functions.
    from torch.utils._device import _device_constructors

    _device_constructors()
    tensor, real_to, real_device = torch.Tensor, torch.Tensor.to, torch.Tensor.device

    def making(real: Callable[..., Any], host_by_default: bool) -> Callable[..., Any]:
        @functools.wraps(real)
        def make(*args: Any, **options: Any) -> Any:
            options.pop("pin_memory", None)
            if _is_cuda(options.get("device")):
                return real(*args, **options | {"device": "cpu"})
            result = real(*args, **options)
            if host_by_default and _from_example() and not any(result is x for x in args):
                result._skillcat_host = "made"
            return result

        return make

    def move(self: Any, args: Any, options: dict[str, object], by_example: bool) -> Any:
        named = args and (type(args[0]) is int or isinstance(args[0], (str, torch.device)))
        device = args[0] if named else options.get("device")
        if device is None or not (_is_cuda(device) or str(device) == "cpu"):
            return real_to(self, *args, **options)
        args, options = (
            (("cpu", *args[1:]), options) if named else (args, options | {"device": "cpu"})
        )
        result = real_to(self, *args, **options)
        if not by_example and not _is_cuda(device):
            vars(result).pop("_skillcat_host", None)
            return result
        # A transfer copies, so a kernel that works in place leaves the host's tensor alone.
        if result is self and _is_cuda(device) == bool(_place(self)):
            result = self.clone()
        if result is not self and not _is_cuda(device):
            result._skillcat_host = "moved"
        return result

    def to(self: Any, *args: Any, **options: Any) -> Any:
        return move(self, args, options, _from_example())

    def device(self: Any) -> Any:
        real = real_device.__get__(self)
        pretend = _from_example() and real.type == "cpu" and _place(self) != "moved"
        return torch.device("cuda", 0) if pretend else real

    for name in _FACTORIES.split():
        setattr(torch, name, making(getattr(torch, name), True))
    for name in _IMITATORS.split():
        setattr(torch, f"{name}_like", making(getattr(torch, f"{name}_like"), False))
    for name in _METHODS.split():
        setattr(tensor, name, making(getattr(tensor, name), False))
    tensor.to = to
    tensor.cuda = lambda self, *_, **__: move(self, ("cuda",), {}, True)
    tensor.cpu = lambda self, **options: move(self, ("cpu",), options, _from_example())
    tensor.pin_memory = lambda self, *_: self
    tensor.record_stream = lambda self, stream: None
    tensor.get_device = lambda self: 0 if _from_example() else -1
    tensor.device = property(device)
    tensor.is_cuda = property(lambda self: _from_example() and _place(self) != "moved")
    torch.set_default_device = lambda device: None

    class Generator(torch.Generator):  # type: ignore[misc]
        def __new__(cls, device: object = None) -> Any:
            return super().__new__(cls)

    torch.Generator = Generator


def _needs_gpu(what: str) -> Callable[..., NoReturn]:
    def refuse(*_: Any, **__: Any) -> NoReturn:
        raise Stop("needs-hardware", f"It {what}, which needs a GPU.")

    return refuse


class _Idle(contextlib.nullcontext[None]):
    """A stream, an event or a choice of device. Work on the CPU is over when its call returns."""

    cuda_stream = 0

    def __init__(self, *_: Any, **__: Any) -> None:
        super().__init__()

    def synchronize(self, *_: Any, **__: Any) -> None:
        return None

    record = wait = wait_event = wait_stream = synchronize
    elapsed_time = _needs_gpu("times its kernels")

    def record_event(self, *_: Any) -> "_Idle":
        return self

    def query(self) -> bool:
        return True


class _Properties(SimpleNamespace):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        _needs_gpu("reads a card's properties")()


def _answer_for_the_gpu(torch: Any, arch: str) -> None:
    major, minor = divmod(capability(arch), 10)
    properties = _Properties(
        name=f"NVIDIA {arch}",
        major=major,
        minor=minor,
        multi_processor_count=multiprocessors(arch),
        total_memory=_MEMORY_BYTES,
        L2_cache_size=50 * 2**20,
        warp_size=32,
        max_threads_per_block=1024,
        max_threads_per_multi_processor=2048,
        regs_per_multiprocessor=65536,
        shared_memory_per_block=48 * 1024,
        shared_memory_per_block_optin=shared_bytes(arch),
        shared_memory_per_multiprocessor=shared_bytes(arch) + 1024,
    )
    answers = dict.fromkeys(_IDLE.split()) | {
        "current_device": 0,
        "current_stream": _Idle(),
        "default_stream": _Idle(),
        "get_device_capability": (major, minor),
        "get_device_name": properties.name,
        "get_device_properties": properties,
        "is_bf16_supported": True,
        "is_current_stream_capturing": False,
        "max_memory_allocated": 0,
        "mem_get_info": (_MEMORY_BYTES, _MEMORY_BYTES),
        "memory_allocated": 0,
    }
    for name, answer in answers.items():
        setattr(torch.cuda, name, lambda *_, answer=answer, **__: answer)
    cuda = torch.cuda
    cuda.is_available = lambda: _from_example()
    cuda.device_count = lambda: int(_from_example())
    _answer_for_any_accelerator(torch)
    cuda.device = cuda.device_of = cuda.stream = cuda.Stream = cuda.Event = _Idle
    cuda.nvtx.range_push = cuda.nvtx.range_pop = cuda.nvtx.mark = lambda *_: 0
    cuda.CUDAGraph.__new__ = _needs_gpu("captures a CUDA graph")
    # Whatever else would open the GPU comes through here.
    cuda._lazy_init = _needs_gpu("calls CUDA itself")


def _answer_for_any_accelerator(torch: Any) -> None:
    """Portable code asks which accelerator there is, and would be told that there is none."""

    def answer(module: Any, name: str, value: object) -> None:
        real = getattr(module, name)

        @functools.wraps(real)
        def ask(*args: Any, **options: Any) -> Any:
            return (
                value if _from_example() and "cpu" not in map(str, args) else real(*args, **options)
            )

        setattr(module, name, ask)

    answer(torch, "get_device_module", torch.cuda)
    for name, value in (
        ("current_accelerator", torch.device("cuda")),
        ("current_device_index", 0),
        ("current_stream", _Idle()),
        ("device_count", 1),
        ("is_available", True),
        ("synchronize", None),
    ):
        answer(torch.accelerator, name, value)
