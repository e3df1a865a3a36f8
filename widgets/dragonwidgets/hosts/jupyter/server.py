"""The tavern's own Voilà server."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler

from dragonlib import DragonError
from dragonwidgets.hosts.pages import INDEX
from dragonwidgets.hosts.rooms.network import addresses
from dragonwidgets.teaching.course import current_course
from dragonwidgets.ui.cloud import cloud

from .access import Doorkeeper
from .course_files import PICTURES, CourseContents, PictureHandler
from .kernels import OwnPythonSpecs, PromptClient, SpareKernelManager
from .rendering import NotFoundHandler, PageHandler
from .rooms import RoomHandler, Rooms
from .settings import own_server_config, url_prefix

DEFAULT_PORT = 8866
PORTS_TO_TRY = 20
OPEN_FILES = 8192


def _config(base_url: str, visitors: int) -> Config:
    c = own_server_config()
    c.Voila.log_level = logging.ERROR
    c.Voila.config_file_paths = []  # a stray voila.json is meant for some other app
    c.NotebookNotary.db_file = ":memory:"  # pages show fresh outputs, so trust in stored ones is not needed
    c.Voila.root_dir = str(current_course().folder)
    c.Voila.base_url = base_url
    c.VoilaConfiguration.file_allowlist = [PICTURES]
    c.VoilaConfiguration.show_tracebacks = True  # our template shows only the cause, and only in a lesson
    c.VoilaConfiguration.multi_kernel_manager_class = SpareKernelManager
    c.VoilaConfiguration.kernel_spec_manager_class = OwnPythonSpecs
    c.AsyncKernelManager.client_factory = PromptClient
    c.SpareKernelManager.spares = visitors
    # For a page whose shutdown request never came. A kernel whose page is still connected is never culled.
    c.SpareKernelManager.cull_idle_timeout = 120
    c.SpareKernelManager.cull_interval = 20
    # A restarted kernel would have no widgets. Let it go, and the page will offer to reload.
    c.KernelRestarter.restart_limit = 0
    if os.name == "posix":
        c.KernelManager.transport = "ipc"  # kernels that start together can race for a TCP port
    return c


def _listen(port: int, share: bool) -> list[socket.socket]:
    """Listen on `port`, or on the next one that is free."""
    for candidate in range(port, min(port + PORTS_TO_TRY, 65536)):
        try:
            return bind_sockets(candidate, "0.0.0.0" if share else "127.0.0.1")
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise DragonError(f"Cannot listen on port {candidate}: {error.strerror}.") from None
    raise DragonError(f"Port {port} is busy or forbidden, and so are those after it. Try another --port.")


def _allow_many_files() -> None:
    """Each kernel takes some twenty descriptors, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _kernel_folder() -> tempfile.TemporaryDirectory[str]:
    """A socket's path may have about 100 characters, and macOS's temporary folder uses half of them."""
    too_deep = os.name == "posix" and len(tempfile.gettempdir()) > 30
    return tempfile.TemporaryDirectory(
        prefix="tavern-", dir="/tmp" if too_deep else None, ignore_cleanup_errors=True
    )


def _web_app(voila: Voila, share: bool, rooms: Rooms) -> Doorkeeper:
    settings: dict[str, Any] = voila.init_settings()
    # There is no token, so the Host header is checked, against DNS rebinding.
    settings["allow_remote_access"] = share
    settings["log_function"] = lambda handler: None  # errors are logged where they are raised
    # Tornado warns that Jupyter's ping timeout is too long, but a shorter one hangs up on live pages.
    logging.getLogger("tornado.general").addFilter(lambda record: "ping_timeout" not in str(record.msg))
    settings["default_handler_class"] = NotFoundHandler
    settings["default_handler_args"] = configured = {"voila_configuration": voila.voila_configuration}
    index = {"url": f"{voila.base_url}voila/render/{INDEX}", "permanent": False}
    roots = ["/", voila.base_url.rstrip("/") + "(?:/|/voila/?|/voila/tree.*|/voila/render/?)?"]
    ours = {TornadoVoilaHandler: PageHandler, AllowListFileHandler: PictureHandler}
    routes: list[Any] = [(root, RedirectHandler, index) for root in roots] + [
        (pattern, ours.get(handler, handler), *options)
        for pattern, handler, *options in voila.init_handlers()
        if handler is not VoilaContentsHandler
    ]

    def application(*more_routes: Any, teachers: bool, **more: Any) -> Application:
        contents = CourseContents(parent=voila, teachers=teachers)
        own: dict[str, Any] = {"contents_manager": contents, "page_cache": {}}
        return Application([*routes, *more_routes], **settings | own | more)

    opener = (f"{voila.base_url}rooms/(table|class)/(.*)", RoomHandler, configured)
    hosts = application(teachers=True) if cloud() else application(opener, teachers=True, rooms=rooms)
    return Doorkeeper(hosts, application(teachers=False), voila.kernel_manager)


async def _say_when_ready(kernels: SpareKernelManager) -> None:
    await kernels.pool_full.wait()
    print(f"Ready for {kernels.spares} visitors at once.", flush=True)


async def _serve(voila: Voila, port: int, open_browser: bool, share: bool) -> None:
    closing, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(closing.set))

    sockets = _listen(port, share)
    rooms = Rooms(port=None if port else 0)
    server = HTTPServer(_web_app(voila, share, rooms))
    server.add_sockets(sockets)
    kernels: SpareKernelManager = voila.kernel_manager
    tasks = [asyncio.create_task(kernels.keep_spares())]
    if kernels.spares > 2:
        tasks.append(asyncio.create_task(_say_when_ready(kernels)))

    bound = sockets[0].getsockname()[1]
    if port not in (0, bound):
        print(f"Port {port} is not free, so this is port {bound}.")
    url = f"http://127.0.0.1:{bound}{voila.base_url}"
    print(f"The tavern is open at {url}")
    if share:
        for address in addresses():
            print(f"Others can use http://{address.ip}:{bound}{voila.base_url} (on {address.interface})")
        print("The teachers' pages open only on this computer, at the first address.")
    print("Press Ctrl+C to close it.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    try:
        async with rooms:
            await closing.wait()
    finally:
        server.stop()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await kernels.shutdown_all(now=True)


def serve(*, port: int | None, open_browser: bool, base_url: str, share: bool, visitors: int) -> None:
    """Serve the current course as apps until interrupted, and leave no kernel behind."""
    voila = Voila(config=_config(url_prefix(base_url), visitors))
    voila.initialize([])
    _allow_many_files()
    gc.freeze()  # or each full collection, as a class arrives, would walk all of Jupyter's imports
    with _kernel_folder() as voila.connection_dir:
        asyncio.run(_serve(voila, DEFAULT_PORT if port is None else port, open_browser, share))
