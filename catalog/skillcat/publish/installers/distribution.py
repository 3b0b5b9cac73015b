"""The ways to install a skill, and the files that they download from the site."""

import hashlib
import json
from collections.abc import Mapping

from skillcat.formats.listing import Listing
from skillcat.publish.installers import methods
from skillcat.publish.installers.archive import (
    ARCHIVE_NAME,
    ZIP_NAME,
    pack,
    pack_zip,
    room_for_comment,
)
from skillcat.publish.installers.marketplace import MARKETPLACE_NAME, marketplace
from skillcat.publish.installers.well_known import INDEX_PATH, discovery_index, index_entry
from skillcat.publish.notice import NOTICE_NAME, carries_its_notice, is_republished, notice_text
from skillcat.skill.agents import AGENTS, SKILLS_FOLDER
from skillcat.store.listed_skill import ListedSkill
from skillcat_site.documents.publication import PublishedSkill
from skillcat_site.documents.skill import Download, Install


def distribute(
    listed: ListedSkill, site_url: str
) -> tuple[Install, Download | None, dict[str, bytes]]:
    """`install` and `notice` in skill.json, and the files to serve beside it."""
    listing, skill = listed.listing, listed.skill
    page, own = f"{site_url}skills/{listing['id']}/", listing["source"]["type"] == "folder"
    downloads: dict[str, bytes] = {}

    def serve(name: str, content: bytes) -> Download:
        downloads[name] = content
        return {"name": name, "url": page + name, "sha256": hashlib.sha256(content).hexdigest()}

    archive = serve(ARCHIVE_NAME, pack(skill, listing["files"])) if own and skill else None
    text = notice_text(listed) or b""
    notice, zipped = serve(NOTICE_NAME, text) if text else None, None
    comment = b"" if carries_its_notice(listed) else text
    # The catalog's own skills need their zip, and may go without the comment.
    fits = len(comment) <= room_for_comment(listing["files"])
    if skill and is_republished(listed) and (fits or own) and _is_utf8(listing):
        zipped = serve(ZIP_NAME, pack_zip(skill, listing["files"], comment if fits else b""))
        if "omits" not in listing:
            entry = index_entry(listing["id"], skill.description or "", zipped)
            downloads[INDEX_PATH] = _json(discovery_index([entry]))

    ways, name = {}, listing["id"].rpartition("/")[2]
    if archive or not own:
        offered = (
            *methods.snippets(listing, archive),
            methods.npx(listed, page if zipped else None),
            methods.gh(listing),
            methods.claude_plugin(listing, site_url),
            methods.catalog(listing, site_url),
        )
        ways = {each["id"]: methods.narrowed(each, listing) for each in offered if each}
    install: Install = {
        "shell": ways["shell"]["command"] if ways else None,
        "powershell": ways["powershell"]["command"] if ways else None,
        "folder": f"~/{SKILLS_FOLDER}/{name}",
        "agent_folders": {agent.id: f"~/{agent.user_folder}" for agent in AGENTS},
        "archive": archive,
        "zip": zipped,
        "methods": list(ways.values()),
    }
    return install, notice, downloads


def catalog_files(skills: list[PublishedSkill], site_url: str, name: str) -> dict[str, bytes]:
    """Files for the site's root.

    A client downloads every entry of an index, so the root one holds only the catalog's own skills.
    """
    documents = [skill.document for skill in skills]
    own = [
        index_entry(skill["id"], skill["description"], skill["install"]["zip"])
        for skill in documents
        if skill["source"]["type"] == "folder" and skill["install"]["zip"]
    ]
    return {
        MARKETPLACE_NAME: _json(marketplace(documents, site_url, name)),
        INDEX_PATH: _json(discovery_index(own)),
    }


def _is_utf8(listing: Listing) -> bool:
    """A zip has no way to hold any other name."""
    names = "".join(file["path"] + file.get("link", "") for file in listing["files"])
    return names.encode(errors="replace").decode() == names


def _json(document: Mapping[str, object]) -> bytes:
    return json.dumps(document, ensure_ascii=False).encode(errors="replace") + b"\n"
