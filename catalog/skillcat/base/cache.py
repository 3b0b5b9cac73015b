"""The user's cache of results. Losing it, or being unable to write it, costs only time."""

import contextlib
import hashlib
import json
import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from skillcat.base.atomic import write_atomically

_PACKAGES = ("skillcat", "skillcat_validators", "skillcat_kernels", "skillcat_site")


def _path(kind: str, key: object) -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    name = hashlib.sha256(json.dumps(key).encode()).hexdigest()
    return Path(base, "skillcat", kind, f"{name}.json")


def folder(kind: str, key: object) -> Path:
    return _path(kind, key).with_suffix("")


def recall(kind: str, key: object) -> Any:
    try:
        return json.loads(_path(kind, key).read_bytes())
    except (OSError, ValueError, RuntimeError):
        return None


def remember(kind: str, key: object, value: Any) -> None:
    with contextlib.suppress(OSError, RuntimeError):
        write_atomically(_path(kind, key), json.dumps(value).encode(), durable=False)


def recall_bytes(kind: str, sha256: str) -> bytes | None:
    """Only if they still have that hash."""
    try:
        data = _path(kind, sha256).with_suffix("").read_bytes()
    except (OSError, RuntimeError):
        return None
    return data if hashlib.sha256(data).hexdigest() == sha256 else None


def remember_bytes(kind: str, data: bytes) -> None:
    if recall_bytes(kind, sha256 := hashlib.sha256(data).hexdigest()) is None:
        with contextlib.suppress(OSError, RuntimeError):
            write_atomically(_path(kind, sha256).with_suffix(""), data, durable=False)


@cache
def code_version() -> str:
    """Changes with any edit to our packages, so that no result outlives the code that gave it."""
    states = []
    for spec in filter(None, map(find_spec, _PACKAGES)):
        for folder, folders, names in os.walk(str(spec.origin).removesuffix("__init__.py")):
            folders[:] = [name for name in folders if name != "__pycache__"]
            for name in names:
                status = os.lstat(path := f"{folder}/{name}")
                states.append((path, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(repr((sys.version, sorted(states))).encode()).hexdigest()
