"""The kernel behind an app: IPython's own, less what only an editor needs. It is run by its path."""

import sys
from typing import Any

from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp


class AppKernel(IPythonKernel):
    def _publish_status(self, status: str, *more: Any, **named: Any) -> None:
        """Word that a click has made the kernel busy would only hold up the answer."""
        request = self.get_parent("shell")  # type: ignore[no-untyped-call]
        if (status, request.get("msg_type")) != ("busy", "comm_msg"):
            super()._publish_status(status, *more, **named)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    # Loading a debugger would take a fifth of a kernel's starting time and a sixth of its memory.
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    # A history file is of no use to an app, and thirty kernels would queue for its lock.
    IPKernelApp.launch_instance([*sys.argv[1:], "--HistoryManager.enabled=False"], kernel_class=AppKernel)
