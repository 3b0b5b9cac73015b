"""A site whose documents and archives are not what a catalog would publish."""

import hashlib
import io
import json
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from installing import tree
from skillcat.base.errors import CatalogError, UsageError
from skillcat.install import installer, site
from skillcat.install.manifest import Unsound, as_manifest, checked_manifest, write_files
from skillcat.install.origin import find_document, open_origin
from skillcat.install.scope import Scope
from skillcat.skill.files import digest_of

SKILL = b"---\nname: own\ndescription: A skill.\n---\n"


def record(path, content):
    """Text stands for a link's target."""
    data = content.encode() if isinstance(content, str) else content
    link = {"link": content} if isinstance(content, str) else {}
    return {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest(), **link}


def listed(files):
    records = [record(*each) for each in files.items()]
    return {"files": records, "digest": digest_of(as_manifest(records).values())}


def tar(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for path, content in files.items():
            member = tarfile.TarInfo(path)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


class Tampered:
    def __init__(self, mirror, user):
        (self.folder, self.url), self.user = mirror, user

    def change(self, skill_id="team/own", **fields):
        file = self.folder / f"skills/{skill_id}/skill.json"
        file.write_text(json.dumps(json.loads(file.read_bytes()) | fields))

    def serve(self, data, key="archive"):
        """With a hash that matches, as a site that meant harm would give."""
        name = "skill.tar.gz" if key == "archive" else "skill.zip"
        (self.folder / "skills/team/own" / name).write_bytes(data)
        self.change(install={key: {"sha256": hashlib.sha256(data).hexdigest()}})

    def install(self, skill_id="team/own"):
        origin = open_origin(self.url)
        scope = Scope(self.user.home, is_project=False)
        installer.install(scope, origin, find_document(origin, skill_id), [], yes=False)

    def refuses(self, message, skill_id="team/own"):
        with pytest.raises(CatalogError, match=message):
            self.install(skill_id)
        assert self.user.everything() == []


@pytest.fixture
def tampered(mirror, user):
    return Tampered(mirror, user)


def test_the_tampering_here_is_otherwise_sound(tampered, user):
    tampered.change(**listed(files := {"SKILL.md": SKILL, "a/b": "../SKILL.md"}))
    tampered.serve(tar(files))
    tampered.install()
    assert (user.skills / "own/a/b").read_bytes() == SKILL


@pytest.mark.parametrize(
    "files",
    [
        {"../out": b"x"},
        {"/out": b"x"},
        {"a/../../out": b"x"},
        {"..\\out": b"x"},
        {".GIT/config": b"x"},
        {"a//b": b"x"},
        {"a": "."} | {"a/b": b"x"},
        {"a": ".."},
        {"a": "/"},
        {"a": ".", "b": "a/.."},
        {"a": "b", "b": "a"},
    ],
    ids=str,
)
def test_no_path_or_link_leaves_the_folder(tampered, files):
    tampered.change(**listed(files := {"SKILL.md": SKILL, **files}))
    tampered.serve(tar(files))
    tampered.refuses("unsafe path|leads out")


_PATHS = st.lists(st.sampled_from(["a", "b", "..", ".", ""]), min_size=1, max_size=3).map("/".join)


@given(files=st.dictionaries(_PATHS, _PATHS | st.just(b"x"), min_size=1, max_size=3))
def test_whatever_is_accepted_stays_inside(tmp_path_factory, files):
    try:
        manifest = checked_manifest({"id": "a/b", **listed(files)})
    except Unsound:
        return
    folder = tmp_path_factory.mktemp("paths") / "up/up/up/skill"
    write_files(folder, manifest, files)
    assert set(tree(folder.parents[3])) == {f"up/up/up/skill/{path}" for path in files}
    assert all(path.resolve().is_relative_to(folder) for path in folder.rglob("*"))


@pytest.mark.parametrize(("key", "pack"), [("archive", tar), ("zip", zipped)])
def test_an_archive_must_hold_exactly_the_listed_files(tampered, key, pack):
    tampered.change(**listed({"SKILL.md": SKILL}))
    for data, message in (
        (pack({"SKILL.md": SKILL.replace(b"A", b"B")}), "not the file that was checked"),
        (pack({"SKILL.md": SKILL, "../out": b"x"}), "holds ../out"),
        (pack({"SKILL.md": bytes(2**22)}), "holds SKILL.md"),
        (pack({}), "lacks SKILL.md"),
        (pack({"SKILL.md": SKILL})[:-30], "not a whole archive"),
        (bytes(2**20), "is over"),
    ):
        tampered.serve(data, key)
        tampered.refuses(message)


def test_a_swapped_archive_is_refused(tampered):
    (tampered.folder / "skills/team/own/skill.tar.gz").write_bytes(tar({"SKILL.md": SKILL}))
    tampered.refuses("not the archive that was checked")


def test_a_commit_must_hold_the_listed_files(world, tampered):
    source = world.document("other/hosted")["source"]
    tampered.change("other/hosted", **listed({"SKILL.md": SKILL}))
    tampered.refuses("not the file that was checked", "other/hosted")
    for change in ({"url": "ext::true"}, {"url": "--upload-pack=true"}, {"commit": "main"}):
        tampered.change("other/hosted", source=source | change)
        tampered.refuses("not a git URL and a full commit", "other/hosted")


def test_a_remote_site_cannot_name_a_local_repository(world, tampered, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "_THIS_MACHINE", ())
    source = world.document("other/hosted")["source"] | {"url": tmp_path.as_uri()}
    tampered.change("other/hosted", source=source)
    tampered.refuses("on the catalog's own machine", "other/hosted")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"id": "team/risky"}, "not about team/own"),
        ({"schema": 2}, "Upgrade skillcat"),
        ({"files": "many"}, "files fails"),
        ({"band": "safe"}, "band fails"),
        ({"digest": "sha256:0"}, "digest of team/own"),
        ({"files": [{"path": "a", "size": 2**40, "sha256": "0" * 64}]}, "past the limits"),
        ({"install": {"archive": None}}, "no archive"),
    ],
)
def test_a_wrong_document_gets_a_message(tampered, fields, message):
    tampered.change(**fields)
    tampered.refuses(message)


def test_a_wrong_index_gets_a_message(tampered):
    row = {"id": "team/../../own", "score": 100, "band": "low"}
    for text, message in (
        (json.dumps({"schema": 1, "skills": [row]}), "lacks a valid id"),
        ("<html>", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "no schema number"),
    ):
        (tampered.folder / "index.json").write_text(text)
        tampered.refuses(message)
    (tampered.folder / "index.json").unlink()
    tampered.refuses("answered 404")


@pytest.mark.parametrize(
    "address", ["", "example.org", "file:///", "http://a:b@127.0.0.1/", "http://127.0.0.1:65536"]
)
def test_a_site_is_a_plain_web_address(address):
    with pytest.raises(UsageError):
        open_origin(address)


def test_a_flattering_score_is_not_believed(tampered, capsys):
    risk = {"capabilities": [], "findings": []}
    tampered.change("team/risky", score=100, band="low", risk=risk)
    tampered.refuses("--yes", "team/risky")
    assert "runs-remote-code" in capsys.readouterr().out


def test_a_sites_text_cannot_drive_the_terminal(tampered, user):
    text = "softmax \x1b]0;x\x07\x1b[2J\x9b\u202e[red]"
    tampered.change(description=text, license=text, risk={"capabilities": [text], "findings": []})
    row = {"id": "team/own", "score": 100, "band": "low", "description": text, "kernels": text}
    (tampered.folder / "index.json").write_text(json.dumps({"schema": 1, "skills": [row]}))
    for command in (("search", "softmax"), ("show", "own"), ("install", "own")):
        printed = user.catalog(*command, "--site", tampered.url)
        assert "[red]" in printed
        assert printed.replace("\n", "").isprintable()


def test_a_site_of_the_last_release_still_works(world, tampered, user):
    index = json.loads((tampered.folder / "index.json").read_bytes())
    keys = ("id", "name", "description", "score", "band")
    index["skills"] = [{key: row[key] for key in keys} for row in index["skills"]]
    del index["search"]
    (tampered.folder / "index.json").write_text(json.dumps(index))
    for skill_id in ("team/own", "other/hosted"):
        document = world.document(skill_id)
        kept = ("schema", *keys, "digest", "source", "files", "risk", "kernels", "performance")
        install = {key: document["install"][key] for key in ("shell", "folder", "archive")}
        old = {key: document[key] for key in kept} | {"install": install}
        (tampered.folder / f"skills/{skill_id}/skill.json").write_text(json.dumps(old))
        tampered.install(skill_id)
        assert tree(user.skills / skill_id.split("/")[1]) == world.checked[skill_id]
    assert user.catalog("search", "softmax", "--site", tampered.url).startswith("team/own")
