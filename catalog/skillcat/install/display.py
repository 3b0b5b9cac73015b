"""Search hits, a skill's evidence and the changes in an update, as a terminal shows them."""

from collections.abc import Iterable
from itertools import cycle, pairwise

from skillcat.analysis.bands import BANDS
from skillcat.analysis.risk.capabilities import CAPABILITIES
from skillcat.base.diagnostics import shorten
from skillcat.base.terminal import count, show, warn
from skillcat.formats.inventory import InstalledSkill
from skillcat.formats.lock import LockRow
from skillcat.formats.receipt import Receipt
from skillcat.install.display_run import show_examples
from skillcat.install.manifest import as_manifest
from skillcat.install.mentions import show_mentions
from skillcat.search.ranking import Passage
from skillcat_site.documents.index import IndexRow, Overview
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.text import signatures, wording
from skillcat_site.text.examples import EVIDENCE
from skillcat_site.text.verdicts import headline, reached_gpu

_MOST_LISTED = 12
# A site that does not say which harness made a run is from a release that had only the first.
_IF_UNSTATED = True


def show_hit(row: IndexRow, passage: Passage | None = None) -> None:
    evidence = _kernels(row) + _speed(row) + _unavailable(row)
    show((row["id"], "bold"), "  ", _risk(row), *(f" · {each}" for each in evidence))
    show("  ", shorten(_one_line(row.get("summary") or row.get("description") or ""), 200))
    if passage:
        ends = [0, *(end for mark in passage.marks for end in mark), len(passage.text)]
        pieces = (passage.text[start:end] for start, end in pairwise(ends))
        place = ", ".join(filter(None, (passage.file, passage.heading)))
        show("  ", (f"{place}: ", "dim"), *zip(pieces, cycle(("", "bold"))))


def _kernels(row: IndexRow) -> list[str]:
    if not (status := row.get("kernels")):
        return ["kernels: not run"]
    if message := row.get("headline"):
        return [f"kernels: {message}"]
    # A site from an earlier release gives only the status of the run's best result.
    some = "some " * (status in EVIDENCE)
    is_earlier = status != "stale" and row.get("earlier_harness", _IF_UNSTATED)
    limited = [f"{row['limited']:,} limited"] if row.get("limited") else []
    return [f"kernels: {some}{status}", *limited, *["earlier harness"] * is_earlier]


def show_skill(document: SkillDocument) -> None:
    source, files = document["source"], document["files"]
    show((document["id"], "bold"))
    texts = document.get("summary"), document["description"]
    for text in dict.fromkeys(filter(None, texts)):
        show(_one_line(text))
    show()
    origin = "the catalog's own"
    if source["type"] == "git":
        origin = f"{source['url']}, {source['path']}, commit {source['commit']}"
    _field("Source", ", ".join([origin, *_unavailable(document)]))
    _field("Licence", document.get("license") or "none found")
    if signature := document.get("signature"):
        _field("Signing", signatures.describe(signature))
    _field("Files", f"{len(files):,}, {count(sum(file['size'] for file in files), 'byte')}")
    for each in document.get("missing", ()):
        _field("Missing", wording.missing_content(each["path"], each["kind"]))
    if omission := wording.omission_in(document):
        _field("Agents", omission)
    _field("Digest", document["digest"])
    _field("Checked", document.get("checked") or "unknown")
    _field("Risk", _risk(document))
    show_capabilities(document["risk"]["capabilities"], document)
    show_mentions(document["risk"].get("mentions", ()))
    _show_run(document)


def _show_run(document: SkillDocument) -> None:
    if not (run := document.get("kernels")):
        _field("Kernels", "not run")
        return
    where = f"on {run.get('gpu')}, {str(run.get('date'))[:10]}"
    if run["stale"]:
        _field("Kernels", f"stale: only another version was run, {where}")
        return
    if not reached_gpu(run):
        where = f"nothing ran on a GPU, {str(run.get('date'))[:10]}"
    _field("Kernels", f"{headline(run).message} ({where})")
    if run.get("earlier_harness", _IF_UNSTATED) and run["examples"]:
        note = f"Judged by an earlier harness. {run.get('harness_note') or ''}"
        show("  ", (note.strip(), "yellow"))
    show_examples(run, run.get("eager_only", _IF_UNSTATED))
    _field("Speed", "".join(_speed(document)) or "not measured")


def show_offer(receipt: Receipt, document: SkillDocument) -> None:
    """What a user decides on before installing."""
    show(
        (receipt["id"], "bold"), "  ", _risk(receipt), f" · {count(len(receipt['files']), 'file')}"
    )
    show_capabilities(receipt["capabilities"], document)
    if not receipt["capabilities"]:
        show("  No capability was found.")


def warn_if_unavailable(document: SkillDocument) -> None:
    if since := document.get("unavailable"):
        warn(f"{document['id']} has been gone from its source since {since}.")


def show_capabilities(names: Iterable[str], document: SkillDocument) -> None:
    for name in names:
        known = CAPABILITIES.get(name)
        style = "" if known and known.usual else "yellow"
        show("  ", (name, style), f": {known.explanation}" if known else "")
        findings = [at for at in document["risk"]["findings"] if at.get("capability") == name]
        if places := [f"{at['file']}:{at['line']}" for at in findings]:
            more = f" and {len(places) - 3:,} more" if len(places) > 3 else ""
            show((f"    at {', '.join(places[:3])}{more}", "dim"))


def show_update(old: Receipt, new: Receipt, document: SkillDocument) -> None:
    show((new["id"], "bold"), f"  {version_of(old)} → {version_of(new)}, from {new['catalog']}")
    before, after = as_manifest(old["files"]), as_manifest(new["files"])
    _show_some(
        f"{'removed' if path not in after else 'changed' if path in before else 'added'} {path}"
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
    )
    show(_risk(old), " → ", _risk(new))
    gained = [name for name in new["capabilities"] if name not in old["capabilities"]]
    show(("It has these new capabilities:", "bold") if gained else "It has no new capability.")
    show_capabilities(gained, document)
    if lost := [name for name in old["capabilities"] if name not in new["capabilities"]]:
        show(f"No longer found: {', '.join(lost)}")


def _show_some(lines: Iterable[str]) -> None:
    every = list(lines)
    for line in every[:_MOST_LISTED]:
        show("  ", line)
    _show_rest(len(every))


def _show_rest(total: int) -> None:
    if total > _MOST_LISTED:
        show((f"  and {total - _MOST_LISTED:,} more", "dim"))


def _field(label: str, value: str | tuple[str, str]) -> None:
    show((f"{label:<9}", "bold"), value)


def _risk(skill: Overview | Receipt) -> tuple[str, str]:
    label, style = BANDS[skill["band"]]
    return f"{label}, {skill['score']}/100", style


def _speed(skill: Overview) -> list[str]:
    if not (speed := skill.get("performance")):
        return []
    against = wording.pytorch(speed.get("eager_only", _IF_UNSTATED))
    return [f"{speed['speedup']:.2f}× {against} on {speed['gpu']}"]


def _unavailable(skill: Overview) -> list[str]:
    return [f"unavailable since {day}"] if (day := skill.get("unavailable")) else []


def version_of(skill: Receipt | LockRow | InstalledSkill) -> str:
    return (skill["commit"] or skill["digest"].removeprefix("sha256:"))[:12]


def _one_line(text: str) -> str:
    return " ".join(text.split())
