"""Reads a repository with the system's git, and never checks anything out.

Blobs are written as they are stored, so no hook, filter or line-ending setting can touch them.
"""

import contextlib
import hashlib
import os
import re
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

from skillcat.errors import CatalogError

# How long a source has to answer at all, and then to deliver.
ANSWER_SECONDS = 8
TRANSFER_SECONDS = 900

_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--filter=blob:none")
# A git hook that runs us sets these to its own repository.
_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


class GitError(CatalogError):
    pass


class TreeEntry(NamedTuple):
    mode: str
    blob: str
    path: str


class Repository:
    """A shallow, partial copy that holds only the commits and files asked for."""

    def __init__(self, url: str, cache: Path) -> None:
        self.url = url
        self._folder = (cache / "git" / hashlib.sha256(url.encode()).hexdigest()[:16]).absolute()
        self._answered = False
        self._trees: dict[str, list[TreeEntry]] = {}
        self._folder.mkdir(parents=True, exist_ok=True)
        self._git("init", "--quiet", "--bare", "--template=")
        self._git("config", "remote.origin.url", url)

    def fetch_ref(self, ref: str | None) -> str:
        """The commit of a branch, a tag or a full commit id; by default, of the default branch."""
        self._reach()
        try:
            self._git(*_FETCH, "--depth=1", "--", "origin", ref or "HEAD")
        except GitError as error:
            hint = (
                " A commit must be given in full."
                if re.fullmatch("[0-9a-f]{4,39}", ref or "")
                else ""
            )
            raise GitError(
                f"{self.url} did not give {ref or 'its default branch'}: {error}{hint}"
            ) from None
        commit = self._git("rev-parse", "FETCH_HEAD^{commit}").decode().strip()
        self._git("update-ref", f"refs/pins/{commit}", commit)
        return commit

    def tree(self, commit: str) -> list[TreeEntry]:
        """The commit's files and links. Submodules are no part of a skill."""
        if commit not in self._trees:
            # Asking for the object itself would make a partial clone fetch it, with no time limit.
            if not self._git("for-each-ref", f"refs/pins/{commit}"):
                self.fetch_ref(commit)
            listed = self._git("ls-tree", "-r", "-z", commit).decode("utf-8", "surrogateescape")
            rows = [row.replace("\t", " ", 1).split(" ", 3) for row in listed.split("\0") if row]
            self._trees[commit] = [TreeEntry(m, b, p) for m, kind, b, p in rows if kind == "blob"]
        return self._trees[commit]

    def fetch_blobs(self, entries: list[TreeEntry]) -> dict[str, int]:
        """Bring whichever are missing, in one request. Returns every local blob's size."""
        sizes = self._sizes()
        if missing := {entry.blob for entry in entries} - set(sizes):
            self._reach()
            request = "\n".join(sorted(missing)).encode() + b"\n"
            options = ("-c", "fetch.negotiationAlgorithm=noop")
            self._git(
                *options, *_FETCH, "--no-write-fetch-head", "--stdin", "origin", stdin=request
            )
            sizes = self._sizes()
        return sizes

    def read_blobs(self, entries: list[TreeEntry]) -> list[bytes]:
        request = "".join(f"{entry.blob}\n" for entry in entries).encode()
        output, contents, at = self._git("cat-file", "--batch", stdin=request), [], 0
        for _ in entries:
            start = output.index(b"\n", at) + 1
            end = start + int(output[at:start].split()[2])
            contents.append(output[start:end])
            at = end + 1
        return contents

    def _sizes(self) -> dict[str, int]:
        listed = self._git("cat-file", "--batch-all-objects", "--unordered", "--batch-check")
        return {row[0]: int(row[2]) for row in map(str.split, listed.decode().splitlines())}

    def _reach(self) -> None:
        if not self._answered:
            try:
                self._git("ls-remote", "origin", "HEAD", seconds=ANSWER_SECONDS)
            except GitError as error:
                raise GitError(f"{self.url} cannot be reached: {error}") from None
            self._answered = True

    def _git(self, *arguments: str, stdin: bytes = b"", seconds: int = TRANSFER_SECONDS) -> bytes:
        environment = {k: v for k, v in os.environ.items() if k not in _LOCATION_VARIABLES}
        environment |= {"GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
        settings = ("-c", f"core.hooksPath={os.devnull}", "-c", "gc.auto=0")
        command = ["git", f"--git-dir={self._folder}", *settings, *arguments]
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                env=environment,
                start_new_session=True,
            )
        except FileNotFoundError:
            raise GitError("git is not installed.") from None
        with process:
            try:
                output, errors = process.communicate(stdin, timeout=seconds)
            except subprocess.TimeoutExpired:
                raise GitError(f"no answer in {seconds} s.") from None
            finally:
                _stop(process)
        if process.returncode:
            lines = errors.decode(errors="replace").strip().splitlines() or ["git failed"]
            cause = next((line for line in lines if line.startswith("fatal: ")), lines[-1])
            raise GitError(cause.removeprefix("fatal: ").rstrip(".") + ".")
        return output


def _stop(process: subprocess.Popen[bytes]) -> None:
    """With its helpers, which would otherwise go on waiting for the network."""
    if process.poll() is None:
        with contextlib.suppress(ProcessLookupError):
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGTERM)
            else:
                process.terminate()
