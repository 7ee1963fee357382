"""Why an interactive program has not spoken: is it slow, or is its line stuck in a buffer?"""

from solver.judge.report import Fault, FaultError
from solver.judge.run import Run
from solver.words import quoted

_SECONDS_TO_EMPTY_BUFFERS = 2.0
_ADVICE = (
    "Flush after every line: print(y, flush=True) in Python, cout << y << endl in C++, "
    "fflush(stdout) in C, out.flush() in Java. Read one line at a time, and only when it is the "
    "judge's turn."
)


def diagnose_silence(run: Run, wanted: str, time_out: FaultError) -> FaultError:
    """Closing the input makes most programs exit, and exiting flushes what they had printed."""
    if not run.is_idle():
        return FaultError(Fault.TIME_OUT, *time_out.notes, f"The judge was waiting for {wanted}.")
    waiting = f"The judge waited for {wanted} until the time limit, and the program was idle."
    if unfinished := run.unheard.strip():
        return FaultError(
            Fault.TIME_OUT, f"{waiting} It had printed {quoted(unfinished)} with no line ending."
        )
    run.close_input()
    if run.is_idle():
        # It was not waiting for input, so anything that it prints later was merely late.
        return FaultError(Fault.TIME_OUT, waiting)
    run.linger(_SECONDS_TO_EMPTY_BUFFERS)
    if late := run.unheard.split():
        arrival = f"{waiting} Once its input was closed, {quoted(late[0])} arrived."
        return FaultError(Fault.NO_FLUSH, arrival, _ADVICE)
    # Some buffers, such as Java's, are lost on exit, so a missing flush may leave no trace.
    causes = "A line may be unflushed, or it may be reading when it should print."
    return FaultError(Fault.TIME_OUT, f"{waiting} {causes}", _ADVICE)
