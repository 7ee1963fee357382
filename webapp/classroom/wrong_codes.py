"""Slows down the guessing of class codes, without letting a guesser keep others out."""

import time

from solver.core.messages import _
from webapp.classroom import cookie
from webapp.classroom.database import number, transaction, write
from webapp.classroom.refusals import ClassError
from webapp.classroom.rooms import Room
from webapp.shell import limits, network

LONGEST_TYPED_CODE = 100


def refuse_guessing(room: Room | None) -> None:
    """A right guess is refused too, or the limit would only tell which guess was right.

    But a whole school can share an address. So while a class is being invited in, its code works
    whatever the other browsers at that address have tried.
    """
    recent = "SELECT count(*) FROM wrong_codes WHERE address = ? AND tried > ?"
    asked = network.visitors_address(), time.time() - limits.WRONG_CODE_SECONDS
    if number(f"{recent} AND person = ?", *asked, cookie.person()) >= limits.WRONG_CODES_A_BROWSER:
        raise ClassError(_("Too many wrong codes were tried. Wait a minute, and try again."), 429)
    is_invited = room is not None and time.time() < room.invited + limits.INVITATION_SECONDS
    if not is_invited and number(recent, *asked) >= limits.WRONG_CODES_AN_ADDRESS:
        cause = _(
            "Too many wrong codes came from this network. Ask the teacher to show the code again. "
            "Then check it, and try once more."
        )
        raise ClassError(cause, 429)


def note(code: str) -> None:
    """Each counts once, since all the phones of a class that is deleted will ask for it."""
    with transaction():
        delete_expired()
        tried = network.visitors_address(), cookie.person(), code[:LONGEST_TYPED_CODE], time.time()
        write("INSERT OR IGNORE INTO wrong_codes VALUES (?, ?, ?, ?)", *tried)


def delete_expired() -> None:
    write("DELETE FROM wrong_codes WHERE tried <= ?", time.time() - limits.WRONG_CODE_SECONDS)
