"""The names in a skill's code, checked against the libraries that are installed."""

from dataclasses import replace

import pytest

from benching import needs, target
from skillcat.formats.checking import checked
from skillcat_validators.backends.libraries import library_of
from skillcat_validators.backends.machine_errors import machine_lack
from skillcat_validators.execution.plan import Plan
from skillcat_validators.execution.survey import Needs, survey
from skillcat_validators.model.api import InstalledApi
from skillcat_validators.model.run import Run

pytestmark = needs("triton")

TEXT = """# Notes

```python
x = tl.load(pointer)
y = tl.extra.cuda.libdevice.tanh(tl.sharpen(x))
z = tl.libdevice.exp(y)
```

```python
from triton.tools.tensor_descriptor import TensorDescriptor
from triton.nowhere import thing
```
"""


def plan_of(folder, text, **fields):
    (folder / "SKILL.md").write_text(text)
    skill = target(folder, **fields)
    return Plan(skill, survey("sm_90", Needs.of(skill.found.examples, skill.api_uses)))


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    return plan_of(tmp_path_factory.mktemp("notes"), TEXT)


def test_unknown_and_removed_names_are_given_with_their_lines(plan):
    (check,) = checked(plan.run, Run)["api"]
    assert (check["library"], check["uses"]) == ("triton", 6)
    assert [(each["name"], each["file"], each["line"]) for each in check["unknown"]] == [
        ("tl.sharpen", "SKILL.md", 5),
        ("triton.nowhere", "SKILL.md", 11),
    ]
    assert [(each["name"], each["removed_in"]) for each in check["removed"]] == [
        ("tl.libdevice", "2.1")
    ]
    reason = plan.run["examples"][0]["reason"]
    assert f"`tl.sharpen`, which is unknown to triton {check['version']}." in reason
    assert "`tl.libdevice`, which triton 2.1 removed." in reason


def test_an_earlier_run_is_reused_until_the_library_changes(plan):
    earlier = {**plan.run, "date": "2020-01-01"}
    again = replace(plan.target, earlier_runs=[earlier])
    assert Plan(again, plan.machine).run == earlier

    newer = replace(plan.machine, apis={"triton": InstalledApi("2.0.0", {})})
    run = Plan(again, newer).run
    assert run["api"][0]["unknown"] == run["api"][0]["removed"] == []
    assert "sharpen" not in run["examples"][0]["reason"]


def test_a_library_that_is_not_installed_is_not_checked(plan):
    assert Plan(plan.target, replace(plan.machine, apis={})).run["api"] == [
        {"library": "triton", "version": None, "uses": 6, "unknown": [], "removed": []}
    ]


@pytest.mark.parametrize(
    ("text", "description"),
    [
        (TEXT, "Triton kernels for Ascend NPUs."),
        ("```python\nT.Resize(8)\n```\n", "Image pipelines."),
        ("```python\nimport tensorlayer as tl\n```\n```python\ntl.layers\n```\n", "Triton."),
    ],
)
def test_names_of_other_libraries_and_forks_are_left_alone(tmp_path, text, description):
    assert plan_of(tmp_path, text, description=description).run["api"] == []


def test_a_name_counts_as_removed_only_from_that_release_on():
    stub = "triton.language.make_block_ptr"
    found = [library_of(stub).removed_in(stub, version) for version in ("3.6.0", "3.9.0", "3.10.1")]
    assert found == [None, "3.9", "3.9"]


def test_failing_on_a_removed_name_is_no_fault():
    import triton.language as tl

    def stop_for(name):
        with pytest.raises(AttributeError) as raised:
            getattr(tl, name)
        return machine_lack(repr(raised.value), "sm_90")

    stop = stop_for("libdevice")
    assert stop.status == "needs-package"
    assert stop.reason == "It uses `tl.libdevice`, which triton 2.1 removed."
    assert stop_for("sharpen") is None
