"""Who may do what at the apps' server.

The host is whoever sits at the computer that runs it, and everyone else is a guest. Each has an application
of their own, and the guests' has no teachers' pages and no rooms, so no spelling of an address can reach one.
"""

import re
from urllib.parse import unquote

from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router
from tornado.web import Application

from dragonwidgets.hosts.rooms.network import LOOPBACK

from .kernels import SpareKernelManager
from .rendering import NotFoundHandler

_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_FROM_A_PROXY = re.compile(r"forwarded|via|.*-(forwarded|real-ip|client-ip|connecting-ip).*", re.IGNORECASE)


def is_hosts(request: HTTPServerRequest) -> bool:
    """From this computer, to this computer's own name, and not passed on for somebody else."""
    return (
        request.remote_ip == LOOPBACK
        and _OWN_NAME.fullmatch(request.headers.get("Host", "")) is not None
        and not any(map(_FROM_A_PROXY.fullmatch, request.headers))
    )


class Doorkeeper(Router):
    """Hands each request to the host's application, or to the guests'."""

    def __init__(self, hosts: Application, guests: Application, kernels: SpareKernelManager) -> None:
        self._hosts, self._guests, self._kernels = hosts, guests, kernels

    def find_handler(self, request: HTTPServerRequest, **_: object) -> HTTPMessageDelegate:
        if is_hosts(request):
            return self._hosts.find_handler(request)
        if any(self._kernels.folders.get(part) == "teachers" for part in unquote(request.path).split("/")):
            options = self._guests.settings["default_handler_args"]
            return self._guests.get_handler_delegate(request, NotFoundHandler, options)
        return self._guests.find_handler(request)
