"""A listing's risk, with the words and links that explain it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from skillcat.analysis.gravity import is_grave
from skillcat.analysis.risk.capabilities import CAPABILITIES
from skillcat.analysis.risk.rules import RULES, RULES_VERSION
from skillcat.analysis.risk.score import COMBINATIONS, MAX_FINDINGS_FOR_RULE_AND_FILE
from skillcat.formats.listing import FindingRecord, Listing
from skillcat.formats.listing import Risk as ListedRisk
from skillcat.publish.links import Links
from skillcat.publish.projection import project
from skillcat_site.documents.risk import Deduction, Finding, Rating, Review, Risk


def review(listing: Listing) -> Review:
    """`pending` is a score from other rules than today's, which these cannot confirm."""
    risk = listing["risk"]
    is_pending = risk["rules"] != RULES_VERSION
    is_partial = risk["unparsed"] or listing.get("missing")
    return {
        "state": "pending" if is_pending else "partial" if is_partial else "checked",
        "date": listing["checked"],
        "rules": risk["rules"],
        "current_rules": RULES_VERSION,
    }


def explain_risk(
    risk: ListedRisk,
    by_author: Mapping[str, str],
    links: Links,
    quote: Callable[[str, int], str | None],
) -> Risk:
    """Ids that another version of the rules gave are kept, with null for what is not known."""

    def findings(records: Sequence[FindingRecord]) -> list[Finding]:
        seen: Counter[tuple[str, str]] = Counter()
        found = []
        for at in records:
            seen[at["rule"], at["file"]] += 1
            found.append(
                finding(at, seen[at["rule"], at["file"]] == MAX_FINDINGS_FOR_RULE_AND_FILE)
            )
        return found

    def finding(at: FindingRecord, cut: bool) -> Finding:
        rule = RULES.get(at["rule"])
        return {
            **at,
            "url": links.file(at["file"], at["line"]),
            "capability": rule.capability if rule else None,
            "explanation": rule.explanation if rule else None,
            "author_explanation": by_author.get(at["rule"]),
            "quote": quote(at["file"], at["line"]),
            "cut": cut,
        }

    def deduction(name: str) -> Deduction:
        known = CAPABILITIES.get(name)
        return {
            "capability": name,
            "title": known.title if known else name,
            "points": known.deduction if known else None,
            "usual": known.usual if known else None,
            "explanation": known.explanation if known else None,
            "author_explanation": by_author.get(name),
        }

    combinations = {each.id: each.explanation for each in COMBINATIONS}
    deductions = map(deduction, risk["capabilities"])
    return {
        **project(Rating, risk),
        "deductions": sorted(deductions, key=lambda each: -(each["points"] or 0)),
        "combinations": [
            {"id": name, "explanation": combinations.get(name)} for name in risk["combinations"]
        ],
        "findings": findings(risk["findings"]),
        "mentions": [{**at, "grave": is_grave(at["rule"])} for at in findings(risk["mentions"])],
        "unparsed": [{**at, "url": links.file(at["file"], at["line"])} for at in risk["unparsed"]],
    }
