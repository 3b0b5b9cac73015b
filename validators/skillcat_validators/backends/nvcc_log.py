"""Tells an excerpt, a lack of the machine's and an error apart by what nvcc says."""

import re

from skillcat_validators.model.status import Stop
from skillcat_validators.platforms.nvidia.libraries import Library, cutlass_headers, library_of

UNCALLABLE = "It compiles, but cannot be called in the way given."

_UNDEFINED = re.compile(
    r"is undefined|must be a (?:class or )?namespace name|is not a template|incomplete type"
    r"|namespace \"std\" has no member|[Uu]ndefined reference|Unresolved extern"
)
_LOOSE = re.compile(
    r"no storage class or type specifier|expected a declaration|invalid preprocessing directive"
)
_REPEATED = re.compile(r"has already been (?:defined|declared)")
_OTHER_GPU = re.compile(
    r"requires \.target|not supported on \.target|not supported for this GPU architecture"
    r"|not_supported_before_SM"
)
# Names outside any namespace that PyTorch's headers bring, and those of what they include.
_FROM_HEADERS = re.compile(
    r"TORCH_|AT_|C10_|PY|Py|LOG|D?CHECK|CU|cu|__|k[A-Z]|Tensor|scalar_t|u?int|[A-Z]+_M[AI]|M_|assert"
)
_TORCH_LACKS = re.compile(
    r'"((?:torch|at|c10)(?:::\w+)*)" has no member (?:class )?"(\w+)"'
    r"|undefined reference to [`'](?:.* )??((?:torch|at|c10)(?:::\w+)*)::(\w+)"
)
# These two messages quote the skill's own text.
_REFUSAL = re.compile(r"(#error|static assertion failed).*")


class Log:
    """What a failed build printed."""

    def __init__(self, text: str) -> None:
        self.text = text
        # Only the messages: nvcc prints each one's source line below it, indented.
        self._messages = "\n".join(line for line in text.splitlines() if not line.startswith("  "))
        found = re.findall(r"^example[(:](\d+)[):\d ]*error[^:\n]*: (.*)", self._messages, re.M)
        # The line and the message of each error in the example's own text.
        self.errors = [(int(line), message) for line, message in found]
        self._undefined = re.findall(r'identifier "(\w+)" is undefined', self._messages)

    @property
    def undeclared_libraries(self) -> list[Library]:
        return list(dict.fromkeys(filter(None, map(library_of, self._undefined))))

    @property
    def wants_device_linking(self) -> bool:
        return "requires separate compilation mode" in self._messages

    @property
    def is_from_linker(self) -> bool:
        return bool(re.search("collect2|nvlink", self._messages))

    @property
    def is_in_borrowed_text(self) -> bool:
        return bool(re.search(r"^borrowed[(:]\d+[):\d ]*error", self._messages, re.M))

    @property
    def begins_in_example(self) -> bool:
        first = re.search(r"^(.*?)[(:]\d+[):\d ]*error", self._messages, re.M)
        return bool(first and first[1] == "example")

    @property
    def mentions_halves(self) -> bool:
        return bool(re.search(r"half|bfloat16", self.text))

    @property
    def is_beyond_headers(self) -> bool:
        """Whether it would fail in the same way with all of PyTorch's headers."""
        if self.is_from_linker or re.search(r"^ptxas|fatal error", self._messages, re.M):
            return True
        first = self.errors[0][1] if self.begins_in_example and self.errors else ""
        name = re.fullmatch(r'identifier "(\w+)" is undefined', first)
        return bool(name and not _FROM_HEADERS.match(name[1]))

    @property
    def may_depend_on_arch(self) -> bool:
        return not (_LOOSE.search(self._messages) or self.is_from_linker)

    @property
    def lines_at_fault(self) -> list[int]:
        """Those with an error, less the author's own refusals."""
        return [line for line, message in self.errors if not _REFUSAL.match(message)]

    def lack(self, arch: str) -> Stop | None:
        """What it says outright that the machine lacks."""
        messages, log = self._messages, self.text
        if re.search(r"fatal error: cut(?:lass|e)/", messages) and not cutlass_headers():
            return Stop("needs-package", "nvidia-cutlass is not installed.", log)
        if lacking := _TORCH_LACKS.search(messages):
            name = "::".join(filter(None, lacking.groups()))
            return Stop("needs-package", f"The installed PyTorch has no `{name}`.", log)
        if missing := re.search(r"fatal error: (\S+): No such file|cannot find (-l\w+)", messages):
            return Stop("needs-package", f"{missing[1] or missing[2]} is not installed.", log)
        # The example's own functions are C++, and are printed with their parameters.
        unlinked = re.findall(r"undefined reference to [`'](\w+)'", messages)
        if library := next(filter(None, map(library_of, unlinked)), None):
            return Stop("needs-package", f"{library.title} is not installed, or is too old.", log)
        if re.search(r"nvcc fatal *: Unsupported gpu architecture", messages):
            return Stop("needs-package", f"This release of nvcc cannot build for {arch}.", log)
        if re.search(r"nvcc fatal|unsupported GNU version|gcc: No such file", messages):
            return Stop("needs-package", "nvcc cannot build for this target on this machine.", log)
        if _OTHER_GPU.search(messages):
            return Stop("needs-hardware", f"It uses instructions that {arch} lacks.", log)
        if "requires PTX ISA" in messages:
            return Stop("needs-package", "It uses instructions that need a newer nvcc.", log)
        return None

    def verdict(self, is_fence: bool) -> Stop:
        """What is wrong, given that the machine is not the cause."""
        messages, log = self._messages, self.text
        if not self.errors and re.search(r"^harness\(|harness\.cuh\(\d+\): error", messages, re.M):
            return Stop("inconclusive", UNCALLABLE, log)
        if re.search(r"^host[(:]\d+[):\d ]*error", messages, re.M) and not self.errors:
            return Stop("inconclusive", "Its C++ and CUDA sources do not build together.", log)
        if _LOOSE.search(messages):
            return Stop("fragment", "An excerpt: it has statements outside any function.", log)
        if _UNDEFINED.search(messages):
            what = f"`{self._undefined[0]}`" if self._undefined else "a name that it uses"
            return Stop("fragment", f"An excerpt: {what} is not defined in it.", log)
        if is_fence and _REPEATED.search(messages):
            return Stop("fragment", "An excerpt: it shows several versions of one definition.", log)
        if "uses too much shared data" in messages:
            return Stop("compile-error", "It has more static shared memory than any GPU.", log)
        if not self.errors:
            return Stop("compile-error", "nvcc rejected it.", log)
        line, message = self.errors[0]
        message = _REFUSAL.sub(r"\1", message)
        return Stop("compile-error", f"Line {line}: {message}.", log)
