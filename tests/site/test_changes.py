"""The order and completeness of the changes, on histories that are made up here."""

from xml.etree import ElementTree

import pytest

from skillcat_site.browse import change_pages
from skillcat_site.browse.changes import every_change
from skillcat_site.rendering.pages import Identity

SITE = Identity("Made up", "", "https://example.org/", None, "")


def skill(name, *versions, runs=()):
    """A version is its day, its digest and its score, and a run is its time and its digest."""
    history = [
        {"date": day, "digest": digest, "score": score, "rules": 1, "scored": None}
        | {"changed": ["files"] if number else None, "ours": False}
        for number, (day, digest, score) in enumerate(versions)
    ]
    fields = {"gpu": "A", "status": "ran", "outcome": "pass", "performance": None, "limited": 0}
    fields |= {"stale": False, "earlier_harness": False, "counts": {"ran": 1}}
    return {"id": f"a/{name}", "owner": "a", "url": f"{SITE.url}{name}/", "summary": "S"} | {
        "history": history,
        "runs": [{"date": time, "digest": digest, **fields} for time, digest in runs],
    }


def test_a_days_changes_to_a_skill_are_all_told_in_their_order():
    day = "2020-01-02"
    versions = [(day, "x", 80), (day, "y", 100), (day, "z", 90), (day, "y", 100), (day, "z", 90)]
    runs = [(f"{day}T09:00:00+00:00", "x"), (f"{day}T11:00:00.5Z", "z"), ("2020-13-45", "x")]
    changes = every_change([skill("one", *versions, runs=runs)])
    assert [change.detail for change in changes] == [
        "1 of 1 ran on A",
        *("score 100 → 90", "score 90 → 100"),
        *("score 100 → 90", "score 80 → 100"),
        *("1 of 1 ran on A", "score 80", "1 of 1 ran on A"),
    ]
    assert len({change.key for change in changes}) == len(changes)


def test_a_drop_stays_in_the_feed_and_the_feed_leads_to_the_rest():
    fallen = skill("fallen", ("2020-01-01", "x", 100), ("2020-01-02", "y", 40))
    changes = every_change([fallen, *(skill(n, ("2020-01-03", "x", 100)) for n in range(250))])
    feeds, path, pages = dict(change_pages.feeds(changes, SITE)), "feed.xml", []
    while path:
        feed = ElementTree.fromstring(feeds[path])
        pages.append([title.text for title in feed.iterfind("{*}entry/{*}title")])
        following = feed.find("{*}link[@rel='next']")
        path = following is not None and following.get("href").removeprefix(SITE.url)
    assert pages[0][-1] == "a/fallen: New version, score 100 → 40"
    assert len({title for page in pages for title in page}) == sum(map(len, pages)) == 252

    twins = {page.path: page.markdown for page in change_pages.pages(changes, SITE)}
    assert list(twins) == ["changes/", "changes/2/", "changes/3/", "changes/drops/"]
    assert "These are 101 to 200 of 252." in twins["changes/2/"]
    assert twins["changes/drops/"].count("\n- ") == 1


@pytest.mark.parametrize(
    ("changed", "ours", "told", "is_drop"),
    [
        (["rules"], True, "Our rules changed, score 100 → 85, with the same files", True),
        (["files", "rules"], False, "New version, score 100 → 85, but our rules changed too", True),
        # Its past was scored afterwards, by later rules than those of its listing.
        ([], True, "Listed, score 85", False),
    ],
)
def test_a_change_of_our_rules_is_not_put_down_to_the_author(changed, ours, told, is_drop):
    fallen = skill("one", ("2020-01-01", "x", 100), ("2020-01-02", "x", 85))
    fallen["history"][1] |= {"changed": changed, "ours": ours, "rules": 2}
    changes = every_change([fallen])
    everything, drops = change_pages.pages(changes, SITE)
    assert told in everything.markdown
    assert (told in drops.markdown) == is_drop
    assert ("sc-warn" in everything.html) == (not ours)
    assert told in dict(change_pages.feeds(changes, SITE))["feed.xml"].decode()


def test_new_rules_that_leave_a_score_alone_are_not_news():
    same = skill("one", ("2020-01-01", "x", 100), ("2020-01-02", "x", 100))
    same["history"][1] |= {"changed": ["rules"], "ours": True, "rules": 2}
    assert [change.kind for change in every_change([same])] == ["Listed"]
