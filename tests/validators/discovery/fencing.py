"""Skills made of fences, and what is found in them."""

from skillcat_validators.discovery import discover


def fence(label, code):
    return f"```{label}\n{code.strip()}\n```\n\n"


def triton(name, value="tl.load(x + i)", more=""):
    return (
        f"@triton.jit\ndef {name}(x, y, B: tl.constexpr):\n    i = tl.arange(0, B)\n"
        f"{more}    tl.store(y + i, {value})\n"
    )


def cuda(name, value="x[threadIdx.x]"):
    return f"__global__ void {name}(const float* x, float* y) {{\n  y[threadIdx.x] = {value};\n}}\n"


def found(folder, text, description="", **files):
    """A keyword such as `notes_md` is the file notes.md."""
    files = {"SKILL.md": text, **{".".join(k.rsplit("_", 1)): v for k, v in files.items()}}
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
    return discover(folder, list(files), description, []).examples


def whole(examples):
    return [each for each in examples if not each.settled]
