"""The steps that games and records share."""

import ctypes
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from . import _native
from ._cards import Card, CardLike, Move, MoveLike
from ._handle import Wrapper


class Steps(NamedTuple):
    """The C functions behind Playable, for one kind of handle."""

    turn: _native.Function
    deal: _native.Function
    deal_from: _native.Function
    apply: _native.Function
    resign: _native.Function


class Playable(Wrapper):
    """Something that takes deals, moves and resignations."""

    __slots__ = ()
    _steps: ClassVar[Steps]

    def deal(self, deck: Iterable[CardLike] | None = None) -> None:
        """Deals a round: shuffled, or from a stacked deck of every card, the top one first."""
        if deck is None:
            self._call(self._steps.deal)
        else:
            cards = [int(Card(card)) for card in deck]
            self._call(self._steps.deal_from, (ctypes.c_int32 * len(cards))(*cards), len(cards))

    def play(self, move: MoveLike, seat: int | None = None) -> None:
        """Makes a move for the seat on turn. Naming a seat checks that it is the one."""
        packed = int(Move(move))
        with self._handle.lock:
            seat = self._get(self._steps.turn) if seat is None else seat
            self._call(self._steps.apply, seat, packed)

    def resign(self, seat: int) -> None:
        """Gives up for a seat, on turn or not. Under penalty scoring that ends the game."""
        self._call(self._steps.resign, seat)
