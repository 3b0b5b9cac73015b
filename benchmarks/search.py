"""Counts the queries that find a fitting skill in the first three: python benchmarks/search.py

Run it in a catalog's folder, or give it a site. A query with no fitting skill there is left out.
"""

import argparse
import sys
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yaml").read_bytes())
TARGET = 0.9


def fits(skill_id: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(skill_id, each if "/" in each else f"*/{each}") for each in patterns)


def report(find: Callable[[str], list[str]], ids: list[str], show_misses: bool = False) -> float:
    """Gives the share of the open queries. Misses among the held-out ones are never shown."""
    shares = {}
    for group, labelled in QUERIES.items():
        asked = {q: good for q, good in labelled.items() if any(fits(each, good) for each in ids)}
        tops = {query: find(query)[:3] for query in asked}
        met = [query for query in asked if any(fits(each, asked[query]) for each in tops[query])]
        first = sum(fits(tops[query][0], asked[query]) for query in met)
        chinese = [sum(not query.isascii() for query in each) for each in (met, asked)]
        print(
            f"{group}: {len(met)} of {len(asked)} in the first three, and {first} first; "
            f"in Chinese, {chinese[0]} of {chinese[1]}"
        )
        for query in asked if show_misses and group == "open" else ():
            if query not in met:
                print(f"  {query}: {', '.join(tops[query]) or 'nothing'}")
        shares[group] = len(met) / max(1, len(asked))
    return shares["open"]


def main() -> int:
    from skillcat.install.origin import open_origin
    from skillcat.search.ranking import Index

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?")
    index = Index(open_origin(parser.parse_args().site).searchable().load)
    print(f"{len(index.ids)} skills")
    return report(lambda query: index.find(query, {}).ids, index.ids, show_misses=True) < TARGET


if __name__ == "__main__":
    sys.exit(main())
