"""Runs workflows' own `run:` steps here, with stand-ins for GitHub and for its actions."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml

from github_api import REPOSITORY, GitHubApi, github_api

TOKEN = "the-workflow-token"
SHELLS = {"bash": ["bash", "-eo", "pipefail"], "python": [sys.executable]}


@dataclass
class Job:
    """One machine. `uses:` steps of other repositories are noted; artifacts are copied."""

    workspace: Path
    temp: Path
    artifacts: Path
    context: dict
    env: dict
    failed: bool = False
    log: str = ""
    used: dict = field(default_factory=dict)
    outputs: dict = field(default_factory=dict)

    def evaluate(self, expression, context):
        python = re.sub(
            r"'[^']*'|[a-z]+\.[\w.-]+|&&|\|\||!(?!=)",
            lambda found: (
                {"&&": " and ", "||": " or ", "!": " not "}.get(found[0])
                or (found[0] if found[0][0] == "'" else repr(context[found[0]]))
            ),
            expression.strip("${} "),
        )
        return eval(python, {"cancelled": lambda: False})

    def expand(self, values, context):
        return {
            name: re.sub(r"\$\{\{.*?\}\}", lambda m: str(self.evaluate(m[0], context)), str(value))
            for name, value in values.items()
        }

    def run(self, steps, context=None, skip=()):
        context = defaultdict(str, {"runner.temp": str(self.temp), **(context or self.context)})
        failed = False
        for step in steps:
            condition, prefix = step.get("if", "True"), f"steps.{step.get('id')}"
            context[f"{prefix}.outcome"] = "skipped"
            if (failed and "cancelled()" not in condition) or not self.evaluate(condition, context):
                continue
            if {step.get("uses"), step.get("name")} & set(skip):
                continue
            passed, outputs = (self._script if "run" in step else self._use)(step, context)
            context |= {f"{prefix}.outputs.{name}": value for name, value in outputs.items()}
            context[f"{prefix}.outcome"] = "success" if passed else "failure"
            failed |= not passed
        self.failed |= failed
        return context

    def action(self, file, inputs, skip=()):
        action = yaml.safe_load(file.read_bytes())
        given = {name: each.get("default") for name, each in action["inputs"].items()} | inputs
        assert set(given) == set(action["inputs"]) and None not in given.values()
        self.env["GITHUB_ACTION_PATH"] = str(file.parent)
        inputs = {f"inputs.{name}": value for name, value in given.items()}
        self.run(action["runs"]["steps"], self.context | inputs, skip)

    def _script(self, step, context):
        (script := self.temp / "script").write_text(step["run"], encoding="utf-8")
        (output := self.temp / "output").write_text("")
        files = {"GITHUB_OUTPUT": str(output), "GITHUB_PATH": str(self.temp / "path")}
        result = subprocess.run(
            [*SHELLS[step.get("shell", "bash")], script],
            cwd=self.workspace,
            env=self.env | files | self.expand(step.get("env", {}), context),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.log += result.stdout
        lines = output.read_text().splitlines()
        return result.returncode == 0, dict(line.split("=", 1) for line in lines)

    def _use(self, step, context):
        name, inputs = step["uses"].split("@")[0], self.expand(step.get("with", {}), context)
        self.used[name] = inputs
        if name.startswith("./"):
            self.action(self.workspace / name / "action.yml", inputs)
            return not self.failed, {}
        if name == "actions/upload-artifact" and any(Path(inputs["path"]).glob("*")):
            shutil.copytree(inputs["path"], self.artifacts / inputs["name"], dirs_exist_ok=True)
            return True, {"artifact-id": "1"}
        if name == "actions/download-artifact":
            shutil.copytree(self.artifacts / inputs["name"], inputs["path"])
        return True, {"python-path": sys.executable} if name == "actions/setup-python" else {}


@dataclass
class GitHub:
    folder: Path
    api: GitHubApi
    jobs: int = 0

    def machine(self, workspace=None, *, temp=None, context=(), env=()):
        self.jobs += 1
        home = self.folder / f"job-{self.jobs}"
        temp = temp or home / "temp"
        for folder in (temp, home):
            folder.mkdir(parents=True, exist_ok=True)
        paths = (sysconfig.get_path("scripts"), os.environ["PATH"])
        own = {
            "PATH": os.pathsep.join(paths),
            "RUNNER_TEMP": str(temp),
            "GITHUB_REF_NAME": "main",
            "GITHUB_REPOSITORY": REPOSITORY,
            "GITHUB_SERVER_URL": "https://github.com",
            **dict.fromkeys(("GH_CONFIG_DIR", "XDG_STATE_HOME"), str(home / "gh")),
            "GIT_CONFIG_GLOBAL": os.devnull,
        }
        context = {"github.token": TOKEN, "github.ref_name": "main", **dict(context)}
        env = {**os.environ, **own, **dict(env)}
        return Job(workspace or home / "work", temp, self.folder / "artifacts", context, env)

    def job(self, origin, workflow, name, *, skip=(), **settings):
        """Run a job in a fresh clone, with the skillcat under test. None if its `if` says no."""
        job = self.machine(**settings)
        job.env |= self.api.variables
        subprocess.run(["git", "clone", "--quiet", origin, job.workspace], check=True)
        file = job.workspace / f".github/workflows/catalog-{workflow}.yml"
        definition = yaml.safe_load(file.read_bytes())["jobs"][name]
        if not job.evaluate(definition.get("if", "True"), defaultdict(str, job.context)):
            return None
        context = job.run(definition["steps"], skip=("./.github/actions/skillcat", *skip))
        outputs = job.expand(definition.get("outputs", {}), context)
        job.outputs = {f"needs.{name}.outputs.{key}": value for key, value in outputs.items()}
        return job


@pytest.fixture
def github(tmp_path):
    with github_api(TOKEN) as api:
        yield GitHub(tmp_path / "github", api)
