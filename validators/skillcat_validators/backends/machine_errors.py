"""Recognises the errors that come from the machine, which say nothing against a skill."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from skillcat_validators.backends.architectures import capability
from skillcat_validators.backends.removed_names import removed_name_in
from skillcat_validators.model.status import Stop

NEEDS_GPU = "It calls CUDA in a way that needs a GPU."


class _Lack(NamedTuple):
    # The words of the libraries, the compilers or the driver.
    message: str
    reason: str
    # The capabilities that lack nothing, on which the same words mean a mistake in the kernel.
    present: Container[int] = ()
    status: str = "needs-hardware"


_LACKS = (
    _Lack(
        r"out of resource: shared memory|uses too much shared data"
        r"|Failed to set (the allowed )?dynamic shared memory",
        "It needs more shared memory than {arch} has.",
    ),
    _Lack(r"out of resource: tensor memory", "It needs more tensor memory than {arch} has."),
    _Lack(
        r"out of resource: threads|too many resources requested|LAUNCH_OUT_OF_RESOURCES"
        r"|Insufficient registers|Register allocation failed",
        "It needs more registers or threads in a block than {arch} has.",
    ),
    _Lack(
        r"too many blocks in cooperative launch|COOPERATIVE_LAUNCH_TOO_LARGE",
        "It needs more blocks at once than this GPU holds.",
    ),
    _Lack(
        r"type \w+ not supported in this architecture|only supported on compute capability"
        r"|float\w+ is not supported (by atomic add )?on sm_\d",
        "It uses a number format that {arch} lacks.",
    ),
    _Lack(
        r"\(SM80\+\)|requires sm_80",
        "It uses features of sm_80, which {arch} lacks.",
        range(80, 1000),
    ),
    _Lack(r"\(SM89\+\)", "It uses a number format that {arch} lacks.", range(89, 1000)),
    _Lack(
        r"requires (NVIDIA|cluster-capable) SM90\+|\((CUDA )?SM90\+\)|CUDA sm90\+ feature"
        r"|requires (sm_90|SM90\+)",
        "It uses TMA, clusters or other features of sm_90, which {arch} lacks.",
        range(90, 1000),
    ),
    _Lack(
        r"requires Hopper WGMMA|wgmma\S* requires sm_90a",
        "It uses Hopper's matrix instructions, which {arch} lacks.",
        (90,),
    ),
    _Lack(
        r"requires NVIDIA SM100\+|Blackwell (SM100 )?TCGEN5MMA|requires sm_100",
        "It uses features of sm_100, which {arch} lacks.",
        range(100, 120),
    ),
    _Lack(r"requires sm_120", "It uses features of sm_120, which {arch} lacks.", (120, 121)),
    _Lack(
        r"requires \.target|not supported on \.target|ops are not supported on sm_\d"
        r"|Cannot select: intrinsic %llvm\.nvvm",
        "It uses instructions that {arch} lacks.",
    ),
    _Lack(
        r"no kernel image is available|NO_BINARY_FOR_GPU",
        "It holds no code that {arch} can run.",
    ),
    _Lack(
        r"Cannot find option named 'sm_|is not defined for option 'gpu-name'"
        r"|Unsupported gpu architecture",
        "Its compiler does not support {arch}.",
    ),
    _Lack(
        r"Minimum driver version required|driver version is insufficient|INSUFFICIENT_DRIVER"
        r"|compiled with an unsupported toolchain|UNSUPPORTED_PTX_VERSION"
        r"|NVIDIA driver on your system is too old",
        "It needs a newer driver.",
    ),
    _Lack(
        r"libcuda\.so\S* cannot (open|found)|Found no NVIDIA driver|No CUDA GPUs are available"
        r"|not compiled with CUDA enabled|not linked with support for cuda|without ATen_cuda"
        r"|with arguments from the 'CUDA' backend|Tried to instantiate dummy base class",
        NEEDS_GPU,
    ),
    _Lack(
        r"requires? tileiras \d|Unsupported \.version \d",
        "It needs a newer compiler.",
        status="needs-package",
    ),
    _Lack(
        r"Failed to find C compiler|'tileiras' compiler not found",
        "A compiler that it needs is not installed.",
        status="needs-package",
    ),
)


def machine_lack(message: str, arch: str) -> Stop | None:
    for lack in _LACKS:
        if capability(arch) not in lack.present and re.search(lack.message, message):
            return Stop(lack.status, lack.reason.format(arch=arch), message)
    return removed_name_in(message)


def causes(error: BaseException) -> Iterator[BaseException]:
    """The error, and those that it was raised from. Compilers wrap theirs at each call."""
    seen: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in seen:
        seen.append(link)
        yield link
        link = link.__cause__ or link.__context__
