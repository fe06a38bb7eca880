"""A game with its history."""

from typing import Any, TypeVar

from . import _native
from ._enums import Status
from ._game import Position, Table
from ._handle import Handle, Part
from ._playable import Playable, Steps

_Self = TypeVar("_Self", bound="Record")


class Record(Playable):
    """A game and every step that led to it, started from a copy of a game at step 0.

    Play through the record, and read the table through `game`. A new step drops any that were
    undone. str() gives a text that parse() reads back; it holds the key.
    """

    __slots__ = ()
    _steps = Steps(
        lambda record: _native.game_turn(_native.record_game(record)),
        _native.record_deal,
        _native.record_deal_from,
        _native.record_apply,
        _native.record_resign,
    )

    def __init__(self, game: Position) -> None:
        if not isinstance(game, Table):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        self._handle = Handle.make(_native.record_free, _native.record_new, game._clone())

    @classmethod
    def parse(cls: type[_Self], text: str | _native.Bytes) -> _Self:
        """Reads a record's text and checks every step. Bytes may be UTF-8 or UTF-16."""
        return cls._wrap(
            Handle.parse(_native.record_free, _native.record_parse, text, Status.BAD_RECORD)
        )

    @property
    def game(self) -> Position:
        """The game at the current step. It follows the record, and only the record changes it."""
        return Position._wrap(Part(self._handle, _native.record_game))

    @property
    def length(self) -> int:
        """The steps in the record, undone ones included."""
        return self._get(_native.record_length)

    def seek(self, step: int) -> None:
        """Goes to a step from 0 to `length`."""
        self._call(_native.record_seek, step)

    def undo(self) -> None:
        """Goes one step back."""
        self._call(_native.record_undo)

    def redo(self) -> None:
        """Goes one step forward again."""
        self._call(_native.record_redo)

    def copy(self) -> "Record":
        """An independent record, with any undone steps."""
        return Record.parse(str(self))

    def __str__(self) -> str:
        return self._text(_native.record_format)

    def __repr__(self) -> str:
        with self._handle.lock:
            return f"<{type(self).__name__} length={self.length} {self.game._describe()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduce(type(self).parse, str(self))
