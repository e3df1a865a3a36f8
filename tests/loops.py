import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_alone(coroutine):
    """On a thread, since the browser tests may have left this one with an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
