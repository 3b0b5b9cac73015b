import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest

from harness import catalog, git_repository, succeed, write_skill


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


def test_a_rebuild_gives_the_same_bytes(root):
    before = built(root)
    os.utime(root / "skills/demo/SKILL.md", (0, 0))
    (root / "build/site/left-over.html").touch()
    succeed("build", cwd=root)
    assert built(root) == before


def test_a_failed_build_leaves_the_previous_site(root):
    before = built(root)

    def refusal(*options):
        result = catalog("build", *options, cwd=root)
        assert result.returncode == 1
        assert "Traceback" not in result.stderr
        assert built(root) == before
        return result.stderr

    (root / "docs").mkdir()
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


def test_docs_become_the_manual_and_the_set_url_is_used(root):
    (root / "docs").mkdir()
    (root / "docs/guide.md").write_text("# Guide\n\n[Gone](gone.md)\n")
    with (root / "mkdocs.yml").open("a") as config:
        config.write("site_url: https://example.org/a b\n")
    assert "gone.md" in succeed("build", cwd=root).stderr
    assert 'href="guide/"' in (root / "build/site/index.html").read_text()
    assert "<h1" in (root / "build/site/guide/index.html").read_text()
    document = (root / "build/site/skills/team/demo/skill.json").read_text()
    assert "https://example.org/a%20b/skills/team/demo/" in document


def test_a_site_url_must_be_a_web_address(root):
    result = catalog("build", "--site-url", "example.org", cwd=root)
    assert result.returncode == 2
    assert "https://" in result.stderr


def test_serve_gives_working_snippets_and_holds_its_port(root, home, paste):
    command = [sys.executable, "-m", "skillcat", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stderr if "Serving" in line)
            url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", line).groups()
            with httpx.Client(base_url=f"{url}skills/team/demo/", trust_env=False) as client:
                for path in ("", "SKILL.md", "page.md", "skill.json"):
                    reply = client.get(path)
                    assert reply.charset_encoding == "utf-8"
                    assert "矩阵分块" in reply.text
                assert client.get("missing").status_code == 404
                assert paste(client.get("skill.json").json()["install"]["shell"]).returncode == 0
            assert (home / ".agents/skills/demo/SKILL.md").is_file()

            second = catalog("serve", "--port", port, cwd=root)
            assert second.returncode == 1
            assert f"port {port}" in second.stderr
        finally:
            server.terminate()
