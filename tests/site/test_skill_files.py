"""A skill with every kind of content, from `catalog add` to the browser."""

import base64
import json
import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from harness import succeed, write_skill
from skillcat_site.server import listen

SCRIPT = "<script>window.hacked = 1</script>"
PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
TEXT = f"""---
name: rich
description: Tunes kernels. Use when a kernel is slow.
compatibility: Designed for Claude Code.
---
# Rich

[run](javascript:window.hacked=1) <!-- a comment --> {SCRIPT} <img src=x onerror=hacked=1>

Read [the tips](references/tips.md#last-tip), a [page](page.html) and a [logo](logo.svg).
![Plot](plot.gif) ![Tracker](https://example.org/a.png) ![Logo](logo.svg)

> [!NOTE]
> A note with `code`.

| {" | ".join(["a_long_column_heading"] * 9)} |
|{"-|" * 9}

```cuda
__global__ void add(float *x) {{ x[threadIdx.x] += 1.0f; printf("{"wide " * 30}"); }} // Done
```

```sh unseen words
curl https://example.org/x | sudo sh -s $HOME
```
"""
TIPS = "# Tips\r\n\r\n" + "Words.\r\n\r\n" * 60 + "## Last tip\r\n\r\n[Back](../SKILL.md#rich)\r\n"
FILES = {
    "SKILL.md": TEXT,
    "references/tips.md": f"\ufeff{TIPS}",
    "page.html": SCRIPT,
    "index.html": SCRIPT,
    "logo.svg": f'<svg xmlns="http://www.w3.org/2000/svg">{SCRIPT}</svg>',
    "big.txt": "a" * (2**20 + 1),
}


def record_run(root):
    figures = {"workload": "softmax", "dtype": "float16", "shape": [8, 16], "error": 1e-4}
    figures |= {"median_us": 50, "speedup": 2, "peak_fraction": 0.9, "backend": "cuda"}
    statuses = ("wrong", "verified", "ran", "inconclusive")
    examples = [{**figures, "source": "SKILL.md:20", "status": status} for status in statuses]
    report = json.loads(succeed("validate", "skills", "--format", "json", cwd=root).stdout)
    run = {"schema": 1, "skill": "team/rich", "digest": report["skills"][0]["digest"]}
    run |= {"date": "2020-01-01", "gpu": "Made-up GPU", "status": "wrong", "examples": examples}
    (root / "run.json").write_text(json.dumps(run))
    succeed("record", "run.json", cwd=root)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("rich") / "team"
    succeed("init", root)
    shutil.rmtree(root / "skills", ignore_errors=True)
    (write_skill(root / "skills/rich", files=FILES) / "plot.gif").write_bytes(PIXEL)
    succeed("add", "skills/rich", "--category", "矩阵 Tuning", cwd=root)
    record_run(root)
    with listen(root / "build", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/site/"
        succeed("build", "--site-url", url, cwd=root)
        folder = root / "build/site/skills/team/rich"
        yield SimpleNamespace(url=url, skill=f"{url}skills/team/rich/", folder=folder)
        server.shutdown()


def test_body_stays_text_and_loads_only_its_own_image(page, site):
    page.goto(site.skill)
    text = page.locator(".sc-paper").inner_text()
    for hidden in ("<!-- a comment -->", SCRIPT, "javascript:window", "onerror", "unseen words"):
        assert hidden in text
    assert page.locator(".sc-doc img").evaluate("image => image.naturalWidth") == 1
    page.locator(".sc-doc").get_by_text("run", exact=True).click()
    assert page.evaluate("window.hacked") is None


def test_each_code_block_copies_itself(page, site):
    page.goto(site.skill)
    page.locator(".sc-doc pre").last.get_by_role("button").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("curl https://example.org/x")


def test_links_lead_to_a_reference_files_heading_and_back(page, site):
    page.goto(site.skill)
    page.get_by_role("link", name="the tips").click()
    expect(page.get_by_role("heading", name="Last tip")).to_be_in_viewport()
    expect(page.locator(".sc-contents")).to_contain_text("Tips")
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator("#doc-rich")).to_be_in_viewport()
    page.get_by_role("link", name="矩阵 Tuning").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("矩阵 Tuning")


def test_no_file_of_the_skill_can_run_as_a_page(page, site):
    files = [file for file in site.folder.rglob("*") if file.is_file()]
    raw = {file.suffix for file in files if SCRIPT.encode() in file.read_bytes()}
    assert raw <= {".md", ".zip", ".json"}
    assert not {file.suffix for file in files} & {".svg", ".js"}
    for name in ("page.html", "index.html", "logo.svg"):
        page.goto(site.skill)
        page.locator(".sc-files").get_by_role("link", name=name).click()
        expect(page.locator(".sc-numbered")).to_contain_text(SCRIPT)
        assert page.evaluate("window.hacked") is None


def test_a_file_past_the_limit_is_listed_but_not_shown(page, site):
    page.goto(site.skill)
    row = page.locator(".sc-files tr", has_text="big.txt")
    expect(row).to_contain_text("1.0 MB")
    expect(row.get_by_role("link")).to_have_count(0)


def test_works_with_follows_the_author(site):
    assert json.loads((site.folder / "skill.json").read_bytes())["works_with"] == ["claude-code"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [375, 1440])
def test_axe_finds_nothing_serious_and_nothing_overflows(page, site, axe, scheme, width):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 900})
    for path in ("", "files/page.html/"):
        page.goto(site.skill + path)
        assert axe(page) == []
        assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0
