"""A published skill in, its finished pages and files out."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from skillcat_site.documents.publication import PublishedSkill, as_json, is_markdown
from skillcat_site.rendering import badges
from skillcat_site.rendering.pages import Identity
from skillcat_site.rendering.templating import fill
from skillcat_site.skill import answers, charts
from skillcat_site.skill.disputes import dispute_url
from skillcat_site.skill.file_links import SKILL_FILE, FileLinks
from skillcat_site.skill.file_list import file_list
from skillcat_site.skill.installers import installers
from skillcat_site.skill.markdown import Body, code_html, render_markdown
from skillcat_site.skill.related import Related
from skillcat_site.skill.results import arrange, runs_by_gpu
from skillcat_site.text.verdicts import verdicts

# From a skill's folder.
_ROOT = "../../../"


class RenderedSkill(NamedTuple):
    # The body of the page in the skill's folder.
    html: str
    # The title and body of each further page, by its path under that folder.
    subpages: Mapping[str, tuple[str, str]]
    # By their paths from the site's root.
    files: Mapping[str, bytes]


class _File(NamedTuple):
    path: str
    text: str
    body: Body | None
    # Its numbered lines, unless it is rendered and a forge shows them.
    lines: Markup | None


def render(published: PublishedSkill, site: Identity, related: list[Related]) -> RenderedSkill:
    skill, links = published.document, FileLinks(published)
    shown = {path: _read(path, published.contents[path].decode(), links) for path in links.pages}
    verdict = verdicts(skill)
    images = {kind: f"{site.url}badges/{skill['id']}/{kind}.svg" for kind in verdict}
    values = {
        "answers": answers,
        "charts": charts,
        "skill": skill,
        "run": skill["kernels"],
        "verdict": verdict,
        "links": links,
        "files": file_list(skill["files"]),
        "installers": installers(skill),
        "questions": answers.questions(skill),
        "results": arrange(skill["kernels"]),
        "code": {
            source: {**code, "html": code_html(code["text"], code["language"])}
            for source, code in published.code.items()
        },
        "dispute": partial(dispute_url, site, skill),
        "gpus": runs_by_gpu(skill["runs"]),
        "snippets": badges.snippets(images, skill["url"]),
        "related": related,
        "references": [path for path in shown if path != SKILL_FILE and is_markdown(path)],
    }
    main = shown.pop(SKILL_FILE, None)
    html = fill("skill/page.html", **values, file=main, up="", root=_ROOT)
    beside = {"page.md": fill("skill/page.md", **values, file=main).encode()}
    subpages = {}
    for path, file in shown.items():
        folder, up = links.pages[path], links.up_from(path)
        body = fill("skill/file.html", **values, file=file, up=up, root=up + _ROOT)
        subpages[folder] = (f"{path} · {skill['name']}", body)
        beside[f"{folder}page.md"] = fill("skill/file.md", skill=skill, file=file).encode()
    beside |= {**published.attachments, **links.images, "skill.json": as_json(skill)}
    files = {f"skills/{skill['id']}/{name}": content for name, content in beside.items()}
    return RenderedSkill(html, subpages, files | badges.skill_files(skill))


def _read(path: str, text: str, links: FileLinks) -> _File:
    body = render_markdown(text, links, path) if is_markdown(path) else None
    if body and links.upstream(path):
        return _File(path, text, body, None)
    language = "" if body else path.rpartition("/")[2].rpartition(".")[2]
    lines = str(code_html(text.removesuffix("\n"), language)).split("\n")
    numbered = (f'<span id="L{number}">{line}\n</span>' for number, line in enumerate(lines, 1))
    return _File(path, text, body, Markup("".join(numbered)))
