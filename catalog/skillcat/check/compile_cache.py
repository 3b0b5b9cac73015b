"""Keeps Triton's builds from one check of a file to the next.

The file's code can write there, so each file has a folder of its own, which only its workers read.
"""

import contextlib
import os
import shutil
from pathlib import Path

from skillcat.base import cache

_MOST_FOLDERS, _MOST_BUILDS = 16, 500


def compile_cache(file: Path, sandboxed: bool) -> Path | None:
    with contextlib.suppress(OSError, RuntimeError):
        # What was written in a sandbox must never be loaded outside one.
        folder = cache.folder("builds", [str(file.resolve()), sandboxed]).absolute()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.utime(folder)
        _keep_newest(folder.parent, _MOST_FOLDERS)
        _keep_newest(folder, _MOST_BUILDS)
        return folder
    return None


def _keep_newest(folder: Path, count: int) -> None:
    for old in sorted(folder.iterdir(), key=lambda path: -path.lstat().st_mtime)[count:]:
        shutil.rmtree(old, ignore_errors=True)
