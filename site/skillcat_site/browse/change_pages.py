"""The catalog's changes as pages, and as an Atom feed that is paged as RFC 5005 describes."""

from collections.abc import Iterator
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, tostring

from skillcat_site.browse.changes import Change
from skillcat_site.browse.paging import paged
from skillcat_site.browse.rows import blurb
from skillcat_site.rendering.pages import FEED, Identity, Page
from skillcat_site.rendering.templating import fill_page
from skillcat_site.text.escape import visible

PAGE_SIZE = 100

_ALL, _DROPS = "changes/", "changes/drops/"


def pages(changes: list[Change], site: Identity) -> Iterator[Page]:
    drops = [change for change in changes if change.is_drop]
    views = {_ALL: ("All changes", len(changes)), _DROPS: ("Score drops", len(drops))}
    everything = "New skills, new versions, new scores and GPU runs, latest first."
    for folder, name, about, chosen in (
        (_ALL, "Recent changes", everything, changes),
        (_DROPS, "Score drops", "Each time that a skill's score fell, latest first.", drops),
    ):
        for pager, shown in paged(chosen, PAGE_SIZE, folder, folder):
            title = name + f", page {pager.number}" * (pager.number > 1)
            values = {"changes": shown, "pager": pager, "views": views, "view": folder}
            yield fill_page("changes", site, pager.path, title, about, **values)


def feeds(changes: list[Change], site: Identity) -> Iterator[tuple[str, bytes]]:
    """Most readers take only the first, so it has the latest drops however much came after them."""
    drops = [at for at, change in enumerate(changes) if change.is_drop][:PAGE_SIZE]
    first = sorted({*range(min(PAGE_SIZE, len(changes))), *drops})
    rest = sorted(set(range(len(changes))) - set(first))
    parts = [first, *(rest[at : at + PAGE_SIZE] for at in range(0, len(rest), PAGE_SIZE))]
    paths = [FEED, *(f"{_ALL}feed-{number}.xml" for number in range(2, len(parts) + 1))]
    for number, part in enumerate(parts):
        note = f"{len(part):,} of {len(changes):,} changes. All are at {site.url}{_ALL}"
        links = {"self": paths[number], "alternate": _ALL}
        if number:
            links |= {"first": FEED, "previous": paths[number - 1]}
        if number + 1 < len(paths):
            links["next"] = paths[number + 1]
        yield paths[number], _feed([changes[at] for at in part], site, note, links)


def _feed(changes: list[Change], site: Identity, note: str, links: dict[str, str]) -> bytes:
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = _stamp(changes[0].time if changes else datetime.fromtimestamp(0, UTC))
    _add(root, id=site.url + FEED, title=f"{site.name}: recent changes", subtitle=note)
    _add(root, updated=updated)
    _add(SubElement(root, "author"), name=site.name)
    for relation, path in links.items():
        SubElement(root, "link", rel=relation, href=site.url + path)
    for change in changes:
        skill, entry = change.skill, SubElement(root, "entry")
        title = f"{skill['id']}: {change.kind}, {change.detail}"
        _add(entry, id=f"{skill['url']}#{change.key}", title=title, updated=_stamp(change.time))
        _add(entry, summary=blurb(skill))
        SubElement(entry, "link", rel="alternate", href=skill["url"] + change.anchor)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _stamp(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


def _add(parent: Element, **texts: str) -> None:
    """Atom's default type is plain text, which no reader may take for markup."""
    for tag, text in texts.items():
        SubElement(parent, tag).text = visible(text)
