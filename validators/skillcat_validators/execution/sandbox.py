"""Starts a worker under bubblewrap: no network, no home, no secrets, and a read-only view."""

import os
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import skillcat_kernels
import skillcat_validators

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib64", "/sys"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d"),
)
_PASSED_ON = ("CUDA_HOME", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "LD_LIBRARY_PATH")
_PACKAGES = [Path(package.__path__[0]) for package in (skillcat_validators, skillcat_kernels)]
_ISOLATION = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL")


@cache
def sandbox_problem() -> str | None:
    """Why no sandbox can start here, if none can."""
    if not shutil.which("bwrap"):
        return "bubblewrap (bwrap) is not installed"
    command = ["bwrap", *_ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return f"bubblewrap cannot start: {result.stderr.strip()}" if result.returncode else None


def environment(scratch: Path, tools: Iterable[Path]) -> dict[str, str]:
    """Built from nothing, so that no token in the caller's environment reaches the skill."""
    programs = [Path(sys.executable), *tools, *_host_compilers()]
    folders = [*(str(program.parent) for program in programs), "/usr/local/bin", "/usr/bin", "/bin"]
    modules = [*_import_paths(), *(package.parent for package in _PACKAGES)]
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        "PATH": os.pathsep.join(dict.fromkeys(folders)),
        "PYTHONPATH": os.pathsep.join(dict.fromkeys(map(str, modules))),
        "HOME": str(scratch / "home"),
        "TMPDIR": str(scratch / "tmp"),
        "USER": "skillcat",
        "LANG": "C.UTF-8",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUNBUFFERED": "1",
        # PyTorch then asks for huge pages, into which a large result is copied far sooner.
        "THP_MEM_ALLOC_ENABLE": "1",
        # Many workers run at once.
        "OMP_NUM_THREADS": "2",
        "OPENBLAS_NUM_THREADS": "2",
    }


def confine(
    command: list[str],
    skill: Path,
    scratch: Path,
    tools: Iterable[Path],
    devices: Iterable[Path],
    cache: Path | None = None,
) -> list[str]:
    """Everything keeps its path inside, and only `scratch` and `cache` can be written."""
    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    visible = [
        *map(Path, (sys.prefix, sys.base_prefix, *filter(None, libraries))),
        Path(sys.executable).resolve().parent,
        *_import_paths(),
        *(folder for tool in (*tools, *_host_compilers()) for folder in _tool_folders(tool)),
        *([Path(os.environ["CUDA_HOME"])] if "CUDA_HOME" in os.environ else []),
    ]
    # A folder that holds the user's home or work is never shown, whatever put it on a path.
    private = (Path.home(), Path.cwd())
    shown = [
        path
        for given in filter(Path.is_absolute, visible)
        for path in (given, given.resolve())
        if not any(own.is_relative_to(path) for own in private)
    ]
    arguments = [str(shutil.which("bwrap")), *_ISOLATION, "--proc", "/proc", "--dev", "/dev"]
    arguments += [
        "--bind",
        str(scratch / "tmp"),
        "/tmp",
        "--bind",
        str(scratch / "tmp"),
        "/dev/shm",
    ]
    bound: list[Path] = []
    for path in sorted({*map(Path, _SYSTEM), *shown, *_PACKAGES, skill}):
        # One inside another is shown already, and may be a link, which cannot be mounted on.
        if not any(path.is_relative_to(outer) for outer in bound):
            bound.append(path)
            arguments += ["--ro-bind-try", str(path), str(path)]
    if cache:
        arguments += ["--bind-try", str(cache), str(cache)]
    for device in devices:
        arguments += ["--dev-bind", str(device), str(device)]
    arguments += ["--bind", str(scratch), str(scratch), "--chdir", str(scratch / "work")]
    return [*arguments, "--remount-ro", "/dev", "--remount-ro", "/", "--", *command]


def _import_paths() -> list[Path]:
    """Where packages come from, besides the interpreter's own folders."""
    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    if site.ENABLE_USER_SITE:
        paths.append(site.getusersitepackages())
    return [Path(path).absolute() for path in paths if path and Path(path).is_dir()]


def _host_compilers() -> list[Path]:
    return [Path(found) for name in ("gcc", "g++") if (found := shutil.which(name))]


def _tool_folders(tool: Path) -> list[Path]:
    """A program's folder, or the whole toolkit where it lies in one."""
    folders = [tool.parent, tool.resolve().parent]
    marks = ("nvvm", "conda-meta")
    return folders + [f.parent for f in folders if any((f.parent / m).is_dir() for m in marks)]
