import subprocess

from skillcat_validators.execution.watchdog import Watched, _excess
from skillcat_validators.model.job import Limits


def test_deep_folders_hide_no_file_from_the_limit(tmp_path):
    watched, deepest = Watched(0, tmp_path, Limits(disk_bytes=2**24)), tmp_path
    assert _excess(watched, {}) is None
    try:
        for _ in range(1100):
            (deepest := deepest / "a").mkdir()
        (deepest / "big").write_bytes(b"x" * 2**25)
        assert _excess(watched, {})
    finally:
        # Python 3.11 cannot remove it either.
        subprocess.run(["rm", "-r", tmp_path / "a"], check=True)
