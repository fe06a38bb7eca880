"""The package's one exception."""

from typing import TYPE_CHECKING

from . import _native
from ._enums import Status

if TYPE_CHECKING:
    from ._cards import Card
    from ._fault import Fault


class Error(ValueError):
    """A refused call, which changed nothing. An attribute that does not apply is None.

    Attributes:
        status: The cause, for programs.
        message: The cause in English.
        line: The line at fault in a text, counted from 1.
        fault: All that is known of a text's fault, as numbers.
        players: The numbers of players that the rules allow.
        totals: The totals that may be announced with the card of a refused move.
        cards: The cards in the hand that a refused typed move could mean.
    """

    fault: "Fault | None" = None
    players: range | None = None
    totals: list[int] | None = None
    cards: "list[Card] | None" = None

    def __init__(self, status: Status, message: str, line: int | None = None) -> None:
        super().__init__(status, message, line)  # pickle calls the class with these
        self.status = status
        self.message = message
        self.line = line

    def __str__(self) -> str:
        if self.totals:
            totals = self.totals
            listed = totals if len(totals) <= 4 else [*totals[:2], "...", totals[-1]]
            return f"{self.message} (legal: {', '.join(map(str, listed))})"
        return self.message if self.line is None else f"line {self.line}: {self.message}"


def refusal(status: int, message: str | None = None) -> Error:
    """The exception for a status, in the library's words unless others are given."""
    return Error(Status(status), message or _native.status_message(status))
