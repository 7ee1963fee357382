"""Sentences about a game's moves that are the same for every game."""

from solver.core.game import P
from solver.core.record import Entry, Quality, Record
from solver.teaching.coach import coach


def better_move(record: Record[P], entry: Entry[P]) -> str:
    return coach(record.game).name_move(entry.before, record.game.best_move(entry.before))


def criticism(record: Record[P], entry: Entry[P]) -> str:
    """What was wrong with a move; empty if nothing is known to be."""
    if entry.quality is Quality.BLUNDER:
        fault = "gave the win away"
    elif entry.quality is Quality.INACCURACY:
        winning = record.verdicts[entry.number].winner is entry.player
        fault = "wins more slowly" if winning else "loses sooner"
    else:
        return ""
    return f"{fault}; better: {better_move(record, entry)}"


def decision(record: Record[P]) -> str:
    """Which move decided a finished game."""
    guide, winner = coach(record.game), record.verdicts[-1].winner
    if not record.moves:
        return "The game was over before it began."
    if not guide.has_mistakes:
        return f"No move mattered: {winner} wins this game however it is played."
    entry = record.deciding_entry()
    if entry is None:
        return f"No move decided it: {winner} had the win from the start, and never let it go."
    move = f"Move {entry.number}, {entry.player}’s {guide.name_move(entry.before, entry.move)},"
    if entry.quality is Quality.BLUNDER:
        return f"{move} decided it: {better_move(record, entry)} would have won."
    return f"{move} settled it; just before that, the winner was not known."


def prospect(record: Record[P], move: str) -> str:
    """What a move would lead to, in a few words, for the player who makes it."""
    tried = Record.replay(record.game, record.position, [move])
    entry, winner = tried.entry(1), tried.verdicts[1].winner
    if winner is None:
        return "not known"
    inaccurate = entry.quality is Quality.INACCURACY
    if winner is entry.player:
        return "wins, but more slowly" if inaccurate else "wins"
    return "loses sooner" if inaccurate else "loses"
