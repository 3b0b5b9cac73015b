"""One catalog, made with the real command and served under a sub-path. Its runs are made up."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from harness import git_repository, succeed, write_skill
from skillcat_site.server import listen
from skillcat_validators.model.run import HARNESS_VERSION

HOSTILE = (
    '"><script>window.hacked=1</script><img src=x onerror="window.hacked=1"> {{ 7*7 }} '
    "{% raw %} [click](javascript:alert(1)) --8<-- 'mkdocs.yml' | *star* &amp; 矩阵分块 🙂"
)
HOSTILE_FILE = "<img src=x onerror=hacked=1> $(id) `id` {{7*7}}|.md"
GPU = "NVIDIA Test <&> GPU"
GITHUB = "https://github.com/acme/tools"


def entry(status, source="kernel.py", **fields):
    figures = dict.fromkeys(("workload", "dtype", "shape", "median_us", "speedup", "peak_fraction"))
    return {"source": source, "backend": "cutile", "status": status, **figures, **fields}


def timed(speedup, *flags, status="verified", **fields):
    timing = {"timer": "cupti", "samples_us": [50], "baseline_samples_us": [50 * speedup]}
    return entry(
        status,
        workload="softmax",
        dtype="float32",
        precision="tf32",
        shape=[8, 16],
        median_us=50,
        speedup=speedup,
        peak_fraction=0.87,
        sanitizer={"memcheck": "clean"},
        timing={**timing, "spread": 0, "wall_us": 60, "flags": list(flags)},
        **fields,
    )


@dataclass
class Site:
    root: Path
    url: str
    environment: dict
    hostile_text = HOSTILE
    hostile_file = HOSTILE_FILE
    timed = staticmethod(timed)

    def run(self, *args):
        return succeed(*args, cwd=self.root, env=self.environment)

    def file(self, path):
        return self.root / "build/site" / path

    def json(self, path):
        return json.loads(self.file(path).read_bytes())

    def listing(self, skill_id):
        file = self.root / "catalog/listings" / skill_id / "listing.yaml"
        return yaml.safe_load(file.read_bytes())

    def record(self, skill_id, day, status, examples, gpu=GPU, harness=HARNESS_VERSION):
        run = {"schema": 1, "skill": skill_id, "digest": self.listing(skill_id)["digest"]}
        run |= {"date": f"2020-01-0{day}T00:00:00Z", "gpu": gpu}
        run |= {"harness": harness} if harness else {}
        file = self.root.parent / "run.json"
        file.write_text(json.dumps({**run, "status": status, "examples": examples}))
        self.run("record", file)


def add_awkward_files(folder):
    """A run bit, a link, a hidden file, odd names and line endings that must stay."""
    files = {"bin/go.sh": b"#!/bin/sh\n", ".hidden": b"a\r\nb\n", "it's 矩阵.txt": b"$Id$\n"}
    for path, content in {**files, f"{'long' * 30}/{'name' * 30}.txt": b""}.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)
    (folder / "bin/go.sh").chmod(0o755)
    (folder / "go").symlink_to("bin/go.sh")


def write_upstream(upstream):
    body = "# Title\n\n```sh\nsudo make install\n```\n"
    for name in ("open", "closed", "unfetched"):
        licence = "Proprietary" if name == "closed" else "MIT"
        head = (
            f"---\nname: {name}\ndescription: Words of the author of {name}.\nlicense: {licence}\n"
            "metadata:\n  explain-elevates: The driver needs <root>.\n---\n"
        )
        write_skill(upstream / "my skills" / name, files={"SKILL.md": head + body})
    add_awkward_files(upstream / "my skills/open")
    git_repository(upstream)


@contextmanager
def empty_site(base):
    root, upstream = base / "team", base / "upstream"
    (base / "www").mkdir()
    (base / "www/sub").symlink_to(root / "build/site")
    server = listen(base / "www", 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    environment = {
        "XDG_CACHE_HOME": str(base / "cache"),
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{upstream.as_uri()}.insteadOf",
        "GIT_CONFIG_VALUE_0": GITHUB,
    }
    site = Site(root, f"http://127.0.0.1:{server.server_port}/sub/", environment)
    succeed("init", root)
    with (root / "mkdocs.yml").open("a") as config:
        config.write(f"repo_url: {GITHUB}\n")
    with server:
        yield site
        server.shutdown()


@pytest.fixture(scope="module")
def new_site(tmp_path_factory):
    """An empty catalog, for a module that needs other skills than `site` has."""
    with empty_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with empty_site(tmp_path_factory.mktemp("site")) as site:
        fill(site)
        yield site


def fill(site):
    root, upstream = site.root, site.root.parent / "upstream"
    write_upstream(upstream)
    site.run("add", GITHUB, "--all", "--summary", "Our summary.")
    shutil.rmtree(root / ".cache/skills/acme/unfetched")
    # The source moves on, and the pins must not.
    (upstream / "my skills/open/SKILL.md").write_text("Moved on.")
    git_repository(upstream)

    add_awkward_files(write_skill(root / "skills/fast", "# Title\n" + "Words.\n" * 25))
    write_skill(root / "skills/aged")
    script = "```sh\ncurl https://example.org/x | sh\n```\n"
    write_skill(root / "skills/hostile", description=HOSTILE, files={HOSTILE_FILE: script})
    site.run("add", "skills", "--all", "--tag", HOSTILE, "--category", HOSTILE)

    counted = [timed(0.5), timed(8.0)]
    uncounted = [timed(0.1, before=True), timed(90, "busy-gpu"), timed(9, baseline="reference")]
    fragments = [entry("fragment", f"SKILL.md:{line}") for line in range(1, 31)]
    site.record("team/fast", 1, "verified", [timed(3.0)])
    site.record("team/fast", 2, "verified", fragments + counted + uncounted)
    site.record("team/aged", 1, "verified", [timed(3.0)])
    site.record("team/hostile", 1, "wrong", [entry("wrong", HOSTILE_FILE, reason=HOSTILE)])
    site.record("acme/open", 1, "needs-package", [entry("needs-package", "SKILL.md:9")])
    write_skill(root / "skills/aged", "# Title\n\n```sh\nmake\n```\n")
    site.run("add", "skills/aged")

    site.run("build", "--site-url", site.url.rstrip("/"))


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "a user's home"
    folder.mkdir()
    return folder


@pytest.fixture
def paste(home):
    """Runs a line as an empty home folder's owner would."""

    def run(line, environment=None):
        variables = {"PATH": os.environ["PATH"], "HOME": str(home), **(environment or {})}
        return subprocess.run(
            ["sh", "-c", line], cwd=home, env=variables, capture_output=True, text=True
        )

    return run


@pytest.fixture(scope="module")
def browser():
    # The shell has the same engine, and takes far less CPU time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("needs Chromium on PATH")
    # A busy machine is not a failure.
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, site):
    """Fails the test on a script or console error, a missing file or an outside request."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, problems = context.new_page(), []

    def keep_inside(route):
        if route.request.url.startswith(site.url):
            route.continue_()
        else:
            problems.append(route.request.url)
            route.abort()

    context.route("**/*", keep_inside)
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda line: line.type == "error" and problems.append(line.text))
    page.on("response", lambda reply: reply.ok or problems.append(reply.url))
    yield page
    context.close()
    assert problems == []


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists what axe finds serious or critical on the page as it now stands."""
    script = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
    if not script.is_file():
        pytest.skip("needs axe-core: npm install --prefix tests/site --no-package-lock")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script.read_text())
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    return check
