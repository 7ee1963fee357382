"""Windows has no process groups to end. A job holds a process and all that it starts."""

import sys

if sys.platform == "win32":
    import ctypes
    from collections.abc import Callable
    from ctypes.wintypes import HANDLE

    import psutil

    # Suspended, so that it starts nothing before it is in the job; and deaf to the judge's Ctrl-C.
    FLAGS = 0x4 | 0x200
    _SET_QUOTA_AND_TERMINATE = 0x100 | 0x1

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE

    def confine(pid: int) -> Callable[[], None]:
        """Puts a suspended process in a job and lets it run. Returns the way to end the job."""
        job = HANDLE(_kernel.CreateJobObjectW(None, None))
        process = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        psutil.Process(pid).resume()

        def end_job() -> None:
            _kernel.TerminateJobObject(job, 1)
            _kernel.CloseHandle(job)

        return end_job
