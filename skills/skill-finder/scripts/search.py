"""Prints the rows of a catalog's index that best match a query, as JSON."""

import argparse
import json
import sys
import urllib.request
from pathlib import Path

# Bytecode would be a new file in the installed skill, which `catalog verify` reports.
sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))

import ranking  # noqa: E402

MAX_BYTES = 64 * 2**20
FILTERS = ("backend", "hardware", "operation", "status", "band", "capability", "without", "gpu")


def search(load, query, filters, limit):
    catalog = load("index.json")
    rows = {row["id"]: row for row in catalog["skills"]}
    if catalog.get("search") != ranking.FORMAT:
        print("Another release built this site, so filters are ignored.", file=sys.stderr)
        return by_words(rows.values(), query)[:limit]
    index = ranking.Index(load)
    found = index.find(query, filters)
    if found.is_near:
        print("No skill has every word. These come closest.", file=sys.stderr)
    hits = []
    for skill_id in found.ids[:limit]:
        best = index.passage(skill_id, found.terms)
        passage = best and {key: getattr(best, key) or None for key in ("file", "heading", "text")}
        hits.append({**rows[skill_id], "passage": passage})
    return hits


def by_words(rows, query):
    words = ranking.WORD.findall(ranking.fold(query))

    def count(row):
        text = " ".join(str(row.get(field)) for field in ("id", "summary", "description", "tags"))
        return sum(word in ranking.fold(text) for word in words)

    return sorted(filter(count, rows), key=count, reverse=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("query", nargs="+")
    parser.add_argument("--limit", type=int, default=8)
    for name in FILTERS:
        parser.add_argument(f"--{name}", action="append", default=[])
    arguments = parser.parse_args()
    site = arguments.site.rstrip("/") + "/"
    if not site.startswith(("https://", "http://")):
        parser.error("the site must be an http or https address")

    def load(path):
        with urllib.request.urlopen(site + path, timeout=30) as response:
            return json.loads(response.read(MAX_BYTES))

    filters = {name: getattr(arguments, name) for name in FILTERS}
    try:
        hits = search(load, " ".join(arguments.query), filters, max(1, arguments.limit))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        sys.exit(f"{site} cannot be read as a catalog: {error}. Check the address.")
    for hit in hits:
        print(json.dumps(hit))
    if not hits:
        print("No skill matches.", file=sys.stderr)


if __name__ == "__main__":
    main()
