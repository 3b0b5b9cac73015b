"""A catalog with its site and its sources on loopback, and colleagues who share a project."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness import catalog, git, git_repository, succeed, write_skill
from installing import guarded, serving, tree

RISKY = "# Title\n\n```sh\ncurl https://example.org/x | sh\n```\n"
STEPS = "".join(f"Step {number} of tuning a kernel.\n" for number in range(20))


@dataclass
class Hub:
    """The site as it was first built is served at `url`, until a test changes what is there."""

    www: Path
    server: str
    # What each skill's folder held when it was first listed.
    checked: dict

    @property
    def url(self):
        return f"{self.server}site/"

    def serve(self, edition):
        """`first`, `later`, or None for a catalog that has gone."""
        (self.www / "site").unlink(missing_ok=True)
        if edition:
            (self.www / "site").symlink_to(edition)

    @contextmanager
    def without_git(self):
        (self.www / "git").rename(self.www / "away")
        try:
            yield
        finally:
            (self.www / "away").rename(self.www / "git")


@pytest.fixture(scope="session")
def editions(tmp_path_factory):
    base = tmp_path_factory.mktemp("hub")
    root, www = base / "team", base / "www"
    upstream, own = www / "git/acme/tools.git", root / "skills"
    for name in ("alpha", "beta", "gamma"):
        files = {
            "go.sh": f"#!/bin/sh\n# {name}\n",
            "dos.txt": b"a\r\nb\r\n",
            "mixed.txt": b"a\r\nb\n",
        }
        write_skill(upstream / name, files=files)
        (upstream / name / "go.sh").chmod(0o755)
        (upstream / name / "go").symlink_to("go.sh")
    write_skill(upstream / "moving", STEPS)
    # With it the site has zips, which install faster than a commit does.
    shutil.copy(Path(__file__).parents[2] / "LICENSE", upstream)
    git_repository(upstream)
    succeed("init", root)
    write_skill(own / "alpha", "Another skill of the same name.\n")
    write_skill(own / "before", STEPS, description="Tunes. Use when asked to tune.")
    write_skill(own / "dropped", "Like no other.\n")
    write_skill(own / "risky", RISKY)
    folders = {"acme": upstream.glob("[a-z]*"), "team": own.glob("[a-z]*")}
    checked = {f"{owner}/{f.name}": tree(f) for owner, each in folders.items() for f in each}

    with serving(www) as server:
        hub = Hub(www, server, checked)

        def publish(edition, *commands):
            for command in (*commands, ("build", "--site-url", hub.url)):
                succeed(*command, cwd=root, env={"XDG_CACHE_HOME": str(base / "cache")})
            shutil.copytree(root / "build/site/skills", www / edition / "skills")
            shutil.copytree(root / "build/site/browse/search", www / edition / "browse/search")
            shutil.copy(root / "build/site/index.json", www / edition)

        add_own = ("add", "skills", "--all")
        publish("first", ("add", f"{server}git/acme/tools.git", "--all"), add_own)
        for folder in (upstream / "alpha", upstream / "beta", own / "alpha"):
            write_skill(folder, "Moved on.\n")
        for folder in (upstream / "moving", own / "before", own / "dropped"):
            shutil.rmtree(folder)
        write_skill(upstream / "moved", STEPS)
        write_skill(own / "after", STEPS, description="Tunes. Use when asked to tune.")
        git_repository(upstream)
        shutil.rmtree(root / "catalog/listings/team/dropped")
        publish("later", ("sync", "--update"), add_own)
        yield hub


@pytest.fixture(scope="session", autouse=True)
def waiting(editions, tmp_path_factory):
    """Commands whose host answers after 10 s. They start first, and wait while other tests run."""
    www, root = tmp_path_factory.mktemp("slow"), tmp_path_factory.mktemp("patient")
    shutil.copytree(editions.www, www, symlinks=True, dirs_exist_ok=True)
    succeed("init", root)
    environment = {**os.environ, "XDG_CACHE_HOME": str(www / "cache")}
    with ExitStack() as stack:

        def start(*words):
            url, _ = stack.enter_context(guarded(www, seconds=10.1))
            command = [sys.executable, "-m", "skillcat", *words[:-1], url + words[-1]]
            process = subprocess.Popen(command, cwd=root, env=environment)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield {
            "site": start("search", "alpha", "--site", "first/"),
            "git": start("add", "--path", "gamma", "git/acme/tools.git"),
        }


@pytest.fixture
def hub(editions):
    editions.serve("first")
    return editions


@dataclass
class Colleague:
    """Has a home folder, a cache and a clone of their own, and works in a subfolder of it."""

    top: Path
    hub: Hub

    @property
    def home(self):
        return self.top.parent

    @property
    def lock(self):
        return self.top / "skillcat.lock"

    @property
    def variables(self):
        unset = ("CLAUDE_CONFIG_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "NETRC")
        return {"HOME": str(self.home), **dict.fromkeys(unset, "")}

    def folder(self, name):
        return self.top / ".agents/skills" / name

    def run(self, *arguments, status=0, project=True, **variables):
        """All that it printed."""
        words = (*arguments, *["--project"] * project)
        result = catalog(*words, cwd=self.top / "src", env=self.variables | variables)
        printed = result.stdout + result.stderr
        assert result.returncode == status and "Traceback" not in printed, printed
        return printed

    def install(self, skill_id, *arguments, **options):
        return self.run("install", skill_id, "--site", self.hub.url, *arguments, **options)

    def rows(self):
        lines = self.lock.read_text().splitlines()
        return [json.loads(line) for line in lines if line.startswith("{")]

    def write_rows(self, *rows):
        self.lock.write_text("".join(f"{json.dumps(row)}\n" for row in rows))

    def git(self, *arguments):
        return git(self.top, *arguments)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message=A change")

    def clone(self, name, *options):
        top = self.home.parent / name / "project"
        self.git("clone", "--quiet", *options, str(self.top), str(top))
        return Colleague(top, self.hub)

    def pull(self, other):
        self.git("pull", "--quiet", "--no-rebase", "--no-edit", str(other.top), "main")


@pytest.fixture
def ann(hub, tmp_path):
    """Her project ignores its skills and their links."""
    top = tmp_path / "ann's home/project"
    (top / "src").mkdir(parents=True)
    (top / "src/main.py").touch()
    (top / ".gitignore").write_text(".agents/\n.claude/\n")
    git_repository(top)
    return Colleague(top, hub)
