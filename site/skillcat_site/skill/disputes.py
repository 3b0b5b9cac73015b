"""Links that start a dispute of a verdict, with the skill, digest and example filled in."""

from urllib.parse import quote, urlencode, urlsplit

from skillcat_site.documents.skill import SkillDocument
from skillcat_site.rendering.pages import Identity

_GITHUB = "issues/new", "title", "body"
# A forge's page for a new issue, and the fields of its title and text.
_FORMS = {
    "github.com": _GITHUB,
    "codeberg.org": _GITHUB,
    "gitlab.com": ("-/issues/new", "issue[title]", "issue[description]"),
}


def dispute_url(site: Identity, skill: SkillDocument, verdict: str, example: str = "") -> str:
    """A new issue in the catalog's repository or, with no form to fill, the guide to disputes."""
    run = skill["kernels"]
    # A stale run's examples are those of other files.
    digest = run["digest"] if example and run else skill["digest"]
    facts = {"skill": skill["id"], "digest": digest, "example": example, "verdict": verdict}
    facts = {name: value for name, value in facts.items() if value}
    repository = (site.repository or "").rstrip("/").removesuffix(".git")
    if not (form := _FORMS.get(urlsplit(repository).hostname or "")):
        return f"{site.url}disputes/?{_query(facts)}"
    page, title, text = form
    lines = [f"{name.capitalize()}: {value}" for name, value in facts.items()]
    fields = {
        title: f"Dispute: {skill['id']} {example}".rstrip(),
        text: "\n".join([*lines, "", "What is wrong:", ""]),
    }
    return f"{repository}/{page}?{_query(fields)}"


def _query(fields: dict[str, str]) -> str:
    return urlencode(fields, quote_via=quote, errors="replace")
