import pytest

from skillcat_validators.execution.survey import Needs
from skillcat_validators.model.example import Example, Snippet


@pytest.mark.parametrize(("backend", "is_needed"), [("tilelang", False), ("triton", True)])
def test_a_module_that_comes_with_the_back_end_need_not_be_installed(backend, is_needed):
    example = Example(Snippet("k.py", "python", ""), backend, "kernels", imports=("einops", "tvm"))
    modules = Needs.of([example]).modules
    assert ("einops" in modules, "tvm" in modules) == (True, is_needed)
