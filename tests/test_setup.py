import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["python3", "python3.11", "python3.14", "python"])
def test_setup_finds_python_by_any_usual_name(tmp_path, name):
    for folder in ("scripts", "bin", ".tools/bin"):
        (tmp_path / folder).mkdir(parents=True)
    script = shutil.copy(Path(__file__).parents[1] / "scripts/setup", tmp_path / "scripts")
    uv = tmp_path / ".tools/bin/uv"
    uv.write_text('#!/bin/sh\necho "$@"\n')
    uv.chmod(0o755)
    (tmp_path / "bin" / name).symlink_to(sys.executable)
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    arguments = subprocess.check_output(script, env={"PATH": str(tmp_path / "bin")}, text=True)
    assert arguments.split()[-2:] == ["--python", str(tmp_path / "bin" / name)]
