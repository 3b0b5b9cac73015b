"""A skill as an archive that depends on its listed files alone."""

import gzip
import io
import tarfile
from collections.abc import Iterable, Mapping
from typing import Any

from skillcat.skill.model import Skill

ARCHIVE_NAME = "skill.tar.gz"


def pack(skill: Skill, files: Iterable[Mapping[str, Any]]) -> bytes:
    """Run bits come from the listing: the digest leaves them out, so the folder's are unchecked."""
    buffer = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as compressed,
        tarfile.open(
            fileobj=compressed, mode="w", format=tarfile.GNU_FORMAT, encoding="utf-8"
        ) as archive,
    ):
        for file in sorted(files, key=lambda file: file["path"]):
            member = tarfile.TarInfo(file["path"])
            if "link" in file:
                member.type, member.linkname, member.mode = tarfile.SYMTYPE, file["link"], 0o777
                archive.addfile(member)
            else:
                content = skill.read_bytes(file["path"])
                member.size, member.mode = len(content), 0o755 if file.get("executable") else 0o644
                archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()
