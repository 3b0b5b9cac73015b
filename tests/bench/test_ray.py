"""`bench --ray` on a real cluster, with the CPU standing in for each node's GPU."""

import json
import socket

import pytest

from benching import (
    add_skill,
    descendants,
    filed_runs,
    needs,
    needs_sandbox,
    pretend_gpus,
    wait_until,
    witnesses,
)
from harness import catalog, write_skill
from ray_cluster import ADDRESS, isolated_cluster, kill_tree

pytestmark = [needs_sandbox, needs("ray"), needs("triton"), needs("torch")]


@pytest.fixture(scope="module")
def cluster():
    with isolated_cluster() as started:
        started.add_node("T1", pretend_gpus("Model One"))
        yield started


def start_bench(cluster, root, *args):
    command = ("-m", "skillcat", "bench", "--ray", ADDRESS, "--format=json", *args)
    return cluster.start(*command, cwd=root)


def finish(process):
    """Its exit status, runs and messages."""
    printed, messages = process.communicate(timeout=300)
    assert "Traceback" not in messages, messages
    return process.poll(), json.loads(printed)["runs"], messages


def test_killing_a_node_in_mid_job_ends_with_every_result_recorded_once(cluster, root):
    doomed = cluster.add_node("T1", pretend_gpus("Model One"))
    add_skill(root, "one", witnesses(1, seconds=2))
    add_skill(root, "two", witnesses(1, seconds=2) | {"other.txt": ""})
    bench = start_bench(cluster, root, "--accelerator", "T1")
    wait_until(lambda: descendants(doomed, "worker") or bench.poll() is not None)
    assert bench.poll() is None, bench.communicate()
    kill_tree(doomed)

    status, runs, messages = finish(bench)
    assert status == 0, messages
    assert filed_runs(root) == runs
    assert [(run["skill"], run["gpu"], run["sandbox"]) for run in runs] == [
        ("team/one", "Model One", "bubblewrap"),
        ("team/two", "Model One", "bubblewrap"),
    ]
    assert [entry["status"] for run in runs for entry in run["examples"]] == ["ran", "ran"]


def test_each_model_gets_a_run_though_two_share_a_type(cluster, root):
    add_skill(root, "one", witnesses(2))
    others = [
        cluster.add_node("T1", pretend_gpus("Model One PCIe")),
        cluster.add_node("T2", pretend_gpus("Model Two")),
    ]
    status, runs, messages = finish(start_bench(cluster, root))
    assert (status, "left out" in messages) == (0, False), messages
    assert [run["gpu"] for run in runs] == ["Model One", "Model One PCIe", "Model Two"]
    assert [entry["status"] for run in runs for entry in run["examples"]] == ["ran"] * 6
    assert sorted(filed_runs(root), key=lambda run: run["gpu"]) == runs

    # Ray takes seconds to notice a death, so this node is still asked.
    kill_tree(others[0])
    status, runs, messages = finish(start_bench(cluster, root, "--accelerator", "T1"))
    assert (status, [run["gpu"] for run in runs]) == (0, ["Model One"]), messages
    kill_tree(others[1])


def test_a_node_with_another_toolchain_than_most_of_its_model_is_left_out(cluster, root, tmp_path):
    add_skill(root, "one", witnesses(1))
    (package := tmp_path / "packages/torch-0.1.dist-info").mkdir(parents=True)
    (package / "METADATA").write_text("Name: torch\nVersion: 0.1\n")
    usual = pretend_gpus("Four")
    odd = usual | {"PYTHONPATH": f"{package.parent}:{usual['PYTHONPATH']}"}
    nodes = [cluster.add_node("T4", environment) for environment in (odd, usual, usual)]
    status, [run], messages = finish(start_bench(cluster, root, "--accelerator", "T4"))
    for each in nodes:
        kill_tree(each)
    assert (status, run["examples"][0]["status"]) == (0, "ran"), messages
    assert messages.count("is left out") == 1
    assert (
        "differs from the other nodes with its model of GPU: "
        f"torch 0.1, not {run['toolchain']['torch']}." in messages
    )


def test_a_models_last_node_is_replaced_only_by_one_of_that_model(cluster, root):
    doomed = cluster.add_node("T5", pretend_gpus("Five"))
    add_skill(root, "one", witnesses(1, seconds=2))
    bench = start_bench(cluster, root, "--accelerator", "T5")
    wait_until(lambda: descendants(doomed, "worker") or bench.poll() is not None)
    assert bench.poll() is None, bench.communicate()
    kill_tree(doomed)
    late = [cluster.add_node("T5", pretend_gpus(model)) for model in ("Five PCIe", "Five")]
    status, [run], messages = finish(bench)
    for each in late:
        kill_tree(each)
    assert (status, run["gpu"], run["examples"][0]["status"]) == (0, "Five", "ran"), messages
    assert "left out" not in messages


HOLD_A_GPU = f"""
import pathlib, signal, ray
from ray.util.placement_group import placement_group
ray.init("{ADDRESS}")
ray.get(placement_group([{{"GPU": 1, "accelerator_type:T6": 1}}]).ready())
pathlib.Path("held").touch()
signal.pause()
"""


def test_a_node_that_others_keep_busy_does_not_hold_up_the_pass(cluster, root):
    add_skill(root, "one", witnesses(1))
    busy = cluster.add_node("T6", pretend_gpus("Six"))
    holder = cluster.start("-c", HOLD_A_GPU, cwd=root)
    wait_until((root / "held").exists)
    types = ("--accelerator", "T1", "--accelerator", "T6")
    status, runs, messages = finish(start_bench(cluster, root, *types, "--timeout=10"))
    holder.kill()
    kill_tree(busy)
    assert (status, [run["gpu"] for run in runs]) == (1, ["Model One"]), messages
    assert "It had no free GPU within --timeout." in messages
    assert "No node is left for accelerator T6." in messages


def test_a_skills_time_limit_holds_across_tasks(cluster, root):
    add_skill(root, "one", witnesses(2, seconds=0.8))
    bench = start_bench(cluster, root, "--accelerator", "T1", "--skill-limit=1")
    status, [run], messages = finish(bench)
    assert (status, [x["status"] for x in run["examples"]]) == (0, ["ran", "not-run"]), messages


def test_compiling_only_makes_one_run(cluster, root):
    add_skill(root, "one", {"note.txt": ""})
    status, runs, messages = finish(start_bench(cluster, root, "--compile-only"))
    assert (status, [run["gpu"] for run in runs]) == (0, [None]), messages


def test_an_unknown_accelerator_is_wrong_usage(cluster, root):
    status, _, messages = finish(start_bench(cluster, root, "--accelerator", "T9"))
    assert (status, "no accelerator T9. It has T1" in messages) == (2, True)


def test_a_node_whose_gpu_is_only_claimed_records_nothing(cluster, root):
    add_skill(root, "one", witnesses(1))
    cluster.add_node("T3", {"CUDA_VISIBLE_DEVICES": "99"})
    status, runs, messages = finish(start_bench(cluster, root, "--accelerator", "T3"))
    assert (status, runs, filed_runs(root)) == (1, [], [])
    assert "no NVIDIA GPU was found" in messages


@pytest.mark.parametrize(
    "address", ["", "head", "http://127.0.0.1:8265", "127.0.0.1:port", "local"]
)
def test_what_is_no_address_is_wrong_usage(tmp_path, address):
    result = catalog("bench", write_skill(tmp_path / "one"), "--ray", address)
    assert (result.returncode, "is not a cluster's address" in result.stderr) == (2, True)


def test_a_cluster_that_does_not_answer_is_named(tmp_path):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{bound.getsockname()[1]}"
        result = catalog("bench", write_skill(tmp_path / "one"), "--ray", address)
    assert (result.returncode, f"{address} cannot be used" in result.stderr) == (1, True)
