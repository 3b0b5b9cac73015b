import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from harness import catalog, git_repository, succeed, write_skill
from skillcat.base.errors import CatalogError
from skillcat.publish.site import build, skill_cache
from skillcat.store.audit import audit
from skillcat.store.catalog import open_catalog


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pristine") / "team"
    succeed("init", folder)
    write_skill(folder / "skills/demo", description="矩阵分块. Use when asked to tile a matrix.")
    succeed("add", "skills/demo", cwd=folder, env={"XDG_CACHE_HOME": str(folder.parent / "cache")})
    succeed("build", cwd=folder, env={"XDG_CACHE_HOME": str(folder.parent / "cache")})
    return folder


@pytest.fixture
def root(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "team")


def built(root):
    return {file: file.read_bytes() for file in (root / "build").rglob("*") if file.is_file()}


def test_an_empty_catalog_builds(tmp_path):
    succeed("init", tmp_path)
    succeed("build", "--strict", cwd=tmp_path)
    assert "No skills are listed" in (tmp_path / "build/site/index.html").read_text()


def mkdocs(*args, cwd):
    command = [sys.executable, "-m", "mkdocs", *map(str, args)]
    # Nothing may depend on the day, or on the order of a set.
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "86400", "PYTHONHASHSEED": "7"}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def test_plain_mkdocs_builds_the_same_bytes_from_any_folder(root):
    before = built(root)
    shutil.rmtree(root / "build")
    os.utime(root / "skills/demo/SKILL.md", (0, 0))
    result = mkdocs("build", "--strict", "-f", root / "mkdocs.yml", cwd=root.parent)
    assert result.returncode == 0, result.stderr
    assert built(root) == before

    (root / "docs/guide.md").write_text("# Guide\n\n[Gone](gone.md)\n")
    assert mkdocs("build", "--strict", cwd=root).returncode == 1
    (root / "skills/demo/new.txt").touch()
    result = mkdocs("build", cwd=root)
    assert "catalog add" in result.stderr
    assert "Traceback" not in result.stderr
    assert built(root) == before


def test_a_rebuild_keeps_unchanged_pages_and_matches_a_cold_build(root):
    for name in ("edited", "dropped", "spoiled"):
        write_skill(root / "skills" / name, files={"references/a.md": "# A\n"})
    succeed("add", "skills", "--all", cwd=root)
    succeed("build", cwd=root)
    kept = (root / "build/site/skills/team/demo/index.html").stat().st_mtime_ns

    (root / "skills/edited/references/a.md").rename(root / "skills/edited/references/b.md")
    succeed("add", "skills/edited", cwd=root)
    shutil.rmtree(root / "catalog/listings/team/dropped")
    (root / "build/site/skills/team/spoiled/skill.json").write_text("{}")
    (root / "build/site/skills/team/demo/left-over.html").touch()
    succeed("build", cwd=root)
    assert (root / "build/site/skills/team/demo/index.html").stat().st_mtime_ns == kept
    again = built(root)
    shutil.rmtree(root / "build")
    (root / ".cache/site.json").write_text("[[")
    succeed("build", cwd=root)
    assert built(root) == again


def test_a_rebuild_checks_whatever_was_touched_and_nothing_else(root, monkeypatch):
    monkeypatch.chdir(root)
    # As if every file were older than the build.
    monkeypatch.setattr(skill_cache, "_TICK_NS", -(10**10))
    audited = []
    monkeypatch.setattr(build, "audit", lambda of, ids: audited.append(ids) or audit(of, ids))

    def publication():
        return build.checked_publication(open_catalog(), "https://example.org/")

    assert publication() == publication()
    assert audited == [["team/demo"], []]
    for path, old, new in (
        ("skills/demo/SKILL.md", b"Title", b"Other"),
        ("catalog/listings/team/demo/listing.yaml", b"band: low", b"band: 'x'"),
    ):
        file = root / path
        content, status = file.read_bytes(), file.stat()
        file.write_bytes(content.replace(old, new))
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        with pytest.raises(CatalogError):
            publication()
        file.write_bytes(content)
        publication()


def test_a_catalog_with_no_hook_or_manual_builds(root):
    shutil.rmtree(root / "docs")
    (root / "hooks.py").unlink()
    (root / "mkdocs.yml").write_text("site_name: Old\nextra:\n  catalog:\n    owner: team\n")
    succeed("build", "--strict", cwd=root)
    assert (
        "<title>demo - Old</title>" in (root / "build/site/skills/team/demo/index.html").read_text()
    )
    assert (root / "build/site/scoring/index.html").is_file()
    assert not (root / "build/site/search").exists()


def test_a_failed_build_leaves_the_previous_site(root):
    before = built(root)

    def refusal(*options):
        result = catalog("build", *options, cwd=root)
        assert result.returncode == 1
        assert "Traceback" not in result.stderr
        assert built(root) == before
        return result.stderr

    (root / "docs/guide.md").write_text("# Guide\n\n[Gone](gone.md)\n")
    assert "gone.md" in refusal("--strict")
    (root / "docs/index.md").write_text("# Mine\n")
    assert "index.md" in refusal()
    with (root / "mkdocs.yml").open("a") as config:
        config.write("plugins: [no-such-plugin]\n")
    assert "no-such-plugin" in refusal()
    listing = root / "catalog/listings/team/demo/listing.yaml"
    listing.write_text(listing.read_text().replace("score: 100", "score: 99"))
    assert "catalog sync" in refusal()


def test_strict_refuses_a_warning_unless_it_is_a_third_partys(root, tmp_path):
    upstream = write_skill(tmp_path / "acme/theirs", "[Gone](gone.md)\n")
    git_repository(upstream)
    succeed("add", upstream.as_uri(), cwd=root)
    write_skill(root / "skills/warned", "[Gone](gone.md)\n")
    succeed("add", "skills/warned", cwd=root)
    result = catalog("build", "--strict", cwd=root)
    assert result.returncode == 1
    assert "team/warned" in result.stderr
    assert "acme/theirs" not in result.stderr
    succeed("build", cwd=root)


def test_the_operators_pages_name_theme_and_url_are_used(root):
    (root / "docs/guide.md").write_text("# Guide\n\n[Gone](gone.md)\n")
    for name in ("disputes", "changes"):
        (root / f"docs/{name}.md").write_text("# Our own words\n")
    (root / "docs/logo.png").touch()
    (root / "overrides").mkdir()
    (root / "overrides/main.html").write_text(
        '{% extends "base.html" %}{% block announce %}Our banner{% endblock %}'
    )
    config = yaml.safe_load((root / "mkdocs.yml").read_text())
    config |= {"site_name": "R&D kernels", "site_url": "https://example.org/a b"}
    config["theme"] |= {"logo": "logo.png", "custom_dir": "overrides", "font": {"text": "Lato"}}
    config["theme"]["palette"] = {"primary": "teal"}
    (root / "mkdocs.yml").write_text(yaml.safe_dump(config))
    assert "gone.md" in succeed("build", cwd=root).stderr

    for name in ("disputes", "changes"):
        assert "Our own words" in (root / f"build/site/{name}/index.html").read_text()
    page = (root / "build/site/skills/team/demo/index.html").read_text()
    for text in ("R&amp;D kernels", 'src="../../../logo.png"', "Our banner", 'primary="teal"'):
        assert text in page
    assert '"og:image" content="https://example.org/a%20b/logo.png"' in page
    assert "fonts.g" not in page
    assert 'href="guide/"' in (root / "build/site/index.html").read_text()
    assert "<h1" in (root / "build/site/guide/index.html").read_text()
    document = (root / "build/site/skills/team/demo/skill.json").read_text()
    assert "https://example.org/a%20b/skills/team/demo/" in document


def test_a_site_url_must_be_a_web_address(root):
    result = catalog("build", "--site-url", "example.org", cwd=root)
    assert result.returncode == 2
    assert "https://" in result.stderr


@contextmanager
def serving(root, *command):
    """Yields the address, and a function that waits for some words to be printed."""
    with subprocess.Popen(
        [sys.executable, "-m", *command], cwd=root, stderr=subprocess.PIPE, text=True
    ) as server:
        # A server that never says them must fail the test, not hang it.
        limit = threading.Timer(120, server.kill)
        limit.start()

        def wait_for(*phrases):
            return next(line for line in server.stderr if any(each in line for each in phrases))

        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", wait_for("Serving on"))[0], wait_for
        finally:
            limit.cancel()
            server.terminate()


def get(url):
    return httpx.get(url, trust_env=False, timeout=60)


def test_serve_gives_working_snippets_and_follows_edits(root, home, paste):
    before = built(root)
    with serving(root, "skillcat", "serve", "--port", "0") as (url, wait_for):
        demo = f"{url}skills/team/demo/"
        for path in ("", "SKILL.md", "page.md", "skill.json"):
            assert get(demo + path).charset_encoding == "utf-8"
            assert "矩阵分块" in get(demo + path).text
        assert get(f"{demo}SKILL.md").headers["content-type"].startswith("text/plain")
        for path in ("skills/", "badges/team/demo/", "missing", "%00"):
            assert get(url + path).status_code == 404 and "Nothing is here" in get(url + path).text
        assert paste(get(f"{demo}skill.json").json()["install"]["shell"]).returncode == 0
        assert (home / ".agents/skills/demo/SKILL.md").is_file()

        port = str(httpx.URL(url).port)
        second = catalog("serve", "--port", port, cwd=root)
        assert second.returncode == 1
        assert f"port {port}" in second.stderr

        history = (root / "catalog/listings/team/demo/history.jsonl").read_bytes()
        (root / "skills/demo/SKILL.md").write_text("---\nname: [\n---\n")
        wait_for("Still serving")
        assert "矩阵分块" in get(demo).text
        write_skill(root / "skills/demo", "# An edit\n")
        wait_for("Built")
        assert "An edit" in get(demo).text
        assert (root / "catalog/listings/team/demo/history.jsonl").read_bytes() == history
    assert built(root) == before


def test_an_open_page_reloads_and_a_sub_path_has_its_404_page(root, browser):
    with (root / "mkdocs.yml").open("a") as config:
        config.write("site_url: https://example.org/skills/\n")
    with (
        serving(root, "skillcat", "serve", "--port", "0") as (url, _),
        browser.new_context() as context,
    ):
        page, missing = context.new_page(), []
        page.on("response", lambda reply: reply.status < 400 or missing.append(reply.url))
        page.goto(f"{url}skills/no/such/page/")
        page.get_by_role("link", name="Search all skills").click()
        page.get_by_role("link", name="team / demo").click()
        page.wait_for_url(f"{url}skills/skills/team/demo/")
        assert set(missing) == {f"{url}skills/no/such/page/"}
        write_skill(root / "skills/demo", "# An edit\n")
        expect(page.get_by_role("heading", name="An edit")).to_be_visible()


def test_pages_are_served_and_fill_in_while_a_source_does_not_answer(root, tmp_path, monkeypatch):
    for owner in ("a-silent", "quick"):
        git_repository(write_skill(tmp_path / owner / "tool"))
        succeed("add", (tmp_path / owner / "tool").as_uri(), cwd=root)
    shutil.rmtree(root / ".cache")

    def is_fetched(owner):
        return get(f"{url}skills/{owner}/tool/skill.json").json()["fetched"]

    # It takes the connection, and says nothing.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"git://127.0.0.1:{silent.getsockname()[1]}/"
        monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
        monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{address}.insteadOf")
        monkeypatch.setenv("GIT_CONFIG_VALUE_0", (tmp_path / "a-silent").as_uri())
        with serving(root, "skillcat", "serve", "--port", "0", "--sync") as (url, wait_for):
            assert not is_fetched("a-silent")
            connection, _ = silent.accept()
            assert "Built" in wait_for("Built", "cannot be reached")
            assert is_fetched("quick") and not is_fetched("a-silent")
            connection.close()
            wait_for("Not every skill could be fetched")
            assert get(url).status_code == 200


def test_plain_mkdocs_serves_and_follows_edits(root):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with serving(root, "mkdocs", "serve", "--livereload", "-a", address) as (url, wait_for):
        assert get(f"{url}index.json").json()["skills"][0]["url"] == f"{url}skills/team/demo/"
        write_skill(root / "skills/demo", "# An edit\n")
        wait_for("Reloading")
        assert "An edit" in get(f"{url}skills/team/demo/").text
