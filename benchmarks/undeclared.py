"""Checks our skills with their declarations and their functions' names removed. Needs a GPU.

python benchmarks/undeclared.py [--mutants 240] [--skip N] [--only PATTERN]

Every entry that kernels.yaml declares must be `verified` as the same workload. With --mutants it
checks those of mutants.py instead, and prints any that is verified although the judge catches it
once it is declared. Nothing is timed.
"""

import argparse
import os
import re
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from mutants import SECONDS, SKILLS, chosen

from skillcat_validators import binding
from skillcat_validators.backends import BACKENDS
from skillcat_validators.discovery import discover
from skillcat_validators.discovery.kernels_file import read_declarations
from skillcat_validators.execution import check as checking
from skillcat_validators.execution.baselines import Baselines
from skillcat_validators.execution.bench import Bench
from skillcat_validators.execution.gate import Gate
from skillcat_validators.execution.worker_process import WorkerConfig
from skillcat_validators.model.job import Limits
from skillcat_validators.model.status import FAULTS
from skillcat_validators.platforms.nvidia import PLATFORM
from skillcat_validators.platforms.nvidia.driver import find_gpu

WANTED = "wanted"


def anonymous(example, folder):
    """The example's file as a stranger's. Its entry is `wanted`, and other names say nothing."""
    file, entry = folder / example.snippet.file, example.entry.partition("<")[0]
    code = file.read_text(encoding="utf-8")
    found = binding.subjects(replace(example, declaration=None, kind="kernels"))
    names = {each.name: f"step_{place}" for place, each in enumerate(found) if each.name[0] != "_"}
    names[entry] = WANTED
    # Only where it is defined or called: a variable or a module may have the same name.
    called = rf"(?<![.\w])({'|'.join(map(re.escape, names))})\b(?=[(\[<,)]|\.\w+\()"
    (renamed := file.with_stem("anonymous")).write_text(
        re.sub(called, lambda name: names[name[1]], code), encoding="utf-8"
    )
    files = [path.relative_to(folder).as_posix() for path in renamed.parent.iterdir()]
    examples = discover(folder, files, "", []).examples
    return next(x for x in examples if x.snippet.file.endswith(renamed.name))


def sanitize_if_it_matters(check, sanitize=checking.Check._sanitize_functions):
    """Code that has failed already will not be `verified`, whatever a sanitizer says."""
    if not any(each.examination.failures for each in check._open):
        sanitize(check)


def undeclared(example, folder, bench):
    found = checking.check(replace(anonymous(example, folder), kind="kernels"), folder, bench)
    return found[0].entry


def declared_entries():
    for file in sorted(SKILLS.glob("*/kernels.yaml")):
        files = [x.relative_to(file.parent).as_posix() for x in file.parent.glob("examples/*.*")]
        examples = discover(file.parent, files, "", read_declarations(file)).examples
        for example in {x.entry: x for x in examples if x.declaration}.values():
            if all(BACKENDS[example.backend].toolchain().values()):
                yield file.parent, example


def original(skill, example, bench):
    with tempfile.TemporaryDirectory() as scratch:
        entry = undeclared(example, shutil.copytree(skill, Path(scratch, "skill")), bench)
    is_same = (entry["status"], entry["workload"]) == ("verified", example.workload)
    fate = "verified" if is_same else "missed"
    print(f"{fate:<9} {skill.name} {example.entry} | {described(entry)}", flush=True)
    return fate


def mutated(mutant, bench):
    with tempfile.TemporaryDirectory() as scratch:
        example = mutant.write(folder := Path(scratch, "skill"))
        entry = undeclared(example, folder, bench)
        fate = entry["status"]
        if fate == "verified":
            is_caught = checking.check(example, folder, bench)[0].entry["status"] in FAULTS
            fate = "FALSE PASS" if is_caught else "verified when declared too"
    print(f"{fate:<12} {mutant} | {described(entry)}", flush=True)
    return fate


def described(entry):
    options = entry["options"] or ""
    return f"{entry['status']} {entry['workload']} {options} {entry['dtype']}: {entry['reason']}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--mutants", type=int, default=0, metavar="COUNT")
    parser.add_argument("--only", default="", help="the entries or mutants that match this")
    parser.add_argument("--skip", type=int, default=0, help="leave out this many of the mutants")
    given = parser.parse_args()
    # A file's other entries have turns of their own.
    checking.subjects = lambda x: [each for each in binding.subjects(x) if each.name == WANTED]
    checking.Check._sanitize_functions = sanitize_if_it_matters
    gpu, cores = find_gpu(), len(os.sched_getaffinity(0))
    limits, gate = Limits(seconds=SECONDS) if given.mutants else Limits(), Gate(cores)
    setting = WorkerConfig(gpu.arch, "cuda", True, limits, PLATFORM.device_files(gpu))
    bench = Bench(setting, gate, None, Baselines("cuda", gate, 0))
    with ThreadPoolExecutor(cores) as pool:
        if given.mutants:
            mutants = [x for x in chosen(SKILLS, given.mutants, 0) if re.search(given.only, str(x))]
            fates = pool.map(lambda mutant: mutated(mutant, bench), mutants[given.skip :])
        else:
            entries = [
                x for x in declared_entries() if re.search(given.only, f"{x[0]} {x[1].entry}")
            ]
            fates = pool.map(lambda pair: original(*pair, bench), entries)
        print(f"\n{gpu.name}:", ", ".join(f"{n} {fate}" for fate, n in Counter(fates).items()))


if __name__ == "__main__":
    main()
