"""NVIDIA cuTile (cuda.tile)."""

import ast
import contextlib
import functools
import io
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from skillcat_validators.backends.architectures import capability
from skillcat_validators.backends.base import Context, Launch
from skillcat_validators.backends.python import (
    GUESSED_SIZE,
    PythonBackend,
    guessed_scalar,
    package_version,
)
from skillcat_validators.languages.python import through_helpers
from skillcat_validators.model.machine import Machine
from skillcat_validators.platforms.nvidia.toolkit import program_version

_ARRAY_ACCESS = re.compile(r"load|store|gather|scatter|atomic_\w+")
_LEAST_DRIVER = 580


class CuTile(PythonBackend):
    name = "cutile"
    title = "cuTile"
    how_to_get = "Install skillcat's `gpu` extra, or `compilers` to compile only."
    decorator = re.compile(r"@(?:ct|cutile|cuda\.tile|tile)\.kernel\b")
    body = re.compile(r"\bct\.(?:load|store|gather|scatter|mma|bid)\(")

    def toolchain(self) -> dict[str, str | None]:
        compiler = package_version("nvidia-cuda-tileiras")
        return {
            "cuda-tile": package_version("cuda-tile"),
            "tileiras": compiler or next(map(program_version, self.tools()), None),
        }

    def tools(self) -> list[Path]:
        return [Path(found)] if (found := shutil.which("tileiras")) else []

    def hardware_problem(self, machine: Machine) -> str | None:
        if capability(machine.arch) < 80:
            return "cuTile needs compute capability 8.0 or newer."
        if (0,) < _numbers(machine.driver) < (_LEAST_DRIVER,):
            return f"cuTile needs driver {_LEAST_DRIVER} or newer."
        compiler = machine.toolchains.get(self.name, {}).get("tileiras")
        if capability(machine.arch) == 90 and (0,) < _numbers(compiler) < (13, 3):
            return f"tileiras {compiler} does not support {machine.arch}."
        return None

    def observe(self, context: Context) -> None:
        import cuda.tile as ct

        real = getattr(ct.launch, "__wrapped__", ct.launch)
        if context.device == "none":
            from cuda.tile import tune

            real = functools.partial(_compile_launch, context)
            tune.exhaustive_search = functools.partial(_first_that_compiles, context)
        else:
            # Early releases have no autotuner.
            with contextlib.suppress(ImportError):
                from skillcat_validators.backends.cutile_tuning import bound_search

                bound_search(context.tuning)

        @functools.wraps(real)
        def launch(stream: Any, grid: Any, kernel: Any, args: Any, /, **options: Any) -> None:
            real(stream, grid, kernel, args, **options)
            context.launched(kernel._pyfunc.__name__)

        ct.launch = launch

    def is_kernel(self, value: object) -> bool:
        import cuda.tile as ct

        return isinstance(value, ct.kernel)

    def build(
        self, context: Context, kernel: Any, source: ast.FunctionDef, *, launch: bool
    ) -> None:
        import cuda.tile as ct
        from cuda.tile import compilation

        ranks = through_helpers(source, context.example.snippet.code, _array_ranks)
        values: list[Any] = []
        constraints: list[Any] = []
        annotations = kernel._annotated_function.parameter_annotations
        for parameter, annotation in zip(source.args.args, annotations, strict=True):
            if rank := ranks.get(parameter.arg):
                values.append((GUESSED_SIZE if rank < 4 else 32,) * rank)
                constraints.append(
                    compilation.ArrayConstraint(
                        ct.float32,
                        rank,
                        index_dtype=ct.int32,
                        stride_lower_bound_incl=0,
                        alias_groups=(),
                        may_alias_internally=False,
                    )
                )
                continue
            constant = getattr(annotation, "constant", False)
            written = ast.unparse(parameter.annotation) if parameter.annotation else ""
            values.append(value := guessed_scalar(parameter.arg, written, constant=constant))
            dtype = {bool: ct.bool_, int: ct.int32, float: ct.float32}[type(value)]
            constraints.append(value if constant else compilation.ScalarConstraint(dtype))

        if launch:
            import torch

            args = [
                torch.rand(v, device=context.device) if isinstance(v, tuple) else v for v in values
            ]
            self.launch(kernel, args, Launch((1,), (), 0))
        else:
            _export(context, kernel, constraints)

    def launch(self, kernel: Any, args: list[Any], launch: Launch, **keywords: Any) -> None:
        import cuda.tile as ct
        import torch

        ct.launch(torch.cuda.current_stream(), launch.grid, kernel, tuple(args))

    def compiler_complaint(self, error: BaseException) -> str | None:
        import cuda.tile as ct

        # A static assertion's message is the skill's own text.
        if isinstance(error, ct.TileStaticAssertionError):
            return "A static assertion failed."
        return str(error.message).partition("\n")[0] if isinstance(error, ct.TileError) else None

    def try_toolchain(self, error: BaseException, context: Context) -> None:
        import cuda.tile as ct

        def nothing() -> None:
            pass

        if isinstance(error, (ct.TileInternalError, OSError)):
            _export(context, ct.kernel(nothing), [])

    def is_misuse(self, error: BaseException) -> bool:
        import cuda.tile as ct

        # Every guessed size is a power of two, so one that is not comes from the source.
        return isinstance(error, ct.TileSyntaxError) or "not a power of two" in str(error)


def _numbers(version: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version or "")))


def _export(context: Context, kernel: Any, constraints: Sequence[Any]) -> None:
    from cuda.tile import compilation

    convention = compilation.CallingConvention.cutile_python_v3()
    signature = compilation.KernelSignature(constraints, convention)
    # tileiras knows no `a` or `f` targets.
    arch = f"sm_{capability(context.arch)}"
    compilation.export_kernel(
        kernel, [signature], io.BytesIO(), gpu_code=arch, output_format="cubin"
    )


def _compile_launch(
    context: Context, stream: Any, grid: Any, kernel: Any, args: Any, /, **options: Any
) -> None:
    from skillcat_validators.backends.cutile_arguments import constraints

    _export(context, kernel, constraints(kernel, args))


def _first_that_compiles(
    context: Context,
    search_space: Sequence[Any],
    stream: Any,
    grid_fn: Any,
    kernel: Any,
    args_fn: Any,
    hints_fn: Any = None,
    **options: Any,
) -> Any:
    """Stands in for `exhaustive_search`."""
    import cuda.tile as ct
    from cuda.tile.tune import Measurement, TuningResult

    errors = []
    for config in search_space:
        candidate = kernel if isinstance(kernel, ct.kernel) else kernel(config)
        candidate = candidate.replace_hints(**(hints_fn(config) if hints_fn else {}))
        try:
            _compile_launch(context, stream, grid_fn(config), candidate, args_fn(config))
        except ct.TileError as error:
            errors.append(error)
        else:
            best = Measurement(config=config, mean_us=1.0, error_margin_us=0.0, num_samples=1)
            return TuningResult(best=best, successes=(best,), failures=())
    raise errors[0]


def _array_ranks(source: ast.FunctionDef) -> dict[str, int]:
    """The parameters that the kernel indexes, with the length of the index."""
    ranks: dict[str, int] = {}
    for node in ast.walk(source):
        match node:
            case ast.Call(func=ast.Attribute(attr=call), args=[ast.Name(id=array), *rest]) if (
                _ARRAY_ACCESS.fullmatch(call)
            ):
                named = [k.value for k in node.keywords if k.arg in ("index", "indices")]
                index = next(iter(rest + named), None)
                rank = len(index.elts) if isinstance(index, ast.Tuple) else 1
                ranks[array] = max(rank, ranks.get(array, 0))
            case ast.Subscript(
                value=ast.Attribute(value=ast.Name(id=array), attr="shape"),
                slice=ast.Constant(value=int(axis)),
            ):
                ranks[array] = max(axis + 1, ranks.get(array, 0))
    return ranks


BACKEND = CuTile()
