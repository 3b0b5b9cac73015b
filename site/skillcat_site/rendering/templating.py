"""Templates in which whatever is printed stays text."""

import json
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from jinja2.runtime import Context
from markupsafe import Markup

from skillcat_site.rendering.pages import Identity, Page, way_up
from skillcat_site.text import api, escape, examples, history, signatures, wording
from skillcat_site.text.verdicts import (
    BAND_TONES,
    headline,
    operations,
    past_headline,
    tone_of,
)

_DAY = re.compile(r"\b\d{4}-\d\d-\d\d\b", re.ASCII)
_INCLUDE = re.compile(r'{% include "([^"]+)" %}')


def fill(name: str, **values: object) -> str:
    """Whatever a template prints is escaped, unless the template marks it `safe`."""
    environment = _environment(html=name.endswith(".html"))
    return escape.visible(environment.get_template(name).render(values))


def fill_page(
    template: str, site: Identity, path: str, title: str, description: str, **values: object
) -> Page:
    """A page and its Markdown version, from a pair of templates in `browse`."""
    values |= {"site": site, "path": path, "title": title, "description": description}
    html = fill(f"browse/{template}.html", root=way_up(path), **values)
    return Page(path, title, description, html, fill(f"browse/{template}.md", **values))


class _Loader(PackageLoader):
    """Pastes included templates in, since Jinja hands each piece of output up through each."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        source, file, _ = super().get_source(environment, template)
        return _INCLUDE.sub(lambda tag: self.get_source(environment, tag[1])[0], source), file, None


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        # Jinja would first ask whether it wants the context, which nothing that we call does.
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return function(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Jinja would first try for an attribute, and failing is slow.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        found = getattr(obj, attribute, self)
        return super().getattr(obj, attribute) if found is self else found

    def get_template(self, *args: Any, **kwargs: Any) -> Template:
        template = super().get_template(*args, **kwargs)
        template.root_render_func.__globals__["escape"] = _escape
        return template


_escape_text = lru_cache(maxsize=4096)(markupsafe.escape)


def _escape(value: object) -> Markup:
    """Jinja's own, but it remembers: a page prints hundreds of words that every page prints."""
    if type(value) is str:
        return _escape_text(value)
    return value if type(value) is Markup else markupsafe.escape(value)


@lru_cache(maxsize=256)
def _dated(text: str) -> Markup:
    """Marks the days in a sentence, so that a line need not break at their hyphens."""
    return Markup(_DAY.sub(lambda day: f"<time>{day[0]}</time>", str(_escape(text))))


_markdown = lru_cache(maxsize=2048)(escape.markdown)


def _as_markdown(value: object) -> object:
    return _markdown(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment(*, html: bool) -> Environment:
    environment = _Environment(
        loader=_Loader("skillcat_site"),
        autoescape=html,
        finalize=None if html else _as_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(
        api=api,
        band_tones=BAND_TONES,
        dated=_dated,
        endings=lambda method: json.dumps(method["agents"]),
        fenced=escape.fenced,
        headline=headline,
        history=history,
        operations=operations,
        past_headline=past_headline,
        rows=examples,
        say=wording,
        signatures=signatures,
        tone_of=tone_of,
    )
    return environment
