"""Documents in, finished HTML and Markdown out."""

from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from skillcat_site import escape, wording
from skillcat_site.documents import Document
from skillcat_site.verdicts import BAND_TONES, status_tone, verdicts


def list_html(skills: Iterable[Document], description: str | None) -> str:
    template = _environment(html=True).get_template("list.html")
    return template.render(skills=list(skills), description=description)


def skill_html(skill: Document, site_url: str) -> str:
    template = _environment(html=True).get_template("skill/page.html")
    return template.render(skill=skill, readme=_readme_badges(skill, site_url))


def skill_markdown(skill: Document, site_url: str) -> str:
    template = _environment(html=False).get_template("skill/page.md")
    return template.render(skill=skill, readme=_readme_badges(skill, site_url))


def _readme_badges(skill: Document, site_url: str) -> str:
    return "\n".join(
        f"[![{kind}]({site_url}badges/{skill['id']}/{kind}.svg)]({skill['url']})"
        for kind in verdicts(skill)
    )


@cache
def _environment(*, html: bool) -> Environment:
    """Whatever a template prints is escaped, unless the template marks it `safe`."""
    clean = escape.visible if html else escape.markdown

    def finalize(value: object) -> object:
        return clean(value) if isinstance(value, str) and not isinstance(value, Markup) else value

    environment = Environment(
        loader=PackageLoader("skillcat_site"),
        autoescape=html,
        finalize=finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(
        say=wording, verdicts=verdicts, status_tone=status_tone, band_tones=BAND_TONES
    )
    return environment
