"""Gives a built site's text to Pagefind and lunr: python benchmarks/search_engines.py SITE

First run `pip install lunr 'pagefind[extended]'`. Neither is given our synonyms.
"""

import argparse
import asyncio
import gzip
import json
import shutil
import tempfile
import threading
from pathlib import Path

from lunr import lunr
from pagefind.index import IndexConfig, PagefindIndex
from playwright.sync_api import sync_playwright

from search import report
from skillcat.search.ranking import WORD, passages_path
from skillcat_site.server import listen

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-headless-shell")
FIRST_THREE = """async (query) => {
  const { results } = await (await import("/pagefind.js")).search(query);
  return Promise.all(results.slice(0, 3).map(async (each) => (await each.data()).meta.id));
}"""


def read_skills(site: Path) -> list[dict[str, str]]:
    skills = []
    for row in json.loads((site / "index.json").read_bytes())["skills"]:
        sections = json.loads((site / passages_path(row["id"])).read_bytes())
        skills.append(
            {
                "id": row["id"],
                "name": " ".join(WORD.findall(row["id"])),
                "about": " ".join([row["description"], row["summary"] or "", *row["tags"]]),
                "body": "\n".join(lines for _, _, lines in sections),
            }
        )
    return skills


def try_lunr(skills: list[dict[str, str]]) -> None:
    fields = [{"field_name": f, "boost": b} for f, b in (("name", 6), ("about", 3), ("body", 1))]
    index = lunr("id", fields, skills)
    size = len(gzip.compress(json.dumps(index.serialize()).encode(), 6))
    print(f"lunr, whose index loads whole: {size / 1e3:,.0f} KB gzipped")
    ids = [skill["id"] for skill in skills]
    report(lambda query: [hit["ref"] for hit in index.search(" ".join(WORD.findall(query)))], ids)


async def write_pagefind(skills: list[dict[str, str]], folder: str, language: str) -> None:
    async with PagefindIndex(IndexConfig(output_path=folder)) as index:
        for skill in skills:
            text = f"{skill['name']}\n{skill['about']}\n{skill['body']}"
            meta = {"id": skill["id"], "title": skill["name"]}
            await index.add_custom_record(
                url=skill["id"], content=text, language=language, meta=meta
            )


def try_pagefind(skills: list[dict[str, str]], language: str) -> None:
    """An index has one language: it either stems English or splits Chinese."""
    print(f"Pagefind, as {language}")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(write_pagefind(skills, folder, language))
        server = listen(Path(folder), 0)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with server, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
            Path(folder, "index.html").write_text(f'<!doctype html><html lang="{language}">')
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            report(lambda query: page.evaluate(FIRST_THREE, query), [each["id"] for each in skills])
            server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    skills = read_skills(parser.parse_args().site)
    try_lunr(skills)
    for language in ("en", "zh"):
        try_pagefind(skills, language)


if __name__ == "__main__":
    main()
