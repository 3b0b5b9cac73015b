import re
from dataclasses import fields
from importlib.resources import files
from pathlib import Path

import pytest

from benching import target
from skillcat_validators.discovery import discover, kernels_file, schema
from skillcat_validators.discovery.snippets import read_snippets
from skillcat_validators.model.declaration import Declaration
from skillcat_validators.model.example import Snippet

KERNEL = "import triton\n@triton.jit\ndef k(x):\n    pass\ndef f(x):\n    return x\n"


def examples(folder, description=""):
    found = target(folder)
    return discover(folder, found.files, description, found.declarations).examples


def test_a_driver_script_is_an_example_and_a_mention_is_not(tmp_path):
    (tmp_path / "kern.py").write_text(KERNEL)
    (tmp_path / "drive.py").write_text("from kern import f\nprint(f(1))\n")
    (tmp_path / "lint.py").write_text("print('@triton.jit')\n")
    found = [(each.snippet.file, each.kind, each.imports) for each in examples(tmp_path)]
    assert found == [("drive.py", "program", ()), ("kern.py", "kernels", ("triton",))]


def test_other_hardware_counts_unless_nvidia_is_named_too(tmp_path):
    (tmp_path / "kern.py").write_text(KERNEL)
    assert examples(tmp_path, "Triton on ROCm")[0].meant_for == "AMD GPUs (ROCm)"
    assert examples(tmp_path, "Triton on ROCm and CUDA")[0].meant_for is None


def test_fences_keep_their_lines_under_crlf_and_a_bom(tmp_path):
    text = "\ufeff# 标题\n\n~~~Python title=x\nx = 1\n~~~\n"
    (tmp_path / "a.md").write_bytes(text.replace("\n", "\r\n").encode())
    assert list(read_snippets(tmp_path, ["a.md"])) == [Snippet("a.md", "python", "x = 1\n", 3)]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("file: k.py, entry: f", "either a `workload`"),
        ("file: k.py, entry: f, workload: softmx", "is it `softmax`?"),
        ("file: k.py, entry: f, workload: gelu, options: {approximate: fast}", "one of none, tanh"),
        ("file: k.py, entry: f, workload: relu, options: {eps: 1e-6}", "no option `eps`"),
        ("file: k.py, entry: f, workload: dropout, options: {p: 2}", "between 0 and 1"),
        ("file: k.py, entry: f, workload: sum, domain: {cols: {max: 9}}", "not one of the sizes"),
        ("file: k.py, entry: f, workload: sum, domain: {n: {min: 9, max: 2}}", "no value of `n`"),
        ("file: k.py, entry: f, workload: sum, domain: {n: 9}", "as in `cols: {max: 1024}`"),
        ("file: k.py, entry: f, workload: sum, in_place: {out: x}", "another shape"),
        ("file: k.py, entry: f, workload: relu, in_place: {out: y}", "not one of the inputs"),
        ("file: k.py, entry: f, workload: relu, gradients: [y]", "has gradients for x"),
        ("file: k.py, entry: f, workload: relu, tolerance: {rtol: 1}", "needs `reference`"),
        ("file: k.py, entry: f, inputs: f, reference: f, tolerance: {rtol: .nan}", "not a number"),
        ("file: k.py, entry: f, workload: sum, dtype: [int8]", "`dtype` is not one of"),
        ("file: k.py, entry: f, workload: sum, dtypes: [int8]", "sum has no int8"),
        ("file: k.py, entry: g, workload: sum", "does not define `g`"),
        ("file: ../k.py, entry: f, workload: sum", "is not in the skill"),
        ("file: k.py, entry: f, workload: layer_norm", "would be given 3"),
        ("file: k.py, entry: f, workload: sum, args: [N]", "`N` is not one of x, n"),
        ("file: k.py, entry: k, workload: sum, args: [x], launch: {grid: cdiv(n, 2)}", "quote"),
        ("file: k.py, entry: k, workload: sum, args: [x], launch: {grid: 'n +'}", "not a Python"),
        ("file: k.cu, entry: g<T>, workload: sum, args: [x, n]", "needs `launch`"),
        ("file: k.cu, entry: g, workload: sum, args: [x, n], launch: {grid: 1}", "`g<T>`"),
        ("file: k.cu, entry: g<T>, workload: sum, args: [x], launch: {grid: 1}", "takes 2"),
        ("file: k.py, entry: f, inputs: make, reference: f", "no Python function `make`"),
        ("file: k.py, entry: f, entry: f, workload: sum", "repeated"),
    ],
)
def test_a_mistaken_declaration_names_its_line(tmp_path, entry, words):
    (tmp_path / "k.py").write_text(KERNEL)
    (tmp_path / "k.cu").write_text("template <class T> __global__ void g(T* x, int n) {}")
    (tmp_path / "kernels.yaml").write_text(f"schema: 1\nexamples:\n  - {{{entry}}}\n")
    with pytest.raises(kernels_file.DeclarationError, match=re.escape(words)) as raised:
        examples(tmp_path)
    assert raised.value.line == 3


def test_the_schema_file_and_the_manual_keep_up(tmp_path):
    published = files("skillcat_validators").joinpath("kernels.schema.json")
    assert published.read_text(encoding="utf-8") == schema.text()
    keys = schema.schema()["$defs"]["example"]["properties"]
    assert set(keys) == {field.name for field in fields(Declaration)} - {
        "lines",
        "shapes",
        "times_backward",
    }
    manual = (Path(__file__).parents[3] / "docs/kernels.md").read_text(encoding="utf-8")
    assert [name for name in keys if f"`{name}" not in manual] == []
    (tmp_path / "kernels.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(kernels_file.read_declarations(tmp_path / "kernels.yaml")) == 4


def test_options_domains_and_other_names_are_read_as_people_write_them(tmp_path):
    (tmp_path / "k.py").write_text(KERNEL + "def g(x, w, epsilon):\n    return x\n")
    (tmp_path / "kernels.yaml").write_text(
        "examples:\n"
        "  - {file: k.py, entry: g, workload: rms_norm, options: {eps: 1e-6}}\n"
        "  - {file: k.py, entry: g, workload: rms_norm, options: {eps: 0.00001}}\n"
        "  - {file: k.py, entry: f, workload: row_max, domain: {cols: {max: 1024.0}}}\n"
    )
    first, second, third = examples(tmp_path)
    assert (first.options, first.takes, second.options) == ({"eps": 1e-6}, {"epsilon"}, {})
    assert (third.workload, third.operation().shapes.headline) == ("amax", (32768, 1024))
