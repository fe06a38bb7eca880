"""The package's one exception."""

from ._enums import Status


class Error(ValueError):
    """A refused call, which changed nothing.

    Attributes:
        status: The cause, for programs.
        message: The cause in English.
        line: The line at fault in a rules text or a record, counted from 1, or None.
    """

    def __init__(self, status: Status, message: str, line: int | None = None) -> None:
        super().__init__(status, message, line)  # pickle calls the class with these
        self.status = status
        self.message = message
        self.line = line

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"
