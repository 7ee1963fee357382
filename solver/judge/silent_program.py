"""Why an interactive program has not spoken: is it slow, or is its line stuck in a buffer?"""

from collections.abc import Iterable

from solver.core.formatting import quoted
from solver.judge.program import Program
from solver.judge.report import DialogueLine, Fault, FaultError
from solver.judge.run import ProgramRun

_SECONDS_TO_EMPTY_BUFFERS = 2.0
_ADVICE = (
    "Flush after every line: print(y, flush=True) in Python, cout << y << endl in C++, "
    "fflush(stdout) in C, out.flush() in Java. Read one line at a time, and only when it is the "
    "judge's turn."
)


def diagnose_silence(
    program: Program,
    run: ProgramRun,
    transcript: Iterable[DialogueLine],
    wanted: str,
    time_out: FaultError,
) -> FaultError:
    """A program that is waiting to read, unlike one that sleeps, wakes when its input is closed."""
    if not run.is_idle():
        return FaultError(Fault.TIME_OUT, *time_out.notes, f"The judge was waiting for {wanted}.")
    waiting = f"The judge waited for {wanted} until the time limit, and the program was idle."
    if unfinished := run.unheard.strip():
        return FaultError(
            Fault.TIME_OUT, f"{waiting} It had printed {quoted(unfinished)} with no line ending."
        )
    run.close_input()
    if run.is_idle():
        return FaultError(Fault.TIME_OUT, waiting)
    run.linger(_SECONDS_TO_EMPTY_BUFFERS)
    run.stop()
    # A sleep may have ended just then by chance, but it would take as long a second time.
    if _is_slow_with_no_waiting(program, transcript):
        return FaultError(Fault.TIME_OUT, waiting)
    if late := run.unheard.split():
        evidence = f"Once its input was closed, {quoted(late[0])} arrived."
    else:
        # Some buffers, such as that of Java's PrintWriter, are lost on exit.
        evidence = (
            "It was waiting to read, so either its line is still in a buffer "
            "or it is reading when it should print."
        )
    return FaultError(Fault.NO_FLUSH, f"{waiting} {evidence}", _ADVICE)


def _is_slow_with_no_waiting(program: Program, transcript: Iterable[DialogueLine]) -> bool:
    """Runs the program again, with all that the judge has said as its whole input."""
    said = "".join(f"{line.text}\n" for line in transcript if line.speaker == "judge")
    with program.run(said) as run:
        try:
            run.finish()
        except FaultError as error:
            return error.fault is Fault.TIME_OUT
    return False
