"""Building the project, and running its servers as a user would."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

CHECKOUT = Path(__file__).resolve().parents[2]
COMMAND = shutil.which("dragon-tavern", path=sysconfig.get_path("scripts"))
ADDRESS = r"http://127\.0\.0\.1:[1-9]\d*/\S*"


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def pip(*arguments):
    done = subprocess.run([sys.executable, "-m", "pip", *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(source, folder):
    """Build a wheel of `source` and install it alone in `folder`. Gives its command and its environment."""
    pip("install", "--no-deps", "--no-build-isolation", "--no-index", "--target", folder, source)
    command = shutil.which("dragon-tavern", path=os.pathsep.join(str(folder / d) for d in ("bin", "Scripts")))
    return command, {"PYTHONPATH": str(folder)}


class Server:
    """A server process, started in an empty folder with none of the user's Jupyter settings."""

    def __init__(self, *command, env=None):
        self._home = tempfile.TemporaryDirectory(prefix="server-", ignore_cleanup_errors=True)
        self.folder = home = Path(self._home.name)
        private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        env = os.environ | {name: str(home / name.lower()) for name in private} | (env or {})
        self._log = home / "server.log"
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                list(map(str, command)), cwd=home, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        try:
            self.url = self.wait_for(ADDRESS)
        except BaseException:
            self.stop()
            raise

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, pattern, seconds=120):
        """The first text in the server's output that matches."""
        wait_until(lambda: re.search(pattern, self.log) or self.process.poll() is not None, seconds)
        found = re.search(pattern, self.log)
        assert found, self.log
        return found[0]

    def page(self, path):
        return f"{self.url}voila/render/{path}"

    def kernels(self):
        """The live kernel processes, by kernel id."""
        found = {}
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if name := re.search(r"kernel-([\w-]+)\.json", " ".join(child.cmdline())):
                    found[name[1]] = child
        return found

    def listening(self):
        """The address of each socket on which it listens."""
        sockets = self.process.net_connections()
        return sorted(each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN)

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(30)
            except psutil.TimeoutExpired:
                self.process.kill()
                raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._home.cleanup()
