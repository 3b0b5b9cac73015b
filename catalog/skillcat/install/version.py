"""A version of a skill, fetched and checked, and ready to install."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from skillcat.analysis.bands import BANDS
from skillcat.analysis.report import report_on
from skillcat.base.terminal import warn
from skillcat.formats.listing import FindingRecord
from skillcat.formats.receipt import Receipt
from skillcat.formats.values import SCHEMA, today
from skillcat.install.locking import git_folder
from skillcat.install.manifest import Contents, Unsound, checked_manifest, write_files
from skillcat.install.origin import Origin
from skillcat.install.policy import enforce_policy
from skillcat.install.signature import checked_signature
from skillcat.skill.agents import agents_that_load
from skillcat.skill.model import read_skill
from skillcat.skill.omissions import omissions_of
from skillcat_site.documents.signature import Signature
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text.wording import missing_content, omission


@dataclass(frozen=True)
class Version:
    # As it will be kept, but for its links.
    receipt: Receipt
    contents: Contents
    mentions: list[FindingRecord]
    signature: Signature


def fetch_version(origin: Origin, document: SkillDocument) -> Version:
    contents = origin.contents(document, checked_manifest(document))
    return checked_version(document, contents, origin.address)


def checked_version(document: SkillDocument, contents: Contents, catalog: str) -> Version:
    """A catalog can claim any score, so the files are scored here too, and the worse one counts."""
    manifest = checked_manifest(document)
    with tempfile.TemporaryDirectory(prefix="skillcat-") as scratch:
        folder = Path(scratch, document["id"].rpartition("/")[2])
        write_files(folder, manifest, contents)
        skill = read_skill(folder, exact=True)
        signature = checked_signature(skill, document)
        report = report_on(skill)
        # Every install and update gets its files here, so none can miss the policy.
        enforce_policy(document, report, contents)
    risk = report["risk"]
    if risk["score"] is None or risk["band"] is None or not skill.text:
        raise Unsound(f"The files of {document['id']} cannot be read and scored as a skill.")
    if risk["score"] < document["score"]:
        warn(
            f"The catalog scores {document['id']} at {document['score']}, "
            f"but this skillcat's rules score its files at {risk['score']}."
        )
    for each in document.get("missing", ()):
        warn(f"{document['id']}: {missing_content(each['path'], each['kind'])}")
    if omits := omissions_of(skill):
        names = [agent.name for agent in agents_that_load(omits)]
        warn(f"{document['id']}: {omission(omits, names)}")
    receipt: Receipt = {
        "schema": SCHEMA,
        "id": document["id"],
        "catalog": catalog,
        "installed": today(),
        "commit": document["source"].get("commit"),
        "digest": document["digest"],
        "score": min(document["score"], risk["score"]),
        "band": max(document["band"], risk["band"], key=list(BANDS).index),
        "capabilities": [*dict.fromkeys(document["risk"]["capabilities"] + risk["capabilities"])],
        "files": [file.as_record() for file in manifest.values()],
        "links": [],
        "source": git_folder(document["source"]),
    }
    if "kernels" in document:
        run = document["kernels"]
        receipt["kernels"] = ("stale" if run["stale"] else run["status"]) if run else None
    mentions = [*risk["mentions"], *document["risk"].get("mentions", ())]
    return Version(receipt, contents, mentions, signature)
