"""A bound on waiting for clients, both in time and in number."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class ClientTimeout:
    def __init__(self, *, seconds: float, places: int) -> None:
        self._seconds = seconds
        self._places = places
        self._waits: OrderedDict[asyncio.Timeout, None] = OrderedDict()

    @asynccontextmanager
    async def waiting(self) -> AsyncIterator[None]:
        """Raises TimeoutError when the time is up, or when a newer wait needs this one's place."""
        async with asyncio.timeout(self._seconds) as wait:
            if len(self._waits) == self._places:
                longest, _ = self._waits.popitem(last=False)
                if not longest.expired():
                    longest.reschedule(asyncio.get_running_loop().time())
            self._waits[wait] = None
            try:
                yield
            finally:
                self._waits.pop(wait, None)
