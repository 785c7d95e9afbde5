"""Runs a program as its user would, except that its window closes after one frame."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def run_program(script, *arguments, folder):
    """Fails if it does. Returns what it logged."""
    ran = subprocess.run(
        [sys.executable, script, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "ARCADE_TEST": "1"},  # `arcade.run` draws once
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stderr
