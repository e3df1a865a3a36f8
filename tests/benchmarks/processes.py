"""What a server and its kernels use."""

import time
from contextlib import suppress

import psutil

from tests.browser.servers import wait_until

MIB = 2**20


def family(server):
    return [server.process, *server.process.children(recursive=True)]


def work(server):
    """Seconds of processor time used by the server and its live kernels."""
    seconds = 0
    for process in family(server):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:2])
    return seconds


def rest(server, kernels):
    """Wait until the server has that many kernels, and has fallen quiet."""
    wait_until(lambda: len(server.kernels()) == kernels, 300)
    before = -1
    while abs((now := work(server)) - before) > 0.05:
        before = now
        time.sleep(0.4)


def memory(server):
    """MiB in use. A page of memory that processes share is counted once, where the system can tell."""
    total = 0
    for process in family(server):
        with suppress(psutil.NoSuchProcess):
            usage = process.memory_full_info()
            total += getattr(usage, "pss", usage.uss)
    return total / MIB
