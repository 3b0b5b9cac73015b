import random

import pytest

from skillcat_validators.discovery.assembly import isolated
from skillcat_validators.discovery.snippets import fence_headings
from skillcat_validators.model.example import Snippet

from .fencing import cuda, fence, found, triton, whole


def helper(factor):
    return f"@triton.jit\ndef scaled(v):\n    return v * {factor}\n"


USER = fence("python", triton("k", "scaled(tl.load(x + i))"))


@pytest.mark.parametrize(
    ("text", "factor"),
    [
        (
            fence("python", helper(1)) + fence("python", helper(2)) + USER + fence("py", helper(3)),
            2,
        ),
        (USER + fence("python", helper(3)) + fence("python", helper(4)), 3),
        (USER, 5),
        (fence("python", "# WRONG\n" + helper(1)) + USER, 5),
        (fence("python", helper("...")) + USER, 5),
        (fence("python", helper("unknown")) + USER, 5),
    ],
)
def test_the_nearest_sound_definition_is_borrowed(tmp_path, text, factor):
    examples = found(tmp_path, text, other_md=fence("python", helper(5)))
    [user] = [each for each in whole(examples) if "def k" in each.snippet.code]
    assert user.snippet.borrowed == helper(factor)


def test_what_is_borrowed_runs_in_its_order_and_may_come_from_an_excerpt(tmp_path):
    excerpt = "from operator import mul, sub\nBASE = 4\nWIDTH = BASE * 2\ndef broken(a, ...):\n  b"
    area = "def area(height=WIDTH):\n    return mul(height, WIDTH)"
    user = triton("k") + "def launch(x):\n    k[(area(),)](x, x, WIDTH)"
    [example] = found(tmp_path, "".join(fence("python", each) for each in (excerpt, area, user)))
    names = {}
    exec(example.snippet.borrowed, names)
    assert (example.settled, names["area"](), "sub" in names) == (None, 64, False)
    assert example.imports == ("operator",)


@pytest.mark.parametrize(
    ("lender", "value"),
    [
        ("table = torch.randn(8)", "table"),
        ("LIMIT = 8", "LIMIT"),
        (helper(2).replace("scaled", "compute"), "compute(i)"),
    ],
)
def test_data_stand_ins_and_what_triton_cannot_read_are_not_borrowed(tmp_path, lender, value):
    *_, user = found(tmp_path, fence("python", lender) + fence("python", triton("k", value)))
    assert user.settled == (
        "fragment",
        f"An excerpt: `{value.split('(')[0]}` is not defined in it.",
    )


@pytest.mark.parametrize(
    "usage",
    [
        "grid = (n // 8,)\nk[grid](a, b, B=8)",
        "a = torch.ones(8)\nk[(1,)](a, ..., B=8)",
        "a = torch.ones(8)\n# ... fill it\nk[(1,)](a, a, B=8)",
    ],
)
def test_usage_that_cannot_run_is_blanked_and_kept_for_reading(tmp_path, usage):
    code = f"{triton('k')}\n{usage}\n"
    [example] = found(tmp_path, fence("python", code))
    assert (example.settled, example.kind) == (None, "kernels")
    assert example.snippet.code == triton("k") + "\n" * (usage.count("\n") + 2)
    assert "B=8" in example.snippet.launches


def test_a_whole_program_is_left_as_it_is(tmp_path):
    code = triton("k") + "a = torch.ones(8)\nfor b in (a, a + 1):\n    k[(1,)](a, b, B=8)\n"
    [example] = found(tmp_path, fence("python", code))
    assert (example.kind, example.snippet.code, example.snippet.borrowed) == ("program", code, "")


@pytest.mark.parametrize(
    ("label", "code"),
    [
        ("python", "@triton.jit\ndef sketch(x, ...):\n    ...\n" + triton("k")),
        ("python", triton("sketch") + "    # ... and so on\n" + triton("k")),
        ("cuda", cuda("sketch", "...") + cuda("k") + "k<<<1, 32>>>(a, b);"),
    ],
)
def test_an_elided_kernel_hides_no_whole_one(tmp_path, label, code):
    kept, sketch = found(tmp_path, fence(label, code))
    assert (kept.settled, "sketch" in kept.snippet.code) == (None, False)
    assert (sketch.entry, sketch.settled[0]) == ("sketch", "fragment")


def test_launches_in_other_fences_go_to_the_kernel_that_they_name(tmp_path):
    launch = "dim3 block(16, 8);\nsecond<<<4, block>>>(a, b);"
    text = "".join(fence("cuda", each) for each in (cuda("first"), cuda("second"), launch))
    assert [each.snippet.launches for each in whole(found(tmp_path, text))] == ["", launch]


def test_versions_are_judged_apart_with_what_each_needs(tmp_path):
    def version(value):
        return f"{triton('k', value)}def run(x):\n    k[(1,)](x, x, {value!r})\n"

    code = helper(2) + version("scaled(i)") + version("scaled(-i)")
    first, second = (e.snippet for e in found(tmp_path, "# Two *ways*\n" + fence("python", code)))
    assert (first.version, second.version, second.heading) == (1, 2, "Two ways")
    assert first.code.rstrip() == (helper(2) + version("scaled(i)")).rstrip()
    assert second.code == helper(2) + "\n" * 6 + version("scaled(-i)")


def test_overloads_and_branches_are_no_versions(tmp_path):
    overloads = "".join(
        f"__device__ {t} twice({t} v) {{ return v + v; }}\n" for t in ("int", "long")
    )
    branches = f"#if FAST\n{cuda('k', '1')}#else\n{cuda('k', '2')}#endif\n"
    text = fence("cuda", overloads + branches) + fence("cuda", cuda("k", "1") + cuda("k", "2"))
    assert [each.snippet.version for each in found(tmp_path, text)] == [0, 1, 2]


def test_cuda_borrows_macros_types_and_overloads_but_nothing_that_would_clash(tmp_path):
    needs = [
        "#include <cooperative_groups.h>",
        "#define LANES 32",
        "namespace cg = cooperative_groups;",
        "__device__ float lane(float v) { return v * LANES + cg::this_thread_block().size(); }",
        "__device__ float lane(int v) { return v; }",
    ]
    clashes = ["#define y 3", "__device__ float expf(float v) { return v; }", "float* x = make();"]
    text = fence("cuda", "\n".join(needs + clashes)) + fence("cuda", cuda("k", "expf(lane(x[0]))"))
    borrowed = found(tmp_path, text)[-1].snippet.borrowed.splitlines()
    assert sorted(borrowed) == sorted(needs)
    assert borrowed.index(needs[0]) < borrowed.index(needs[2]) < borrowed.index(needs[3])


def test_a_constant_that_a_borrowed_helper_needs_moves_ahead_of_it(tmp_path):
    lender = "constexpr int W = 8;\n__device__ int wide() { return W; }"
    user = "constexpr int W = 16;\n" + cuda("k", "wide()")
    snippet = found(tmp_path, fence("cuda", lender) + fence("cuda", user))[-1].snippet
    assert snippet.borrowed == "constexpr int W = 16;\n__device__ int wide() { return W; }\n"
    assert snippet.code == "\n" + cuda("k", "wide()")


def test_a_function_is_isolated_from_its_neighbours():
    lines = {
        "#include <torch/extension.h>": False,
        "#include <cuda_runtime.h>": True,
        "namespace ops {": True,
        "struct Pair { float a, b; };": True,
        "__device__ float first(Pair p) { return lent(p.a); }": True,
        "}": True,
        "__global__ void other(float* x) { x[0] = unknown(unused(1)); }": False,
        "template <int N> __global__ void k(float* x) { x[0] = ops::first({FLT_MAX, N}); }": True,
        "torch::Tensor run(torch::Tensor x) { k<1><<<1, 1>>>(x.data_ptr<float>()); }": False,
        "k<2><<<1, 1>>>(data);": False,
    }
    lent, unused = (f"__device__ float {n}(float v) {{ return v; }}\n" for n in ("lent", "unused"))
    snippet = isolated(Snippet("a.md", "cuda", "\n".join(lines), 1, borrowed=lent + unused), "k<1>")
    assert snippet.code.split("\n") == [line * is_kept for line, is_kept in lines.items()]
    assert snippet.borrowed == "#include <cfloat>\n" + lent


def test_headings_are_plain_text_and_front_matter_is_none():
    text = (
        "---\nname: a\n---\n```\n```\n## The `tl.dot` [way](x)\n\n- item\n  ```sh\n  # no\n  ```\n"
    )
    assert fence_headings(text) == {4: "", 9: "The tl.dot way"}


def test_damaged_code_keeps_its_lines_and_raises_nothing(tmp_path):
    rng = random.Random(0)
    sources = {
        "python": f"import os\nN = 4\n{helper('N')}# WRONG\n{triton('k') * 2}k[g]('''a''')",
        "cuda": f"#define N 4\nnamespace a {{\n{cuda('k', 'N')}}}\n{cuda('k') * 2}M(1)\nk<<<",
    }
    for _ in range(150):
        label, code = rng.choice(list(sources.items()))
        for _ in range(rng.randrange(5)):
            at = rng.randrange(len(code))
            code = code[:at] + rng.choice([*"{}()#;\"'\n\\…@", "/*", ""]) + code[at + 2 :]
        lines = code.strip().split("\n")
        for example in found(tmp_path, fence(label, code) * 2):
            snippets = [example.snippet, *[isolated(example.snippet, "k")] * (label == "cuda")]
            for snippet in snippets:
                kept = snippet.code.split("\n")[:-1]
                assert all(
                    a.strip() in b or ";" in b or "}" in b for a, b in zip(kept, lines, strict=True)
                )
