import pytest

from skillcat_validators.discovery.api_uses import api_uses

from .fencing import cuda, fence, found, triton, whole

K = triton("k")
IMPORTS = "import triton\nimport triton.language as tl\n"
LOOP = "__global__ void k(float* x) {\n  for (int i = 0; i < 8; i++) {\n    // 累加\n  }\n}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *(
            (fence("python", f"# {label}\n{K}"), "mistake")
            for label in ("WRONG", "❌ no mask", "Bad: a race", "错误：缺少掩码", "Before the fix:")
        ),
        *(
            (f"{words}\n\n{fence('python', K)}", "mistake")
            for words in ("**Wrong:**", "### 错误示例", "The following kernel is incorrect.")
        ),
        (fence("python", triton("k", more="    i = i[0]  # ERROR!\n")), "mistake"),
        (fence("python", triton("k", more="    # BUG: off by one\n    i += 1\n")), "mistake"),
        (fence("python", triton("k", more="    import pdb; pdb.set_trace()\n")), "debugging aid"),
        (fence("python", f"os.environ['TRITON_INTERPRET'] = '1'\n{K}"), "debugging aid"),
        (fence("cuda", '__global__ void k(int* x) { printf("%d", x[0]); }'), "debugging aid"),
        (fence("cuda", "__global__ void k(<parameters>) { run(); }"), "template"),
        (fence("cuda", "__global__ void k(float* x) {\n  // 在此添加代码\n}"), "template"),
        (fence("cuda", cuda("k", "/* the result */")), "template"),
        (fence("cuda", LOOP), "template"),
        (fence("python", "@triton.jit\ndef k(x):\n    pass"), "template"),
        *(
            (fence("python", f"import triton\n{triton(name)}"), "template")
            for name in ("_<op name>_kernel", "fused_{op}", "k_${op}", "k_<算子名>")
        ),
        (fence("python", "import triton\n" + triton("k", more="    i = i * ???\n")), "template"),
        *((fence("cuda", cuda(name)), "template") for name in ("my_<op>_kernel", "k_{op}")),
    ],
)
def test_code_that_is_not_offered_as_working_is_not_checked(tmp_path, text, words):
    [example] = found(tmp_path, text)
    assert (example.snippet.shown_as, example.settled[0]) == (words, "fragment")
    assert words in example.settled[1]


@pytest.mark.parametrize(
    "text",
    [
        *(
            fence("python", f"# {label}\n{K}")
            for label in (
                "Before: naive",
                "Bad: strided loads are slow",
                "❌ 非合并访问",
                "Error handling comes later",
                "Wrong:\n# y = tl.load(x)",
            )
        ),
        fence("python", triton("k", more="    # Replace with your own computation here\n")),
        fence("python", triton("k", more="    # Wrong: i = tl.arange(B)\n    i += 0\n")),
        fence("python", triton("k", more="    tl.device_print('i', i)\n")),
        "## Common errors\n" + fence("python", K),
        "## Error: the output is all zeros\n" + fence("python", K),
        "## Wrong\nCorrect:\n" + fence("python", K),
        "## Wrong\n" + fence("text", "a log") + fence("python", K),
    ],
)
def test_slow_code_and_corrections_are_checked(tmp_path, text):
    assert [each.settled for each in found(tmp_path, text)] == [None]


@pytest.mark.parametrize(
    ("opening", "shown_as"),
    [
        ('"""Shows how to shrink a program.\n\nThe bug in this file is its mask."""', "mistake"),
        ("#!/usr/bin/env python\n# Intentionally broken, for the sanitizer to find.", "mistake"),
        ("# 这里故意写了越界访问", "mistake"),
        ('"""Reports an error if a size is wrong. Fixes a bug in the first version."""', None),
        ("import os\n# The next kernel has a deliberate race.", None),
    ],
)
def test_a_file_is_a_mistake_only_if_it_opens_by_saying_so(tmp_path, opening, shown_as):
    [example] = found(tmp_path, "", k_py=f"{opening}\n{IMPORTS}{K}")
    assert (example.snippet.shown_as, bool(example.settled)) == (shown_as, bool(shown_as))


def test_code_that_asks_whether_it_is_on_an_npu_is_not_for_one(tmp_path):
    [example] = found(tmp_path, "", k_py=f"{IMPORTS}is_npu = False\n{K}")
    assert (example.settled, example.meant_for) == (None, None)


def test_a_comparison_is_no_blank_to_fill_in(tmp_path):
    sound = "import triton\n" + triton("k", more="    i = 0<i>1\n")
    assert [each.settled for each in found(tmp_path, fence("python", sound))] == [None]
    [broken] = found(tmp_path, fence("python", sound + "    i = (i\n"))
    assert broken.settled[0] == "compile-error"


@pytest.mark.parametrize("second", ["k", "mended"])
def test_a_mistake_does_not_hide_its_correction(tmp_path, second):
    code = f"// WRONG\n{cuda('k', '1')}// CORRECT\n{cuda(second, '2')}"
    examples = found(tmp_path, "**Incorrect:**\n" + fence("cuda", code))
    [checked] = whole(examples)
    assert ("= 1" in checked.snippet.code, "= 2" in checked.snippet.code) == (False, True)
    assert [each.snippet.shown_as for each in examples if each.settled] == ["mistake"]


def test_names_in_a_mistake_are_not_looked_up(tmp_path):
    found(tmp_path, fence("python", "# Wrong\ny = tl.nothing(x)\n# Right\ny = tl.exp(x)"))
    [use] = api_uses(tmp_path, ["SKILL.md"], "Triton")
    assert "exp" in repr(use)
