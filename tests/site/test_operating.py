"""What an operator's settings do to the site, and what is said when one is wrong or missing."""

import os
import pty
import subprocess
import sys

import pytest
import yaml

from harness import catalog, git, succeed
from skillcat.publish.site.addresses import repository_page
from skillcat.store.catalog import find_catalog
from skillcat_site.building.tool_source import SOURCE_FILE, install_commands

REPOSITORY = "https://example.org/team/catalog"


def configure(root, *lines):
    (root / "mkdocs.yml").write_text("\n".join([*lines, "extra: {catalog: {owner: team}}\n"]))


def page(root, path):
    return (root / "build/site" / path).read_text(encoding="utf-8")


def test_init_takes_the_repository_from_git_and_the_guides_lead_there(tmp_path):
    git(tmp_path, "init", "--quiet")
    git(tmp_path, "remote", "add", "origin", "https://me:s3cret@example.org/team/catalog.git")
    assert REPOSITORY in succeed("init", tmp_path).stderr
    (tmp_path / SOURCE_FILE).write_text("# A comment.\ngit+https://example.org/skillcat@abc\n")
    assert "warning" not in succeed("build", cwd=tmp_path).stderr
    for guide in ("get-listed", "disputes"):
        assert f"(<{REPOSITORY}>)" in page(tmp_path, f"{guide}/page.md")
    command = "pip install 'skillcat @ git+https://example.org/skillcat@abc'"
    assert command in page(tmp_path, "get-listed/page.md")
    assert 'id="get-the-command"' in page(tmp_path, "get-listed/index.html")
    assert "get-listed/#get-the-command" in page(tmp_path, "disputes/index.html")


def test_init_asks_for_it_at_a_terminal(tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"no address\ngit@example.org:team/catalog.git\n")
    command = [sys.executable, "-m", "skillcat", "init", tmp_path]
    subprocess.run(command, stdin=terminal, stderr=terminal, check=True, timeout=60)
    for each in (keyboard, terminal):
        os.close(each)
    assert yaml.safe_load((tmp_path / "mkdocs.yml").read_bytes())["repo_url"] == REPOSITORY


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("ssh://git@example.org:2222/team/catalog.git\n", REPOSITORY),
        ("http://example.org:3000/team/catalog/", "http://example.org:3000/team/catalog"),
        ("/srv/git/catalog", None),
        ("javascript://example.org/a", None),
    ],
)
def test_a_remotes_web_address(remote, address):
    assert repository_page(remote) == address


@pytest.mark.parametrize(
    ("source", "commands"),
    [
        (".", f"git clone {REPOSITORY} catalog\npip install ./catalog"),
        ("git+https://me:s3cret@example.org/skillcat", None),
        ("https://example.org/skillcat.whl?token=s3cret", None),
        ("git+file:///home/me/skillcat", None),
        ("skillcat", None),
    ],
)
def test_only_a_source_that_a_reader_can_use_is_published(tmp_path, source, commands):
    (tmp_path / ".github").mkdir()
    (tmp_path / SOURCE_FILE).write_text(source)
    assert install_commands(tmp_path, REPOSITORY) == commands


def test_what_is_missing_is_named_and_the_site_name_stays_text(tmp_path):
    configure(
        tmp_path,
        "site_name: 'R&D </title><b>kernels'",
        "site_url: !ENV ADDRESS",
        "theme: {name: material, logo: gone.png}",
    )
    said = succeed("build", cwd=tmp_path, env={"ADDRESS": "https://example.org/sub"}).stderr
    assert "Set repo_url" in said and said.count("gone.png") == 1
    assert "for https://example.org/sub/" in said
    for path in ("index.html", "404.html", "disputes/index.html"):
        html = page(tmp_path, path)
        assert "R&amp;D &lt;/title&gt;&lt;b&gt;kernels</title>" in html
        assert not any(text in html for text in ("<b>kernels", "&amp;amp;", "gone.png"))
    strict = catalog("build", "--strict", cwd=tmp_path)
    assert strict.returncode == 1 and "gone.png" in strict.stderr and "not set" in strict.stderr


def test_a_site_url_with_no_scheme_is_refused(tmp_path):
    configure(tmp_path, "site_name: T", "site_url: example.org/sub")
    for command in (["build"], ["serve", "--port", "0"]):
        result = catalog(*command, cwd=tmp_path)
        assert result.returncode == 2 and "mkdocs.yml: site_url 'example.org/sub'" in result.stderr


@pytest.mark.parametrize(
    ("line", "url"),
    [
        ("site_url: !ENV [UNSET_ADDRESS, ADDRESS, 'https://b/']", "https://a/"),
        ("site_url: !ENV [UNSET_ADDRESS, 'https://b/']", "https://b/"),
        ("site_url: !ENV [UNSET_ADDRESS, null]", None),
        ("INHERIT: base.yml", "https://a/"),
    ],
)
def test_the_site_url_is_read_as_mkdocs_reads_it(tmp_path, monkeypatch, line, url):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ADDRESS", "https://a/")
    (tmp_path / "base.yml").write_text("site_url: !ENV ADDRESS\n")
    configure(tmp_path, line)
    assert find_catalog().site_url == url
