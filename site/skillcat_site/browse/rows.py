"""What a row in a list says of a skill. Search results reuse these cells as they are."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from skillcat_site.browse.facets import backend_titles, hardware_titles
from skillcat_site.documents.skill import SkillDocument
from skillcat_site.rendering.templating import fill
from skillcat_site.text import wording
from skillcat_site.text.verdicts import Verdict, headline, verdicts

_BLURB_LENGTH = 240


class Row(NamedTuple):
    skill: SkillDocument
    blurb: str
    cells: tuple[Markup, ...]
    # For Markdown.
    evidence: str


def make_row(skill: SkillDocument) -> Row:
    verdict = verdicts(skill)
    evidence = "; ".join(f"{kind}: {each.message}" for kind, each in verdict.items())
    evidence += "; source unavailable" * bool(skill["unavailable"])
    return Row(skill, blurb(skill), _cells(skill, verdict), evidence)


def blurb(skill: SkillDocument) -> str:
    text = " ".join((skill["summary"] or skill["description"]).replace("`", "").split())
    return text if len(text) <= _BLURB_LENGTH else f"{text[:_BLURB_LENGTH]}…"


def _cells(skill: SkillDocument, verdict: dict[str, Verdict]) -> tuple[Markup, ...]:
    top, speed, stars = headline(skill["kernels"]), skill["performance"], skill["stars"]
    found = len(skill["risk"]["capabilities"])
    can = f"{found or 'No'} {'capability' if found == 1 else 'capabilities'} found"
    # Most skills are for NVIDIA's GPUs alone, so only the others say what they are for.
    hardware = hardware_titles(skill)
    unusual = hardware if any(name != "nvidia" for name, _ in hardware) else []
    return (
        _cell(
            "facts",
            subjects=tuple(title for _, title in [*backend_titles(skill), *unusual]),
            updated=skill["updated"],
            stars=stars and (stars["count"], stars["weekly_change"], stars["date"]),
            gone=bool(skill["unavailable"]),
        ),
        _cell(
            "Risk score",
            text=f"{skill['score']} · {wording.BANDS[skill['band']]}",
            tone=verdict["risk"].tone,
            notes=(can,),
        ),
        _cell("Kernels", text=wording.status_name(top.lead), tone=top.tone, notes=tuple(top.notes)),
        _cell(
            "Speed",
            text=wording.times(speed["speedup"]) if speed else verdict["performance"].message,
            against=speed and wording.pytorch(speed["eager_only"]),
            notes=speed and (f"on {wording.gpu_model(speed['gpu'])}",),
        ),
    )


@lru_cache(maxsize=10_000)
def _cell(kind: str, **values: object) -> Markup:
    """Thousands of skills share a few hundred cells."""
    return Markup(fill("browse/cell.html", kind=kind, **values).strip())
