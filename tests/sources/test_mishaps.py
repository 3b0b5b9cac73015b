"""Being killed, interrupted, run twice at once, or unable to write."""

import itertools
import json
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from benching import needs_sandbox
from forking import run_until
from harness import write_skill

COMMAND = [sys.executable, "-m", "skillcat"]


@pytest.fixture(params=["add", "sync", "record"])
def command(request, pair):
    """Arguments that will change the catalog."""
    write_skill(pair.upstream / "a")
    pair.commit()
    if request.param == "add":
        return ["add", pair.url]
    pair.run("add", pair.url)
    if request.param == "sync":
        write_skill(pair.upstream / "a", "Changed.")
        pair.commit()
        return ["sync", "--update"]
    run = {"schema": 1, "skill": "acme/a", "digest": pair.listing("acme/a")["digest"]}
    run |= {"date": "2020-01-01", "gpu": "Test GPU", "status": "no-kernels", "examples": []}
    (pair.root / "run.json").write_text(json.dumps(run))
    return ["record", "run.json"]


def copy_of(pair, name):
    return replace(pair, root=shutil.copytree(pair.root, pair.root.with_name(name)))


def outcome_of(pair, command):
    done = copy_of(pair, "done")
    assert run_until(0, *command, cwd=done.root) == 0
    return done.records()


def test_killed_at_any_point_every_record_is_whole_and_the_next_run_completes(pair, command):
    before, after = pair.records(), outcome_of(pair, command)
    assert before != after
    for point in itertools.count(1):
        copy = copy_of(pair, f"at-{point}")
        if run_until(point, *command, cwd=copy.root) is not None:
            break
        left = {file: text for file, text in copy.records().items() if file.suffix != ".partial"}
        assert before.keys() <= left.keys()
        assert all(text in (before.get(file), after[file]) for file, text in left.items())
        assert run_until(0, *command, cwd=copy.root) == 0
        assert copy.records() == after
        assert (copy.root / ".cache/skills/acme/a/SKILL.md").is_file()
    assert point > 3


def test_two_at_once_do_the_work_once(pair, command):
    after = outcome_of(pair, command)
    with ThreadPoolExecutor() as pool:
        statuses = [*pool.map(lambda _: run_until(0, *command, cwd=pair.root), range(3))]
    assert (statuses, pair.records()) == ([0, 0, 0], after)


def test_a_lock_that_a_killed_git_left_stops_nothing(pair):
    write_skill(pair.upstream / "a")
    pair.commit()
    pair.run("add", pair.url)
    [copy] = (pair.root / ".cache/git").iterdir()
    (copy / "skillcat-whole").rename(copy / "shallow.lock")
    write_skill(pair.upstream / "a", "Changed.")
    pair.commit()
    assert "changed SKILL.md" in pair.run("sync", "--update")


def test_ctrl_c_ends_a_fetch_at_once_with_a_message(pair):
    write_skill(pair.upstream / "a")
    pair.commit()
    pair.run("add", pair.url)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        url, file = f"git://127.0.0.1:{silent.getsockname()[1]}/acme/a", pair.file("acme/a")
        file.write_text(file.read_text().replace(pair.url, url))
        before = pair.records()
        process = subprocess.Popen(
            [*COMMAND, "sync", "--update"],
            cwd=pair.root,
            stderr=subprocess.PIPE,
            text=True,
        )
        with silent.accept()[0] as connection:
            process.send_signal(signal.SIGINT)
            said = process.communicate()[1]
            # It ends only when git does.
            connection.makefile("rb").read()
    assert (process.returncode, pair.records()) == (130, before)
    assert said.startswith("Interrupted.")


@needs_sandbox
@pytest.mark.parametrize("trouble", ["No space left", "Read-only"])
def test_a_disk_that_takes_nothing_gives_a_message_and_loses_nothing(pair, command, trouble):
    (records := pair.root / "catalog").mkdir(exist_ok=True)
    before, run = pair.records(), shlex.join([*COMMAND, *command])
    if trouble == "Read-only":
        mount, script = ["--ro-bind", records, records], run
    else:
        shutil.copytree(records, pair.root / "saved")
        mount = ["--size", "65536", "--tmpfs", records]
        script = (
            f"cp -r saved/. catalog; cat /dev/zero >catalog/fill 2>/dev/null; {run}; status=$?; "
            "rm -r catalog/fill saved; cp -r catalog saved; exit $status"
        )
    result = subprocess.run(
        ["bwrap", "--dev-bind", "/", "/", *mount, "sh", "-c", script],
        cwd=pair.root,
        capture_output=True,
        text=True,
    )
    if trouble != "Read-only":
        shutil.rmtree(records)
        (pair.root / "saved").rename(records)
    assert (result.returncode, pair.records()) == (1, before)
    assert result.stderr.startswith("error: catalog/") and trouble in result.stderr
    pair.run(*command)
    assert pair.valid_ids() == ["acme/a"]
