"""The kernel behind an app: IPython's own, less what only an editor needs. It is run by its path."""

import sys

from ipykernel.kernelapp import IPKernelApp

if __name__ == "__main__":
    # Loading a debugger would take a fifth of a kernel's starting time and a sixth of its memory.
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    # A history file is of no use to an app, and thirty kernels would queue for its lock.
    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False"])
