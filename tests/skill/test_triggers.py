import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillcat.skill.frontmatter import Frontmatter
from skillcat.skill.triggers import triggers_of


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ('Tunes. Use when asked to "tune it", "go, v2.0".', ["tune it", "go, v2.0"]),
        ("Use when the user asks to sort rows, or when sums drift.", ["sort rows", "sums drift"]),
        ("Use this skill for slow scans. It's the user's own.", ["slow scans"]),
        ("Triggers on 'fix it', “mend it”.", ["fix it", "mend it"]),
        ("Trigger keywords: scan, fold", ["scan", "fold"]),
        ("向量指南。用户提及 ADD、A/B、分段求和与归并时请使用。", ["ADD", "A/B", "分段求和与归并"]),
        ("当用户需要排序或去重时使用。不适用于用户提及绘图时。", ["排序", "去重"]),
        ('Use when sorting. Do NOT use for "plots" or when drawing.', ["sorting"]),
        ("Use when sorting, but not for plots.", ["sorting"]),
        ('Use when sorting; don\'t use for "plots".', ["sorting"]),
        ('Use when sorting.\nDo not use for:\n- "plots"\n- "maps"', ["sorting"]),
        ('Use when told "do not use floats".', ["do not use floats"]),
        ("Guidance on tiles when sorting rows.", ["sorting rows"]),
        ("Do not use for plots.", []),
        ("Adds vectors. Use shuffles and votes.", []),
    ],
)
def test_derived(description, expected):
    assert triggers_of(Frontmatter({"description": description})) == expected


@pytest.mark.parametrize(
    "fields",
    [
        {"triggers": ["sort rows", "Sort rows", "scan"]},
        {"triggers": "sort rows, scan"},
        {"triggers": {"keywords": ["sort rows", "scan"]}},
        {"metadata": {"triggers": "sort rows, scan"}},
        {"when_to_use": "When the user wants to sort rows, or scan. Not for plots."},
        {"when_to_use": ["sort rows", "scan"]},
    ],
)
def test_declared(fields):
    assert triggers_of(Frontmatter(fields)) == ["sort rows", "scan"]


@given(st.lists(st.sampled_from(['"', "'", "Use when ", "a", ",", ". ", "\0", "1", "提及", "时"])))
def test_a_trigger_is_always_a_piece_of_the_description(parts):
    text = "".join(parts)
    for trigger in triggers_of(Frontmatter({"description": text})):
        assert trigger in text.replace("\0", "")
