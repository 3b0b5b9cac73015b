"""Measures building and browsing the site: python benchmarks/site.py [FOLDER_OF_SKILLS]

One catalog grows through the sizes. The exit status is 1 if a target is missed.
"""

import argparse
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from site_skills import write_run, write_skill

# For each size, how many times as fast as stock MkDocs Material.
AGAINST_STOCK = {400: 2, 1_000: 5}
REFERENCE = 2_400
# How much more a skill may cost at a larger size, and still count as linear.
LINEAR = 1.25
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-headless-shell")
QUERIES = ("tuning shared memory kernels", "softmax", "矩阵")
# From the key going down to the first task after its results are painted. Chinese has no key.
KEYSTROKES = """
window.delays = [];
let pressed, start;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
addEventListener("beforeinput", (event) => {
  [start, pressed] = [pressed ?? event.timeStamp, null];
}, true);
new MutationObserver(([{ target }]) => {
  if (!start || "searching" in target.dataset) return;
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - start)));
}).observe(document, { subtree: true, attributeFilter: ["data-searching"] });
"""

missed: list[str] = []


class Usage(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float

    def __str__(self) -> str:
        return f"{self.cpu_s:7.1f} s CPU {self.wall_s:7.1f} s wall {self.peak_mb:6.0f} MB"


def run(module: str, *args: str, cwd: Path, cache: Path, check: bool = True) -> Usage:
    """A whole process, from its start, with its children."""
    command, start = [sys.executable, "-m", module, *args], time.perf_counter()
    with tempfile.TemporaryFile() as log:
        environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
        child = subprocess.Popen(command, cwd=cwd, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if check and child.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{log.read()[-2000:].decode(errors='replace')}")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def judge(what: str, value: float, *, most: float | None = None, least: float = 0) -> None:
    met = least <= value and (most is None or value <= most)
    target = f"{least} or more" if most is None else f"{most} or less"
    print(f"  {what:44}{value:8.2f}   target {target}: {'met' if met else 'MISSED'}")
    missed.extend([] if met else [what])


class Bench:
    def __init__(self, scratch: Path, given: list[Path] | None) -> None:
        self.scratch, self.given = scratch, given
        self.root, self.cache = scratch / "bench", scratch / "cache"
        self.site = self.root / "build/site"
        self.offered = 0
        run("skillcat", "init", str(self.root), cwd=scratch, cache=self.cache)

    def catalog(self, *args: str, cache: Path | None = None, check: bool = True) -> Usage:
        return run("skillcat", *args, cwd=self.root, cache=cache or self.cache, check=check)

    def listings(self) -> list[Path]:
        return sorted(self.root.glob("catalog/listings/*/*/history.jsonl"))

    def grow(self, size: int) -> bool:
        """Whether there were skills enough. Of a given folder's, some cannot be listed."""
        before = set(self.listings())
        while (lacking := size - len(self.listings())) > 0:
            batch = self.root / f"skills/from-{self.offered}"
            for number in range(self.offered, self.offered + lacking):
                if self.given is None:
                    write_skill(batch, number)
                elif number < len(self.given):
                    source = self.given[number]
                    shutil.copytree(source, batch / str(number) / source.name, symlinks=True)
                else:
                    return False
            self.offered += lacking
            self.catalog("add", str(batch), "--all", check=self.given is None)
        runs = self.scratch / f"runs-{size}"
        for history in sorted(set(self.listings()) - before)[::5]:
            digest = json.loads(history.read_text().splitlines()[-1])["digest"]
            write_run(runs, "/".join(history.parts[-3:-1]), digest)
        self.catalog("record", str(runs))
        return True

    def cold(self, cache: Path) -> Usage:
        """With no earlier site, and nothing in the catalog's .cache."""
        for folder in ("build", ".cache"):
            shutil.rmtree(self.root / folder, ignore_errors=True)
        return self.catalog("build", cache=cache)

    def output_bytes(self) -> int:
        files = (Path(at, name) for at, _, names in os.walk(self.site) for name in names)
        return sum(file.stat().st_size for file in files)

    def stock(self) -> Usage:
        """Material's defaults, which have search but no highlighting, on the same Markdown."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as name:
            folder = Path(name)
            for file in self.root.glob("skills/**/*.md"):
                copy = folder / "docs" / file.relative_to(self.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            (folder / "mkdocs.yml").write_text("site_name: Stock\ntheme:\n  name: material\n")
            return run("mkdocs", "build", "--quiet", cwd=folder, cache=self.cache)

    def rebuild(self) -> Usage:
        skill = min(self.root.glob("skills/**/SKILL.md"))
        with skill.open("a") as file:
            file.write("\nOne more line.\n")
        self.catalog("add", str(skill.parent))
        return self.catalog("build")


def browse(site: Path) -> None:
    from playwright.sync_api import sync_playwright

    from skillcat_site.server import listen

    server = listen(site, 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page, replies = browser.new_page(viewport={"width": 1440, "height": 900}), []
        page.on("response", lambda reply: replies.append(reply))
        page.add_init_script(KEYSTROKES)
        page.goto(f"http://127.0.0.1:{server.server_port}/", wait_until="networkidle")
        page.wait_for_selector("[data-ready]")
        box, sizes = page.get_by_label("Search skills"), []
        for query in QUERIES:
            box.clear()
            box.press_sequentially(query, delay=400)
            page.wait_for_timeout(500)
            sizes.append(sum(len(gzip.compress(reply.body(), 6)) for reply in replies))
        delays = page.evaluate("delays")
        server.shutdown()
    judge("home page and a first search, KB gzipped", sizes[0] / 1e3, most=300)
    judge(f"median of {len(delays)} keystrokes, ms", median(delays), most=50)
    judge("slowest of those, ms", max(delays), most=100)


def measure(bench: Bench, sizes: list[int]) -> None:
    each: tuple[float, float] | None = None
    for size in sizes:
        if not bench.grow(size):
            print(f"\nThe folder has fewer than {size:,} skills that can be listed.")
            return
        print(f"\n{size:,} skills", flush=True)
        cold, output = bench.cold(bench.cache), bench.output_bytes()
        print(f"  {'cold':28}{cold}  {output / 1e6:6.0f} MB of site", flush=True)
        if size > REFERENCE:
            if each:
                judge(
                    "CPU time a skill, over that at 2,400", cold.cpu_s / size / each[0], most=LINEAR
                )
                judge("output a skill, over that at 2,400", output / size / each[1], most=LINEAR)
            continue
        with tempfile.TemporaryDirectory(dir=bench.scratch) as empty:
            bare = bench.cold(Path(empty))
        print(f"  {'cold, scoring afresh':28}{bare}", flush=True)
        if size in AGAINST_STOCK:
            print(f"  {'stock MkDocs Material':28}{(stock := bench.stock())}")
            for name, ours in (("cold", cold), ("scoring afresh", bare)):
                ratio = stock.cpu_s / ours.cpu_s
                judge(f"times as fast as stock, {name}", ratio, least=AGAINST_STOCK[size])
        if size == REFERENCE:
            each = cold.cpu_s / size, output / size
            print(f"  {'rebuild after one change':28}{(again := bench.rebuild())}")
            judge("cold, CPU s", cold.cpu_s, most=45)
            judge("cold and scoring afresh, CPU s", bare.cpu_s, most=45)
            judge("peak memory, MB", max(cold.peak_mb, bare.peak_mb), most=1000)
            judge("rebuild, CPU s", again.cpu_s, most=10)
            browse(bench.site)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="by default, skills are generated")
    parser.add_argument("--sizes", type=int, nargs="+", default=[400, 1_000, 2_400, 24_000])
    parser.add_argument("--browse", type=Path, metavar="SITE", help="only search a built site")
    options = parser.parse_args()
    if options.browse:
        browse(options.browse)
        return 1 if missed else 0
    given = options.folder and sorted(file.parent for file in options.folder.rglob("SKILL.md"))
    if options.folder and not given:
        parser.error(f"{options.folder} has no SKILL.md below it")
    sizes = sorted(set(options.sizes))
    if given and len(given) < sizes[0]:
        parser.error(f"{options.folder} has only {len(given)} skills; give smaller --sizes")
    with tempfile.TemporaryDirectory() as scratch:
        measure(Bench(Path(scratch), given), sizes)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
