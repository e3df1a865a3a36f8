"""Running a student's cells with nbgrader, within limits of time and memory."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from logging import Logger, NullHandler
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any, NamedTuple

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from nbgrader.preprocessors import Execute
from nbgrader.utils import determine_grade

from .clean_copy import new_cell
from .code import definitions, written
from .sets import is_check

SPARE_CELLS = 3
"""A notebook has the time of each check, and of this many cells more."""
LONGEST_MESSAGE = 600
PREAMBLE = """\
import os as _os, sys as _sys
exit = quit = _sys.exit  # IPython's own would end the kernel a moment later, in another cell
_sys.stdout = _sys.stderr = open(_os.devnull, "w", encoding="utf-8", errors="replace")
"""
_SILENT = Logger(__name__)
_SILENT.addHandler(NullHandler())


class Limits(NamedTuple):
    seconds: float = 30
    """For one cell."""
    megabytes: int = 2_000


LIMITS = Limits()


@dataclass
class Outcome:
    """What came of one cell."""

    score: float = 0
    error: str = ""
    stopped: bool = False
    """Whether `error` is a limit or a crash. Otherwise it may quote the code that was run."""
    seconds: float = 0


class _Execute(Execute):  # type: ignore[misc]
    def output(self, outs: Any, msg: Any, display_id: Any, cell_index: int) -> Any:
        """Keep only a check's value, which is its part marks. Its error comes with the kernel's reply."""
        wanted = msg["msg_type"] == "execute_result" and is_check(self.nb.cells[cell_index])
        return super().output(outs, msg, None, cell_index) if wanted else None


def _message(error: NotebookNode) -> str:
    if error.ename == "StdinNotImplementedError":
        return "The code calls input(), and nobody is there to type."
    if error.ename == "SystemExit":
        return "The code calls exit()."
    text = error.evalue if error.ename == "NotYet" else f"{error.ename}: {error.evalue}".removesuffix(": ")
    return str(text[:LONGEST_MESSAGE].encode(errors="replace").decode())


class Kernel:
    """A Python of its own for one notebook, which is ended when a cell passes a limit."""

    def __init__(self, client: Any, limits: Limits, cancelled: Event) -> None:
        self.client, self.limits, self.cancelled = client, limits, cancelled
        self.process = psutil.Process(client.km.provisioner.pid)
        self.cause = "The code crashed Python, or ended it."

    def _watch(self, done: Event) -> None:
        seconds, megabytes = self.limits
        deadline = time.monotonic() + seconds
        while not done.wait(0.05):
            with suppress(psutil.Error):
                family = [self.process, *self.process.children(recursive=True)]
                if time.monotonic() > deadline or self.cancelled.is_set():
                    self.cause = f"The code took too long, and was stopped after {seconds:.0f} seconds."
                elif sum(each.memory_info().rss for each in family) > megabytes * 10**6:
                    self.cause = f"The code used over {megabytes:,} MB of memory, and was stopped."
                else:
                    continue
                for each in family:
                    each.kill()

    def run(self, cell: NotebookNode) -> Outcome:
        done, start = Event(), time.monotonic()
        watcher = Thread(target=self._watch, args=[done], daemon=True)
        watcher.start()
        self.client.nb.cells = [cell := deepcopy(cell)]
        try:
            self.client.execute_cell(cell, 0, store_history=False)
        except DeadKernelError:
            return Outcome(error=self.cause, stopped=True)
        finally:
            done.set()
            watcher.join()
        if errors := [output for output in cell.outputs if output.output_type == "error"]:
            return Outcome(error=_message(errors[-1]))
        score = determine_grade(cell)[0] if is_check(cell) else 0
        return Outcome(score or 0, seconds=time.monotonic() - start)


@contextmanager
def _kernel(files: Path | None, limits: Limits, cancelled: Event) -> Iterator[Kernel]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        (folder := Path(scratch, "homework")).mkdir()
        if files:
            keys = shutil.ignore_patterns("*.ipynb", ".*")
            shutil.copytree(files, folder, ignore=keys, dirs_exist_ok=True)
        client = _Execute(timeout=None, iopub_timeout=10**6, shutdown_kernel="immediate", log=_SILENT)
        client.nb = new_notebook()  # type: ignore[no-untyped-call]
        this_python = KernelSpecManager(kernel_dirs=[])  # a user's own "python3" may not have the tavern
        client.km = AsyncKernelManager(kernel_spec_manager=this_python, log=_SILENT)
        client.reset_execution_trackers()
        env = os.environ | {"IPYTHONDIR": scratch, "OPENBLAS_NUM_THREADS": "1"}
        silent = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
        with client.setup_kernel(cleanup_kc=True, cwd=str(folder), env=env, **silent):
            kernel = Kernel(client, limits, cancelled)
            kernel.run(new_cell(PREAMBLE))
            yield kernel


def run(
    cells: Sequence[NotebookNode],
    files: Path | None,
    limits: Limits,
    cancelled: Event,
    stopped: dict[int, Outcome] | None = None,
) -> dict[int, Outcome]:
    """The outcome of each code cell up to the last check, in a folder with a copy of the set's `files`.

    After a cell is stopped, a new kernel carries on, and takes only that cell's definitions. `stopped` are
    the cells that an earlier run stopped.
    """
    checks = [place for place, cell in enumerate(cells) if is_check(cell)]
    code = [place for place in range(max(checks, default=-1) + 1) if cells[place].cell_type == "code"]
    outcomes, dropped = dict(stopped or {}), set()
    allowed = limits.seconds * (len(checks) + SPARE_CELLS)
    spent = 0.0
    while set(code) - set(outcomes) and spent < allowed and not cancelled.is_set():
        with _kernel(files, limits, cancelled) as kernel:
            for place in code:
                cell, before = cells[place], outcomes.get(place)
                if spent >= allowed or place in dropped or (before and place in checks):
                    continue
                if before and before.stopped:
                    cell = new_cell(written(definitions(cell.source)))
                start = time.monotonic()
                outcome = kernel.run(cell)
                spent += time.monotonic() - start
                if before and before.stopped:
                    dropped |= {place} if outcome.stopped else set()
                else:
                    outcomes[place] = outcome
                if outcome.stopped:
                    break
    late = Outcome(error=f"The notebook had used up its {allowed:.0f} seconds before this.", stopped=True)
    return {place: outcomes.get(place, late) for place in code}
