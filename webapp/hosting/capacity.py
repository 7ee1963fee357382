"""How much the server takes on, which follows from how many files it may open."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

CONNECTIONS_A_BROWSER = 6
# For Python itself, the files being served and the newcomers being turned away.
_SPARE_FILES = 64
_CONNECTIONS_A_TRANSFER = 8


@dataclass(frozen=True)
class Capacity:
    connections: int

    @classmethod
    def within(cls, files: int) -> Self:
        shares = max(1, (files - _SPARE_FILES) // (_CONNECTIONS_A_TRANSFER + 1))
        return cls(shares * _CONNECTIONS_A_TRANSFER)

    @property
    def browsers(self) -> int:
        return self.connections // CONNECTIONS_A_BROWSER

    @property
    def transfers(self) -> int:
        """How many connections may be part of the way through an upload or a download."""
        return self.connections // _CONNECTIONS_A_TRANSFER

    @property
    def files(self) -> int:
        """An upload can hold a temporary file as well as its connection."""
        return self.connections + self.transfers + _SPARE_FILES


FULL = Capacity(400 * CONNECTIONS_A_BROWSER)


def claim() -> Capacity:
    """Raises this process's limit on open files, and returns the capacity that it then has."""
    return Capacity.within(_allow_open_files(FULL.files))


if sys.platform == "win32":

    def _allow_open_files(wanted: int) -> int:
        """Windows does not count sockets as files."""
        return wanted

else:
    import resource

    def _allow_open_files(wanted: int) -> int:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return wanted
        # Only asking finds the ceiling: macOS has one below the hard limit that it reports.
        for files in range(wanted, soft, -1):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
                return files
        return soft
