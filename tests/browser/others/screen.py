import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.services.servers import Process, wait_until


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"This test needs {', '.join(missing)}. .ci/run names the Debian packages.")


class Screen:
    def __init__(self, number, home):
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": f":{number}"}

    def press(self, *keys, gap_ms=0):
        """As a keyboard does, so that the browser sees each key before the page can."""
        command = ["xdotool", "key", "--delay", str(gap_ms), *keys]
        subprocess.run(command, env=self.env, check=True)

    def drag(self, start, end):
        halfway = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        first, *moves = (f"mousemove {x} {y} sleep 0.3" for x, y in (start, halfway, end))
        script = f"{first} mousedown 1 {' '.join(moves)} mouseup 1"
        subprocess.run(["xdotool", *script.split()], env=self.env, check=True)

    def has_window_manager(self):
        probe = subprocess.run(["xdotool", "get_num_desktops"], env=self.env, capture_output=True)
        return probe.returncode == 0


@contextmanager
def virtual_screen(folder):
    """With a window manager, since without one no window has the focus or can go full screen."""
    require("Xvfb", "openbox", "xdotool")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with Process(command, folder / "xvfb.log", pass_fds=[writer]), os.fdopen(reader) as chosen:
        os.close(writer)
        screen = Screen(chosen.readline().strip(), folder)
        with Process(["openbox"], folder / "openbox.log", env=screen.env):
            wait_until(screen.has_window_manager, "openbox")
            yield screen
