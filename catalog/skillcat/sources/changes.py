"""Says what pinning a skill changed."""

from skillcat.base.terminal import say, warn
from skillcat.formats.listing import Listing
from skillcat.skill.agents import agents_that_load
from skillcat.sources.pin import Change
from skillcat.store.listing import differs
from skillcat_site.documents.signature import Signature
from skillcat_site.text import signatures
from skillcat_site.text.wording import missing_content, omission

_FILES_NAMED = 5
_UNSIGNED: Signature = {"status": "none"}


def is_news(change: Change) -> bool:
    """More than that the source has other commits, or was checked on another day."""
    return change.before is None or differs(*map(_as_told, (change.listing, change.before)))


def tell(change: Change) -> None:
    say(_describe(change))
    for each in change.listing.get("missing", ()):
        warn(f"{change.listing['id']}: {missing_content(each['path'], each['kind'])}")
    if omits := change.listing.get("omits"):
        names = [agent.name for agent in agents_that_load(omits)]
        warn(f"{change.listing['id']}: {omission(omits, names)}")


def _describe(change: Change) -> str:
    listing, before = change
    skill_id, risk = listing["id"], listing["risk"]
    now = f"score {risk['score']} ({risk['band']})"
    if before is None:
        return f"Listed {skill_id}: {now}."
    if "unavailable" in listing and "unavailable" not in before:
        return f"{skill_id} is gone from its source. It stays listed, marked unavailable."
    if not is_news(change):
        commit = listing["source"].get("commit", "")
        moved_on = commit != before["source"].get("commit", "")
        return f"{skill_id} is unchanged{f', and now pinned at {commit[:12]}' if moved_on else ''}."
    parts = [now + f", was {before['risk']['score']}" * (before["risk"]["score"] != risk["score"])]
    if "unavailable" in before and "unavailable" not in listing:
        parts.append("available again")
    if listing["source"]["path"] != before["source"]["path"]:
        parts.append(f"moved to {listing['source']['path']}")
    if listing["name"] != before["name"]:
        parts.append(f"now named {listing['name']}")
    if (ref := listing["source"].get("ref")) != before["source"].get("ref"):
        parts.append(f"now follows {ref or 'the default branch'}")
    if risk["rules"] != before["risk"]["rules"]:
        parts.append(f"scored by rules version {risk['rules']}")
    if listing["license"] != before["license"]:
        parts.append(f"licence now {listing['license'] or 'not stated'}")
    if (signature := listing.get("signature")) and signature != before.get("signature", _UNSIGNED):
        parts.append(f"signature: {signatures.describe(signature).removesuffix('.')}")
    old, new = ({file["path"]: file for file in each["files"]} for each in (before, listing))
    edited = [path for path in new if old.get(path, new[path]) != new[path]]
    # Such a change leaves the digest as it is, so nothing else would show it.
    flipped = [path for path in edited if old[path]["sha256"] == new[path]["sha256"]]
    runnable = [path for path in flipped if new[path].get("executable")]
    had, has = before["risk"]["capabilities"], risk["capabilities"]
    for label, names, most in (
        ("added", sorted(new.keys() - old), _FILES_NAMED),
        ("changed", [path for path in edited if path not in flipped], _FILES_NAMED),
        ("now executable:", runnable, _FILES_NAMED),
        ("no longer executable:", [path for path in flipped if path not in runnable], _FILES_NAMED),
        ("removed", sorted(old.keys() - new), _FILES_NAMED),
        ("new capabilities:", [each for each in has if each not in had], len(has)),
        ("no longer found:", [each for each in had if each not in has], len(had)),
    ):
        if names:
            more = f" and {len(names) - most:,} more" * (len(names) > most)
            parts.append(f"{label} {', '.join(names[:most])}{more}")
    return f"Updated {skill_id}: {'; '.join(parts)}."


def _as_told(listing: Listing) -> Listing:
    """Without what changes unremarked, and with what an earlier release left out."""
    source, signature = listing["source"] | {"commit": ""}, listing.get("signature", _UNSIGNED)
    return listing | {"source": source, "notices": [], "signature": signature}
