"""Kernels that are started before their visitors come.

Voilà's own preheating keeps a pool for each notebook, and runs the notebook in advance. A spare here has
only made its imports, so it can serve whichever page is asked for, and deals a fresh game.
"""

import asyncio
import os
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from queue import Empty
from typing import Any, cast

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager
from jupyter_server.utils import ApiPath
from tornado.web import HTTPError
from traitlets import Integer, Type, default

from dragonwidgets.hosts import spare

APP_KERNEL = Path(__file__).with_name("app_kernel.py")
WARM_UP = f"__import__('importlib').import_module('{spare.__name__}').warm_up()"
ASSIGN = f"__import__('importlib').import_module('{spare.__name__}').assign({{!r}}, {{!r}})"
QUIET_SECONDS = 2.0
START_SECONDS = 180.0
ASSIGN_SECONDS = 10.0
MAX_KERNELS = 130


class OwnPythonSpecs(KernelSpecManager):
    """Offers only the Python that runs the server: a user's own "python3" may not have the tavern."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [sys.executable, "-P", str(APP_KERNEL), "-f", "{connection_file}"]
        return spec


class ShellChannel(AsyncZMQSocketChannel):
    def send(self, msg: dict[str, Any]) -> None:
        """ZeroMQ is edge-triggered, so a send for an `Output` widget can hide a reply that has just come."""
        super().send(msg)
        if self.socket:
            self.socket.events  # noqa: B018 (reading it wakes whoever waits for that reply)


class PromptClient(AsyncKernelClient):
    shell_channel_class = Type(ShellChannel)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Ready as soon as the kernel is heard. The stock client then listens to silence for 0.2 s."""
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.iopub_channel.get_msg(timeout=0.5)
                    return
        raise RuntimeError("The kernel died as it started")


class SpareKernelManager(AsyncMappingKernelManager):
    spares = Integer(0, help="How many kernels to keep ready.").tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._ready: list[str] = []
        self._stopping: set[str] = set()
        self._cold_starts = 0
        self._taken = asyncio.Event()
        self._last_arrival = -QUIET_SECONDS
        self.pool_full = asyncio.Event()
        self.folders: dict[str, str] = {}
        """By kernel, the folder of the page that it runs."""

    async def keep_spares(self) -> None:
        """Runs as long as the server does. It starts one at a time, and never while people are arriving."""
        while True:
            while len(self._ready) < self.spares:
                if (wait := self._last_arrival + QUIET_SECONDS - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                else:
                    await self._add_spare()
            self.pool_full.set()
            self._taken.clear()
            await self._taken.wait()

    async def _add_spare(self) -> None:
        try:
            kernel_id = await super().start_kernel()
            await self._run(kernel_id, WARM_UP, START_SECONDS)
        except (OSError, TimeoutError) as error:
            self.log.error("A spare kernel did not start: %r", error)
            await asyncio.sleep(QUIET_SECONDS)
        else:
            self._ready.append(kernel_id)

    async def _run(self, kernel_id: str, code: str, seconds: float) -> None:
        client = self.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            await client.execute(code, silent=True, reply=True, timeout=seconds)
        finally:
            client.shell_channel.stop()

    async def start_kernel(self, *, path: str, env: dict[str, str], **options: Any) -> str:  # type: ignore[override]
        kernel_id = await self._for_a_visitor(path, env, options)
        self.folders[kernel_id] = path
        return kernel_id

    async def _for_a_visitor(self, path: str, env: dict[str, str], options: dict[str, Any]) -> str:
        """A spare, if there is one that answers."""
        self._last_arrival = time.monotonic()
        self._taken.set()
        while self._ready:
            kernel_id = self._ready.pop(0)
            if kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive()):
                kernel = cast(ServerKernelManager, self.get_kernel(kernel_id))
                kernel.last_activity = datetime.now(UTC)  # or it may be culled as idle
                request = {str(name): value for name, value in env.items() if os.environ.get(name) != value}
                assign = ASSIGN.format(self.cwd_for_path(path), request)  # type: ignore[no-untyped-call]
                with suppress(TimeoutError):
                    await self._run(kernel_id, assign, ASSIGN_SECONDS)
                    return kernel_id
                await self.shutdown_kernel(kernel_id, now=True)
        if len(self) + self._cold_starts >= MAX_KERNELS:
            raise HTTPError(503, "The tavern is full")
        self._cold_starts += 1
        try:
            return await super().start_kernel(path=ApiPath(path), env=env, **options)
        finally:
            self._cold_starts -= 1

    async def shutdown_kernel(self, kernel_id: str, now: bool = False, restart: bool = False) -> None:  # type: ignore[override]
        """A page may ask twice, or after its kernel has gone."""
        if kernel_id in self and kernel_id not in self._stopping:
            self._stopping.add(kernel_id)
            try:
                await super().shutdown_kernel(kernel_id, now=now, restart=restart)  # type: ignore[no-untyped-call]
            finally:
                self._stopping.remove(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        """A page that disconnects during the shutdown starts a message buffer, with four sockets to close."""
        if kernel_id in self:
            self.stop_buffering(kernel_id)  # type: ignore[no-untyped-call]
        self.folders.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self and kernel_id not in self._ready:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
