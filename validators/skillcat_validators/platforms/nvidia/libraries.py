"""NVIDIA's libraries, and where a toolkit, the wheels or the system keeps them."""

import importlib.util
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from skillcat_validators.platforms.nvidia.toolkit import wheel_folders


class Library(NamedTuple):
    title: str
    # As in lib<name>.so.
    name: str
    header: str
    # How the names that it declares begin.
    prefix: str


LIBRARIES = (
    Library("cuBLASLt", "cublasLt", "cublasLt.h", r"cublasLt|CUBLASLT_"),
    Library("cuBLAS", "cublas", "cublas_v2.h", r"cublas[A-Z]|CUBLAS_"),
    Library("cuFFT", "cufft", "cufft.h", r"cufft[A-Z]|CUFFT_"),
    Library("cuRAND", "curand", "curand_kernel.h", r"curand|CURAND_"),
    Library("cuSPARSE", "cusparse", "cusparse.h", r"cusparse[A-Z]|CUSPARSE_"),
    Library("cuSOLVER", "cusolver", "cusolverDn.h", r"cusolver[A-Z]|CUSOLVER_"),
    Library("cuDNN", "cudnn", "cudnn.h", r"cudnn[A-Z]|CUDNN_"),
    Library("NVRTC", "nvrtc", "nvrtc.h", r"nvrtc[A-Z]|NVRTC_"),
    Library("The CUDA driver", "cuda", "cuda.h", r"cu[A-Z]|CU[a-z_]|CUDA_SUCCESS"),
)


def library_of(symbol: str) -> Library | None:
    return next((each for each in LIBRARIES if re.match(each.prefix, symbol)), None)


def uses_cutlass(code: str) -> bool:
    return bool(re.search(r"\bcut(?:lass|e)(?:::|/)|namespace cut(?:lass|e)\b", code))


def cutlass_headers() -> list[Path]:
    """The folders of CUTLASS's and CuTe's headers in the nvidia-cutlass wheel."""
    wheel = importlib.util.find_spec("cutlass_library")
    roots = wheel.submodule_search_locations if wheel else None
    parts = ("source/include", "source/tools/util/include")
    return [Path(root, p) for root in roots or () for p in parts if Path(root, p).is_dir()]


def wheel_headers() -> list[Path]:
    """The wheels' folders that hold a library's header."""
    return [
        folder
        for folder in wheel_folders("include")
        if any((folder / each.header).exists() for each in LIBRARIES)
    ]


def library_files(toolkit: Iterable[Path]) -> list[Path]:
    """One file for each library that is installed, in the order in which headers are looked for."""
    paths = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    # A stub can be linked, but not run.
    folders = [f for f in (*toolkit, *map(Path, filter(None, paths))) if f.name != "stubs"]
    files = [*_shared_objects(folders), *_known_to_the_loader()]
    files += _shared_objects(wheel_folders("lib"))
    found: dict[str, Path] = {}
    for file in files:
        # A wheel has no unversioned name.
        name = re.fullmatch(r"lib(\w+)\.so(?:\.\d+)?", file.name)
        if name and name[1] not in found and file.parent.name != "stubs" and file.is_file():
            found[name[1]] = file
    return [found[each.name] for each in LIBRARIES if each.name in found]


def _shared_objects(folders: Iterable[Path]) -> list[Path]:
    return [file for folder in folders for file in sorted(folder.glob("lib*.so*"))]


def _known_to_the_loader() -> list[Path]:
    program = shutil.which("ldconfig", path="/sbin:/usr/sbin:/bin:/usr/bin")
    if not program:
        return []
    listing = subprocess.run([program, "-p"], capture_output=True, text=True, errors="replace")
    return list(map(Path, re.findall(r"\(libc6,\w*-?64\b.*\) => (.+)", listing.stdout)))
