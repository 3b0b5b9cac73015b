"""A headline, a badge and page.md claim no more than a run's entries. The runs are made up."""

import json
import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillcat.commands.output import runs as terminal
from skillcat.install.display import show_skill
from skillcat.publish.index import index_row
from skillcat.publish.links import Links
from skillcat.publish.skill.runs import leading_run, performance, run_history
from skillcat_site.browse import leaderboards
from skillcat_site.browse.changes import every_change
from skillcat_site.browse.facets import FACETS
from skillcat_site.browse.rows import make_row
from skillcat_site.browse.tables import TIMED_ALIKE_FROM, tables_by_workload
from skillcat_site.documents.publication import PublishedSkill
from skillcat_site.rendering.pages import Identity
from skillcat_site.skill.page import render
from skillcat_site.text import examples, wording
from skillcat_validators.model import status
from skillcat_validators.model.run import HARNESS_VERSION, new_run

GPU = "NVIDIA Made-Up"
SITE = Identity("Catalog", "", "https://example.org/", None, "")
LAUNCHED = {*status.FAULTS, *status.EVIDENCE} - {"compiled", "compile-error"}


def entry(state, source="kernel.py", name=None, **fields):
    figures = dict.fromkeys(("workload", "dtype", "shape", "median_us", "speedup", "peak_fraction"))
    names = {"source": source, "entry": name, "backend": "triton"}
    return {**names, "status": state, "reason": f"Because {state}.", **figures, **fields}


def verified(source, name="add", **fields):
    return entry(
        "verified", source, name, **{"workload": "vector_add", "dtype": "float16"} | fields
    )


def run_of(entries, hardware=None, **fields):
    conditions = {"skill": "team/fast", "digest": "now", "gpu": GPU, "harness": HARNESS_VERSION}
    return new_run(conditions, entries, hardware) | fields


@pytest.fixture(scope="module")
def document(site):
    def of(run):
        return site.json("skills/team/fast/skill.json") | {
            "kernels": leading_run([run], "now", Links({})),
            "performance": performance([run], "now"),
            "runs": run_history([run], "now"),
        }

    return of


class Shown:
    def __init__(self, skill):
        rendered = render(PublishedSkill(skill, {}), SITE, [])
        self.html = rendered.html
        self.twin = rendered.files["skills/team/fast/page.md"].decode().replace("\\", "")
        self.badge, self.speed = (
            json.loads(rendered.files[f"badges/team/fast/{kind}.json"])
            for kind in ("kernels", "performance")
        )
        card = re.search(r"Do its kernels work\?(.*?)</a>", self.html, re.DOTALL)[1]
        self.card = words(card)
        self.rows = list(map(words, re.findall(r'"sc-status">(.*?)</summary>', self.html, re.S)))


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html.replace("\n", " "))).split())


ENTRIES = st.builds(
    entry,
    st.sampled_from([each for each in status.STATUSES if each != "no-kernels"])
    | st.just("verified"),
    st.sampled_from(["a.py", "b.cu", "SKILL.md:3", "SKILL.md:9"]),
    st.sampled_from([None, "f", "g"]),
    workload=st.sampled_from([None, "softmax", "matmul"]),
    median_us=st.just(10),
    speedup=st.sampled_from([None, 0.5, 2.0]),
    before=st.booleans(),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(ENTRIES, max_size=6), st.sampled_from([1, HARNESS_VERSION]), st.booleans())
def test_no_run_claims_more_than_its_entries(document, entries, harness, elsewhere):
    run = run_of(entries, harness=harness)
    if elsewhere and run["status"] not in status.FAULTS:
        run |= {"status": "needs-hardware", "reason": "Written for Ascend NPUs."}
    shown = Shown(skill := document(run))
    by_source = {each["source"]: set() for each in entries}
    for each in entries:
        by_source[each["source"]].add(each["status"])
    whole = [states for states in by_source.values() if states != {"fragment"}]
    faulty = sum(bool(states & {*status.FAULTS}) for states in whole)
    calls = [each for each in entries if each["entry"] or each["workload"]]
    doubted = {each["source"] for each in calls if each["status"] not in ("verified", "fragment")}
    sound = [
        source
        for source, states in by_source.items()
        if "verified" in states
        and source not in doubted
        and not states & {*status.FAULTS, "limited"}
    ]

    message = shown.badge["message"]
    assert len(shown.rows) == len(whole)
    assert sum(row.startswith("verified") for row in shown.rows) == len(sound)
    assert f"- Kernels: {message}\n" in shown.twin
    lead, *notes = message.split(" · ")
    lead = wording.status_name(lead)
    assert shown.card.startswith(lead)
    assert re.findall(">([^<]+)<", make_row(skill).cells[2]) == [lead, *notes]
    assert index_row(skill)["headline"] == message
    (change,) = (each for each in every_change([skill]) if each.anchor == "#kernels")
    assert change.detail.startswith(lead)
    assert all(note in change.detail for note in notes)
    for text in (message, shown.card):
        for number, total, word in re.findall(r"(\d+)(?: of (\d+))? ([a-z-]+)", text):
            assert total in ("", str(len(whole)))
            if word in status.STATUSES:
                assert int(number) <= sum(word in states for states in whole)
                assert int(number) == sum(row.startswith(word) for row in shown.rows)
    assert bool(re.search(r"\d verified", message)) == bool(sound)
    assert message.startswith(f"{faulty} of {len(whole)} failing") == bool(faulty)
    assert (shown.badge["color"] == "red") == bool(faulty)
    is_green = 0 < len(sound) == len(whole) and harness == HARNESS_VERSION and not elsewhere
    assert (shown.badge["color"] == "brightgreen") == is_green
    if not faulty and any("limited" in states for states in whole):
        assert "limited" in message
    for text in (shown.twin, shown.html):
        assert (f"Checked on {GPU}" in text) == any(states & LAUNCHED for states in whole)
    timed = [e for e in entries if e["status"] == "verified" and e["speedup"] and not e["before"]]
    if not timed:
        assert shown.speed["message"] == "not measured"
    else:
        ratio = float(re.search(r"([\d.]+)×", shown.speed["message"])[1])
        assert min(e["speedup"] for e in timed) <= ratio <= max(e["speedup"] for e in timed)


def test_the_site_knows_every_status():
    assert examples.FAULTS == status.FAULTS
    assert set(examples.EVIDENCE) - {examples.PARTLY} == set(status.EVIDENCE)
    assert set(examples.MEANINGS) > set(status.STATUSES) - {"no-kernels"}


@pytest.mark.parametrize("tool", ["memcheck", "racecheck"])
def test_a_headline_owns_up_to_a_limited_kernels_invalid_access(document, tool):
    limited = entry("limited", "a.py", "matmul", sanitizer={tool: "errors"})
    shown = Shown(document(run_of([limited, verified("b.py")])))
    for text in (shown.card, shown.twin):
        assert ("One made an invalid memory access on some inputs." in text) == (tool == "memcheck")


def test_an_inconclusive_call_accuses_nobody_under_another_status(document):
    entries = [entry("self-checked"), entry("inconclusive", name="norm")]
    (row,) = Shown(document(run_of(entries))).rows
    assert "Because inconclusive. This proves nothing, since the fault may be ours." in row


@pytest.mark.parametrize(
    ("names", "others", "sentence"),
    [
        ("f", [], "It ran alone."),
        ("fg", [], "Each ran alone."),
        ("f", [verified("kernel.py")], "f ran alone."),
        ("fg", [verified("kernel.py")], "Each of f and g ran alone."),
    ],
)
def test_a_reason_agrees_in_number_with_its_kernels(document, names, others, sentence):
    entries = [entry("ran", name=name, reason="It ran alone.") for name in names]
    (row,) = Shown(document(run_of(entries + others))).rows
    assert row.endswith(f" {sentence}")


def test_a_day_is_kept_whole_and_the_words_around_it_stay_text(document):
    run = run_of([verified("a.py")], gpu="<b>", date="2020-01-02T03:04:05Z")
    assert "Checked on &lt;b&gt; on <time>2020-01-02</time>." in Shown(document(run)).html


def test_each_earlier_harness_has_a_table_that_names_it(document):
    timed = verified("a.py", shape=[8], median_us=5, speedup=2.0)
    runs = (run_of([timed], harness=each) for each in (1, HARNESS_VERSION, 2))
    skills = [document(run) | {"backend_names": {"triton": "Triton"}} for run in runs]
    *_, page = leaderboards.pages(skills, [], SITE)
    assert list(map(words, re.findall("<h3>(.*?)</h3>", page.html))) == [
        "float16 · 8",
        "float16 · 8 earlier harness, version 2",
        "float16 · 8 earlier harness, version 1",
    ]


def test_harnesses_that_time_alike_share_a_table_in_which_a_near_time_is_a_tie(document):
    times = {HARNESS_VERSION: 100.5, TIMED_ALIKE_FROM: 100}
    runs = [
        run_of([verified("a.py", shape=[8], median_us=time, speedup=2.0)], harness=version)
        for version, time in (*times.items(), (HARNESS_VERSION, 102))
    ]
    names = {"backend_names": {"triton": "Triton"}}
    skills = [document(run) | names | {"id": f"team/s{at}"} for at, run in enumerate(runs)]
    *_, page = leaderboards.pages(skills, [], SITE)
    rows = re.findall(r"<tr([^>]*)>\s*<td>(.*?)</tr>", page.html, re.DOTALL)
    marks = [("sc-first" in kind, "earlier harness" in text) for kind, text in rows]
    assert marks == [(True, True), (True, False), (False, False)]
    assert "The first 2 are within 1% of each other" in page.html


def test_what_a_time_limit_left_out_is_not_laid_at_the_authors_door(document):
    left = [entry("not-run", f"{name}.py", left_out=True) for name in "bc"]
    shown = Shown(document(run_of([verified("a.py"), *left])))
    assert shown.badge["message"] == "1 of 3 verified · 2 not run"
    assert "Our time limit left out 2." in shown.card


def test_a_programs_doubt_is_not_read_as_being_about_its_verified_function(document):
    idle = entry("inconclusive", "a.py", reason="It finished without launching a kernel.")
    (row,) = Shown(document(run_of([idle, verified("a.py")]))).rows
    assert "Run as a whole, it finished without launching a kernel." in row


def test_a_limited_row_says_whose_speed_it_shows(document):
    timed = verified("a.py", median_us=10, speedup=2.0)
    (row,) = Shown(document(run_of([entry("limited", "a.py", "scan"), timed]))).rows
    assert re.search(r"2\.00× .*, for add$", row)


def test_a_lone_kernel_does_not_lead_where_skills_compete(document):
    def skill(name, speedup, **fields):
        timed = verified("a.py", shape=[8], median_us=10 / speedup, speedup=speedup)
        return document(run_of([timed], **fields)) | {"id": name}

    skills = [skill("lone", 0.2), skill("first", 2.0, harness=1), skill("second", 1.0, harness=1)]
    tables = tables_by_workload(skills)["vector_add"]
    ids = [[row.skill["id"] for row in table.ranked] for table in tables]
    assert ids == [["first", "second"], ["lone"]]


def test_a_headline_owns_up_to_an_invalid_access(document):
    stray = entry("inconclusive", "SKILL.md:3", "matmul", sanitizer={"memcheck": "errors"})
    shown = Shown(document(run_of([entry("ran", "SKILL.md:3"), stray, entry("ran", "SKILL.md:9")])))
    assert shown.badge["message"] == "1 of 2 ran · 1 inconclusive"
    for text in (shown.card, shown.twin):
        assert "invalid memory access" in text
        assert "without a fault" not in text


def test_examples_in_a_language_that_we_cannot_run_are_counted_and_shown(document):
    entries = [verified("a.py"), verified("b.py"), entry("self-checked", "c.py")]
    entries += [entry("not-run", f"{name}.jl", backend="Julia") for name in "abc"]
    shown = Shown(document(run_of(entries)))
    assert (shown.badge["message"], shown.badge["color"]) == ("2 of 6 verified", "blue")
    assert sum("Julia" in row for row in shown.rows) == shown.twin.count(".jl, Julia |") == 3


def test_a_file_has_one_row_and_its_status_is_explained(document):
    guesses = [entry("inconclusive", name="norm", dtype=each) for each in ("float16", "float32")]
    shown = Shown(document(run_of([entry("self-checked"), *guesses])))
    (row,) = shown.rows
    assert row.startswith("self-checked norm")
    assert row.count("Because inconclusive.") == 1
    for text in (unescape(shown.html), shown.twin):
        assert examples.MEANINGS["self-checked"] in text


@pytest.mark.parametrize(
    ("entries", "hardware"),
    [([], "Ascend NPUs"), ([entry("needs-hardware")], "Ascend NPUs"), ([entry("fragment")], None)],
)
def test_no_gpu_is_named_where_nothing_ran(document, capsys, entries, hardware):
    skill = document(run_of(entries, hardware))
    shown = Shown(skill)
    show_skill(skill)
    assert "Made-Up" not in shown.html + shown.twin + capsys.readouterr().out


def test_a_skill_for_other_hardware_says_if_it_holds_no_kernel(document):
    skill = document(run_of([], "Ascend NPUs"))
    shown = Shown(skill)
    assert shown.badge["message"] == "needs-hardware"
    assert shown.card == "other hardware Written for Ascend NPUs. It holds no kernels to run."
    assert list(FACETS["status"].read(skill)) == [("needs-hardware", "other hardware")]


def test_many_examples_that_were_not_run_give_their_reason_once(document):
    late = [entry("not-run", f"late{i}.py", reason="Time was <up>.") for i in range(40)]
    shown = Shown(document(run_of([verified("a.py"), entry("not-run", "b.jl"), *late])))
    assert (shown.badge["message"], len(shown.rows)) == ("1 of 42 verified · 41 not run", 2)
    assert shown.html.count("Time was &lt;up&gt;.") == shown.twin.count("Time was") == 1
    for text in (shown.html, shown.twin):
        assert "40 examples not run" in text
        assert all(each["source"] in text for each in late)


def test_a_skill_for_other_hardware_is_not_green_for_being_right_here(document):
    run = run_of([verified("a.py")], status="needs-hardware", reason="Written for AMD GPUs.")
    shown = Shown(document(run))
    assert shown.badge["message"] == "needs-hardware · 1 of 1 verified on another device"
    assert shown.badge["color"] == "lightgrey"
    assert "Written for AMD GPUs." in shown.card


def test_each_example_is_said_once_wherever_it_is_shown(document, capsys):
    formula = {"workload": "elementwise", "options": {"formula": "relu(a + b)"}}
    speed = {"median_us": 10, "speedup": 2.0, "baseline": "torch.compile"}
    entries = [
        entry("ran", "SKILL.md:3"),
        verified("SKILL.md:3", "fused", dtypes=["float16", "float32"], **formula, **speed),
        verified("SKILL.md:9", "add", version=1),
        entry("inconclusive", "SKILL.md:9", "add", version=2),
        entry("compiled", "SKILL.md:20", defines=["stencil"]),
    ]
    at = {"file": "SKILL.md", "source": "SKILL.md:30"}
    unknown = [{"name": "tl.sharpen", "line": 31, **at}]
    removed = [{"name": "tl.advance", "line": 32, "removed_in": "3.9", **at}]
    nothing = {"unknown": [], "removed": []}
    api = [
        {
            "library": "triton",
            "version": "3.9.0",
            "uses": 9,
            "unknown": unknown,
            "removed": removed,
        },
        {"library": "cuda-tile", "version": "1.9.0", "uses": 251, **nothing},
        {"library": "tilelang", "version": None, "uses": 4, **nothing},
    ]
    run = run_of(entries, api=api)
    skill = document(run)
    shown = Shown(skill)
    show_skill(skill)
    printed = capsys.readouterr().out
    terminal.write(run, {}, [], {"SKILL.md:3": "A fused add"})
    benched = capsys.readouterr().out
    assert "verified          fused  “A fused add”  SKILL.md:3\n" in benched
    assert shown.speed["message"] == "elementwise: 2.00× torch.compile on Made-Up"
    for text in (words(shown.html), shown.twin, printed, benched):
        text = text.replace("`", "")
        assert text.count("Computes relu(a + b) in float16 and float32.") == 1
        for part in (
            *("1 of 3 verified", "partly verified", "stencil", "2.00× torch.compile"),
            *("add (version 1) computes vector_add", "add (version 2): Because inconclusive."),
            *("251 uses, all exist in cuda-tile 1.9", "4 uses of tilelang, not checked"),
            *("tl.sharpen is unknown", "tl.advance was removed in 3.9", "SKILL.md:31"),
        ):
            assert part in text
