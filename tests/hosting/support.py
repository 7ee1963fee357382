import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(test):
    """In a thread of its own, since the browser tests leave a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(lambda: asyncio.run(asyncio.wait_for(test(), 30))).result()
