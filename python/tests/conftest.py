import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

os.environ["MPLBACKEND"] = "Agg"


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def program():
    """The command that the wheel installs."""
    return Path(sysconfig.get_path("scripts")) / "tirada"


@pytest.fixture
def command(program):
    return lambda *words: json.loads(subprocess.check_output([program, *words, "--json"]))
