"""How many players a deck has enough cards for."""

from common.german import counted
from games.cards.rules.deck import MAX_SEATS, MAX_SEATS_LARGE, MIN_SEATS, answers_needed, rounds_for


def questions_and_answers(questions: int, answers: int) -> str:
    return f"{counted(questions, 'Frage', 'Fragen')} und {counted(answers, 'Antwort', 'Antworten')}"


def seats_served(questions: int, answers: int, large_table: bool) -> int:
    """Zero if the deck is too small for any game."""
    return max(
        (
            seats
            for seats in range(MIN_SEATS, _full_table(large_table) + 1)
            if questions >= rounds_for(seats, large_table) and answers >= answers_needed(seats)
        ),
        default=0,
    )


def size_hint(questions: int, answers: int, large_table: bool) -> str:
    """Empty if the deck serves a full table."""
    served = seats_served(questions, answers, large_table)
    if served == _full_table(large_table):
        return ""
    seats = _full_table(large_table) if served else MIN_SEATS
    needed = questions_and_answers(rounds_for(seats, large_table), answers_needed(seats))
    state = f"reicht für höchstens {served} Spieler" if served else "ist zu klein zum Spielen"
    return f"Der Stapel {state}: Für {seats} Spieler braucht er mindestens {needed}."


def _full_table(large_table: bool) -> int:
    return MAX_SEATS_LARGE if large_table else MAX_SEATS
