import subprocess
import sys

from tests.conformance import long_run
from tests.conformance.recording import ROOT


def test_the_command_plays_the_games_in_several_processes():
    command = [sys.executable, "-m", long_run.__name__, "--games", "210", "--processes", "2"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "210 games, 0 failed" in done.stdout


def test_a_failure_prints_its_seed_and_sets_the_exit_code():
    script = (
        "import multiprocessing\n"
        "from tests.conformance import checks, long_run\n"
        "multiprocessing.set_start_method('fork')\n"
        "checks.check_turn = None\n"
        "long_run.main('--game epidemic --first-seed 41 --games 1 --processes 1'.split())"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert "FAILED: --game epidemic --first-seed 41 --games 1" in done.stdout
    assert "1 games, 1 failed" in done.stdout
