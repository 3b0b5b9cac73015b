"""Every kind of entry, and runs by an earlier harness, wherever they are shown. All is made up."""

import re
from html import unescape

import pytest
from jsonschema import Draft202012Validator
from playwright.sync_api import expect

from harness import write_skill
from skillcat.commands.output import runs as terminal
from skillcat.publish.skill import harness
from skillcat_site.text import verdicts
from skillcat_validators.model.run import HARNESS_VERSION

GPU = "NVIDIA H100"
LIMIT = "It refuses shape [3, 5000]."
HOLDS = "It holds on ordinary inputs, but is wrong on rows with a large mean."


def timed(name, workload, median_us, *flags, eager=400, compiled=200, **fields):
    best = min(filter(None, (eager, compiled)))
    timing = {"timer": "cupti", "samples_us": [median_us], "baseline_samples_us": [best]}
    return {
        "source": f"examples/{name}.py",
        "entry": name,
        "backend": "triton",
        "status": "verified",
        "reason": "Matched the reference on 4 shapes and 7 kinds of input.",
        "workload": workload,
        "dtype": "float16",
        "shape": [32768, 4096],
        "error": 0.0002,
        "median_us": median_us,
        "baseline": "eager" if best == eager else "torch.compile",
        "baseline_us": best,
        "eager_us": eager,
        "compiled_us": compiled,
        "speedup": best / median_us,
        "peak_fraction": 90 / median_us,
        "peak": {"unit": "B/s", "value": 3e12},
        "sanitizer": {"memcheck": "clean"},
        "timing": {**timing, "spread": 0, "wall_us": 2500, "flags": list(flags)},
        **fields,
    }


def first_harness(median_us):
    entry = timed("softmax", "softmax", median_us, compiled=None)
    return {k: v for k, v in entry.items() if k not in ("baseline", "eager_us", "compiled_us")}


OWN = {"baseline": "reference", "baseline_us": 900, "eager_us": None, "compiled_us": None}
UNTIMED = dict.fromkeys(("median_us", "speedup", "peak_fraction", "timing"))
ENTRIES = [
    timed("softmax", "softmax", 100, domain="cols at most 4,096", limits=[LIMIT], gradients=["x"]),
    timed("racy", "softmax", 400, backend="newcomer", sanitizer={"racecheck": "warnings"}),
    timed("naive", "softmax", 95, status="limited", reason=HOLDS),
    timed("chatty", "softmax", 96, "host-bound"),
    timed("narrow", "softmax", 97, "smaller-shape", shape=[32768, 1024]),
    timed("norm", "rms_norm", 100, eager=200, compiled=None),
    timed("norm_tight", "rms_norm", 400, options={"eps": 1e-6}),
    timed("mine", None, 300, status="self-checked", tolerance={"rtol": 0.02, "atol": 0.001})
    | {**OWN, "speedup": 3.0, "peak_fraction": None, "reason": "Matched its own reference."},
    timed("fp8", "matmul", 1, status="limited", reason=HOLDS, dtype="float8_e4m3fn") | UNTIMED,
]


@pytest.fixture(scope="module")
def site(new_site):
    site = new_site
    for name in ("varied", "old", "redone", "partial", "hostile"):
        write_skill(site.root / "skills" / name, description=f"Softmax kernels, {name}.")
    site.run("add", "skills", "--all")
    site.record("team/varied", 1, "verified", ENTRIES, GPU)
    site.record("team/old", 1, "verified", [first_harness(100)], GPU, harness=None)
    site.record("team/redone", 1, "verified", [first_harness(110)], GPU, harness=1)
    site.record("team/redone", 2, "verified", [timed("softmax", "softmax", 125)], GPU)
    # Later, on that GPU and on another, but by the earlier harness.
    site.record("team/redone", 3, "verified", [first_harness(105)], GPU, harness=1)
    wrong = first_harness(1) | UNTIMED | {"status": "wrong"}
    site.record("team/redone", 4, "wrong", [wrong], "NVIDIA H200", harness=1)
    site.record("team/partial", 1, "limited", [ENTRIES[2]], GPU)
    site.record("team/partial", 2, "verified", [ENTRIES[0] | UNTIMED], "NVIDIA H200")
    text = site.hostile_text
    fields = {"options": {text: text}, "domain": text, "limits": [text], "gradients": [text]}
    fields["peak_fraction"] = 1.03
    site.record("team/hostile", 1, "verified", [timed("x", "swiglu", 900, **fields)], GPU)
    site.run("build", "--site-url", site.url)
    return site


def read(site, path):
    """A page or its twin, as the words that a reader sees."""
    text = site.file(path).read_text()
    text = unescape(re.sub("<[^>]+>", " ", text)) if path.endswith(".html") else text
    return " ".join(text.replace("\\", "").split())


def everywhere(site, skill_id):
    pages = [read(site, f"skills/{skill_id}/{name}") for name in ("index.html", "page.md")]
    return [*pages, " ".join(site.run("show", skill_id).stdout.split())]


@pytest.mark.parametrize(
    ("badge", "message", "color"),
    [
        ("varied/kernels", "6 of 9 verified · 2 limited", "yellow"),
        # Of 2, 0.5, 2 and 0.5 alone.
        ("varied/performance", "rms_norm and softmax: 1.00× PyTorch on H100", "brightgreen"),
        ("partial/kernels", "1 of 1 limited", "yellow"),
        ("partial/performance", "not measured", "lightgrey"),
        ("old/kernels", "1 of 1 verified · earlier harness", "blue"),
        ("old/performance", "softmax: 4.00× eager PyTorch on H100", "blue"),
        ("redone/kernels", "1 of 1 verified", "brightgreen"),
        ("redone/performance", "softmax: 1.60× torch.compile on H100", "brightgreen"),
    ],
)
def test_badge(site, badge, message, color):
    found = site.json(f"badges/team/{badge}.json")
    assert (found["message"], found["color"]) == (message, color)


@pytest.mark.parametrize(
    ("name", "ending", "tone"),
    [
        ("varied", "1 verified · 1 partly verified · 1 limited", "warn"),
        ("old", "2 verified", "fair"),
    ],
)
def test_a_repository_is_not_green_on_such_evidence(site, name, ending, tone):
    skills = [site.json(f"skills/team/{each}/skill.json") for each in ("redone", name)]
    verdict = verdicts.repository_verdict(skills)
    assert (verdict.message.endswith(ending), verdict.tone) == (True, tone)


def test_an_authors_tally_counts_the_limited(site):
    assert "4 with verified kernels · 2 with limited ones" in read(site, "authors/index.html")


def test_what_a_verdict_covers_is_said_everywhere(site):
    for text in everywhere(site, "team/varied"):
        for words in (
            *("2 limited", HOLDS, LIMIT, "Declared only for cols at most 4,096.", "eps=1e-6"),
            *("atol=0.001, rtol=0.02", "The gradient of x was checked", "float8_e4m3fn"),
            *("timed at a smaller one", "longer on the host", "warnings", "own reference"),
            *("torch.compile 200.0 µs", "eager 400.0 µs"),
        ):
            assert words in text
        assert "3.00× PyTorch" not in text
        assert "Judged by an earlier" not in text


def test_the_page_names_the_winner_and_keeps_both_times(page, site):
    page.goto(f"{site.url}skills/team/varied/")
    rows = page.locator(".sc-example")
    for name, words in {
        "softmax": r"2\.00×\s*vs torch.compile 200\.0 µs\s*eager 400\.0 µs",
        "norm": r"2\.00×\s*vs eager 200\.0 µs\s*90%",
        "mine": r"3\.00×\s*vs own reference 900\.0 µs",
        "chatty": r"2\.50 ms by the wall clock",
        "racy": "newcomer",
    }.items():
        expect(rows.filter(has_text=f"examples/{name}.py")).to_contain_text(re.compile(words))
    expect(rows.filter(has_text="examples/naive.py").locator(".sc-good")).to_have_count(0)
    # What is limited comes first, with its limits in sight.
    expect(rows.first.get_by_text(HOLDS).first).to_be_visible()


def test_an_earlier_harness_is_marked_everywhere(site):
    for text in everywhere(site, "team/old"):
        assert "Judged by an earlier harness. It tried ordinary inputs only" in text
        assert "4.00× eager PyTorch" in text
        assert "× PyTorch" not in text.partition("Related skills")[0]
    for path in ("index.html", "changes/page.md"):
        assert "4.00× eager PyTorch" in read(site, path)
    found = site.run("search", "old").stdout
    assert "kernels: 1 of 1 verified · earlier harness · 4.00× eager PyTorch" in found
    assert "6 of 9 verified · 2 limited · 1.00× PyTorch" in site.run("search", "varied").stdout


def test_a_later_release_does_not_say_of_this_harness_what_held_for_the_first(monkeypatch):
    monkeypatch.setattr(harness, "HARNESS_VERSION", HARNESS_VERSION + 1)
    run = {"harness": HARNESS_VERSION}
    assert harness.marks(run) == {"earlier_harness": True, "eager_only": False}
    assert "eager" not in harness.note(run)


def test_a_leaderboard_keeps_harnesses_and_options_apart(page, site):
    def boards(workload):
        page.goto(f"{site.url}leaderboards/{workload}/")
        return [
            (" ".join(each.locator("h3").text_content().split()), times.all_text_contents())
            for each in page.locator(".sc-board").all()
            for times in [each.locator(".sc-figure")]
        ]

    same, dims = "float16 · 32768 × 4096", "shape is rows × cols"
    assert boards("softmax") == [
        # Of `varied`, only its best verified kernel; and then the limited one of `partial`.
        (f"{same} {dims}", ["100.0 µs", "125.0 µs", "95.0 µs"]),
        (f"{same} earlier harness, version 1 {dims}", ["100.0 µs"]),
        (f"float16 · 32768 × 1024 {dims}", ["97.0 µs"]),
    ]
    assert boards("rms_norm") == [
        (f"{same} {dims}", ["100.0 µs"]),
        (f"eps=1e-6 · {same}", ["400.0 µs"]),
    ]
    twin = read(site, "leaderboards/softmax/page.md")
    assert "an earlier harness (version 1) - Eager PyTorch: 400.0 µs - Memory limit" in twin


def test_only_a_verified_kernel_at_the_usual_shape_has_a_place(page, site):
    page.goto(f"{site.url}leaderboards/softmax/")
    places = page.locator(".sc-ranking td:first-child").all_text_contents()
    assert places == ["1", "2", "–", "1", "–"]
    expect(page.locator(".sc-limited")).to_contain_text(f"Not ranked. {HOLDS}")
    assert f"| none | [team/partial]({site.url}skills/team/partial/page.md)" in read(
        site, "leaderboards/softmax/page.md"
    )


def test_a_longer_bar_is_faster_and_the_lines_share_its_scale(page, site):
    page.goto(f"{site.url}leaderboards/softmax/")
    board = page.locator(".sc-board").first
    expect(board.locator(".sc-references li")).to_have_text(
        ["Eager PyTorch 400.0 µs", "torch.compile 200.0 µs", "Memory limit 90.0 µs"]
    )
    bars = [bar.bounding_box() for bar in board.locator(".sc-bar").all()]
    lines = [line.bounding_box() for line in board.locator(".sc-first .sc-line").all()]
    lengths = [bar["width"] for bar in bars] + [line["x"] + 1 - bars[0]["x"] for line in lines]
    speeds = [
        length * time for length, time in zip(lengths, (100, 125, 95, 400, 200, 90), strict=True)
    ]
    assert speeds == pytest.approx([speeds[0]] * 6, rel=0.02)
    expect(page.get_by_text("Over 100% is possible")).to_have_count(0)
    page.goto(f"{site.url}leaderboards/swiglu/")
    expect(page.locator(".sc-board")).to_contain_text(re.compile("103%.*Over 100% is poss", re.S))


def test_the_overview_has_every_workload_by_back_end(page, site):
    page.goto(f"{site.url}leaderboards/")
    links = page.locator("[scope=row] a, .sc-vacant a").evaluate_all("all => all.map(a => a.href)")
    ids = [workload["id"] for workload in site.json("index.json")["workloads"]]
    assert sorted(links) == sorted(f"{page.url}{each}/" for each in ids)
    assert all(site.file(f"leaderboards/{each}/index.html").is_file() for each in ids)
    for name, cells in {
        # CUDA C++, Triton, cuTile, TileLang, and a back end that only a run names.
        "softmax": ["–", "2.00×", "–", "–", "0.50×"],
        "matmul": ["–", "limited", "–", "–", "–"],
    }.items():
        row = page.locator("tr", has=page.locator(f"a[href='{name}/']"))
        expect(row.locator(".sc-cell")).to_have_text(cells)


def test_an_earlier_speed_up_sorts_after_all_present_ones(page, site):
    order = ["redone", "varied", "hostile", "old", "partial"]
    assert [row["name"] for row in site.json("index.json")["skills"]] == order
    page.goto(f"{site.url}?sort=speed")
    page.wait_for_selector("[data-ready]")
    expect(page.locator(".sc-list strong")).to_have_text(order)
    # No skill here has stars.
    expect(page.locator("option[value=weekly]")).to_have_count(0)
    page.goto(f"{site.url}?status=limited")
    expect(page.locator(".sc-list strong")).to_have_text(["varied", "partial"])


def test_the_new_fields_stay_text(page, site):
    for path, times in {"skills/team/hostile/": 5, "leaderboards/swiglu/": 3}.items():
        page.goto(site.url + path)
        assert page.locator("article").inner_text().count("<script>window.hacked=1") >= times
        assert page.evaluate("window.hacked") is None
        assert not re.search(r"(?<!\\)<script", site.file(f"{path}page.md").read_text())


def test_the_documents_meet_their_schemas(site):
    Draft202012Validator(site.json("schemas/index.schema.json")).validate(site.json("index.json"))
    validator = Draft202012Validator(site.json("schemas/skill.schema.json"))
    for row in site.json("index.json")["skills"]:
        validator.validate(site.json(f"skills/{row['id']}/skill.json"))


def printed(capsys, entries, **fields):
    run = {"skill": "one", "digest": "", "status": "verified", "arch": "sm_90", "gpu": GPU}
    run |= {"date": "2020-01-01", "harness": HARNESS_VERSION}
    terminal.write({**run, "examples": entries, **fields}, {}, [])
    return capsys.readouterr().out


def test_bench_prints_every_kind_of_entry(capsys):
    text = printed(capsys, ENTRIES)
    for words in (
        "one  6 of 9 verified · 2 limited",
        "2.00× torch.compile (torch.compile 200.0 µs, eager 400.0 µs)",
        "2.00× eager PyTorch (200.0 µs)",
        "3.00× its own reference (900.0 µs)",
        *("(eps=1e-6)", "2,500.0 µs by the wall clock", "racecheck found hazards", LIMIT),
    ):
        assert words in text
    assert text.count(HOLDS) == 2


def test_bench_on_the_cpu_says_so_and_gives_every_reason(capsys):
    built = ENTRIES[1] | {"status": "compiled", "reason": "Built, with nothing to call it on."}
    entries = [each | UNTIMED for each in (ENTRIES[0], built)]
    text = printed(capsys, entries, gpu=None, device="cpu")
    assert "checked on the CPU, under Triton's interpreter" in text
    assert "Computes softmax in float16." in text
    assert built["reason"] in text
