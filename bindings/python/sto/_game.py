"""Games, and views of them."""

import ctypes
import operator
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from . import _native
from ._cards import Card, Move, MoveLike
from ._enums import EventKind, Level, Phase, Status
from ._error import Error
from ._handle import Handle, Part, Wrapper
from ._playable import Playable, Steps
from ._rules import Rules, clone_rules


@dataclass(frozen=True)
class Event:
    """One thing that a step did. `card` is None if the kind has none or a view hides it."""

    kind: EventKind
    seat: int | None
    card: Card | None
    value: int


@dataclass(frozen=True)
class Laid:
    """A card on the pile. One that its seat buried on leaving the game has no total."""

    seat: int
    move: Move


@dataclass(frozen=True)
class Hint:
    """A legal move, and the estimated chance from 0 to 1 that it turns out badly.

    Under lives scoring that is busting before any other seat; under penalty scoring, losing.
    """

    move: Move
    risk: float


def _new(function: _native.Function, *arguments: object) -> Handle:
    return Handle.make(_native.game_free, function, *arguments)


def _load(save: _native.Bytes, *, view: bool) -> Handle:
    data = _native.snapshot(save)
    handle = _new(_native.game_load, data, len(data))
    if view != (_native.game_viewer(handle) != _native.ALL_SEATS):
        if view:
            raise Error(Status.NOT_VIEW, "the save holds a full game: use Game.load()")
        raise Error(Status.VIEW, "the save holds a view: use View.load()")
    return handle


def _key(key: _native.Bytes | None) -> bytes:
    if key is None:
        fresh = ctypes.create_string_buffer(_native.KEY_SIZE)
        _native.check(_native.key_generate(fresh))
        return fresh.raw
    data = _native.snapshot(key)
    if len(data) != _native.KEY_SIZE:
        raise Error(Status.RANGE, f"a key has {_native.KEY_SIZE} bytes, not {len(data)}")
    return data


def _seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def _seat(seat: int) -> int | None:
    return None if seat == _native.NO_SEAT else seat


def _card(card: int) -> Card | None:
    return None if card in (_native.CARD_HIDDEN, _native.INVALID) else Card(card)


class Table(Wrapper):
    """What can be read of a game or a view: the base of Game, Position and View.

    Seats are numbered clockwise from 0.
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} comes from a Game or a Record")

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        with self._handle.lock:
            return Rules._wrap(clone_rules(Part(self._handle, _native.game_rules)))

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._get(_native.game_players)

    @property
    def phase(self) -> Phase:
        """What the game waits for. In Phase.DEAL any finished round is still on the table."""
        return Phase(self._get(_native.game_phase))

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is Phase.OVER

    @property
    def round(self) -> int:
        """The rounds dealt so far."""
        return self._get(_native.game_round)

    @property
    def step(self) -> int:
        """The deals, moves and resignations so far."""
        return self._get(_native.game_step)

    @property
    def dealer(self) -> int:
        """The dealer of the round on the table; before the first, the seat drawn by lot."""
        return self._get(_native.game_dealer)

    @property
    def next_dealer(self) -> int | None:
        """The seat that would deal next, or None once the game is over."""
        return _seat(self._get(_native.game_next_dealer))

    @property
    def turn(self) -> int | None:
        """The seat to move, or None outside Phase.PLAY."""
        return _seat(self._get(_native.game_turn))

    @property
    def direction(self) -> int:
        """1 if play runs clockwise, -1 if counter-clockwise."""
        return self._get(_native.game_direction)

    @property
    def total(self) -> int:
        """The running total. A bust that ends a round leaves it above the limit until the deal."""
        return self._get(_native.game_total)

    @property
    def stock_size(self) -> int:
        """The cards left to draw."""
        return self._get(_native.game_stock_size)

    @property
    def busted(self) -> int | None:
        """The seat that busted last in the round on the table, if any has."""
        return _seat(self._get(_native.game_busted))

    def hand(self, seat: int) -> Sequence[Card | None]:
        """A seat's cards in ascending order. In a view, each of another seat's is None."""
        return [_card(card) for card in self._list(_native.game_hand, seat)]

    def pile(self) -> list[Laid]:
        """The pile from the bottom up."""
        moves, seats = ((ctypes.c_int32 * _native.MAX_CARDS)() for _ in range(2))
        count = self._call(_native.game_pile, moves, seats, _native.MAX_CARDS)
        return [Laid(seats[at], Move(moves[at])) for at in range(count)]

    def penalty(self, seat: int) -> int:
        """A seat's penalty points; always 0 under lives scoring."""
        return self._get(_native.game_penalty, seat)

    def lives(self, seat: int) -> int:
        """A seat's lives, 0 once it is out; always 1 under penalty scoring."""
        return self._get(_native.game_lives, seat)

    def place(self, seat: int) -> int:
        """A seat's standing so far: 1 plus the number of seats that have done strictly better."""
        return self._get(_native.game_place, seat)

    def is_loser(self, seat: int) -> bool:
        """Whether a seat is out or, once a game of penalty points is over, has lost it."""
        return bool(self._get(_native.game_is_loser, seat))

    def events(self) -> list[Event]:
        """What the last step did, in order. Reading does not clear them."""
        return [
            Event(EventKind(raw.kind), _seat(raw.seat), _card(raw.card), raw.value)
            for raw in self._list(_native.game_events, item=_native.Event)
        ]

    def legal_moves(self) -> list[Move]:
        """Each card and total that the seat on turn may play, busts included, in ascending order.

        There are none outside Phase.PLAY, or in a view whose seat is not on turn.
        """
        return [Move(move) for move in self._list(_native.game_legal_moves)]

    def validate(self, move: MoveLike, seat: int | None = None) -> None:
        """Raises the Error that playing a move would, and changes nothing."""
        packed = int(Move(move))
        with self._handle.lock:
            seat = self._get(_native.game_turn) if seat is None else seat
            self._call(_native.game_validate, seat, packed)

    def would_bust(self, move: MoveLike) -> bool:
        """Whether a legal move of the seat on turn would take the total over the limit."""
        return bool(self._call(_native.game_would_bust, int(Move(move))))

    def choose_move(
        self, level: Level = Level.HARD, *, effort: int = 0, seed: int | None = None
    ) -> Move:
        """A bot's move for the seat on turn, from what that seat can see.

        `effort` is the hard bot's most playouts, or 0 for the default. A seed makes the answer
        repeatable. Other threads run meanwhile, and may use this game.
        """
        move = ctypes.c_int32()
        _native.check(_native.bot_choose(self._clone(), level, effort, _seed(seed), move))
        return Move(move.value)

    def hints(self, *, effort: int = 0, seed: int | None = None) -> list[Hint]:
        """Candidate moves for the seat on turn, the best first. Arguments are as for a bot."""
        hints = (_native.Hint * _native.MAX_HINTS)()
        count = _native.bot_hint(self._clone(), effort, _seed(seed), hints, len(hints))
        return [
            Hint(Move(raw.move), raw.risk / _native.RISK_CERTAIN)
            for raw in hints[: _native.check(count)]
        ]

    def view(self, seat: int | None = None) -> "View":
        """A snapshot of what a seat may know, or with None what a spectator may."""
        if seat is None:
            seat = _native.NO_SEAT
        elif operator.index(seat) == _native.NO_SEAT:
            raise _native.error(Status.BAD_SEAT)
        with self._handle.lock:
            return View._wrap(_new(_native.game_view, self._handle, seat))

    def save(self) -> bytes:
        """Bytes for Game.load() or View.load(). A full game's hold every hand and the key."""
        with self._handle.lock:
            return _native.read_bytes(_native.game_save, self._handle)

    def to_json(self) -> str:
        """One line of JSON, with the legal moves and last events. Only a view's hides hands."""
        return self._text(_native.game_json)

    def _clone(self) -> Handle:
        with self._handle.lock:
            return _new(_native.game_clone, self._handle)

    def _describe(self) -> str:
        with self._handle.lock:
            return (
                f"players={self.players} phase={self.phase.name} round={self.round}"
                f" step={self.step} turn={self.turn} total={self.total}"
            )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._describe()}>"


class Position(Table):
    """A full game, with nothing hidden, that can be read but not changed: see Record.game."""

    __slots__ = ()

    def hand(self, seat: int) -> list[Card]:
        """A seat's cards in ascending order."""
        return [Card(card) for card in self._list(_native.game_hand, seat)]

    def copy(self) -> "Game":
        """An independent game that continues as this one would."""
        return Game._wrap(self._clone())

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduce(Game.load, self.save())


_Game = TypeVar("_Game", bound="Game")


class Game(Position, Playable):
    """A game that waits for its first deal.

    Args:
        rules: Rules, or the name of a preset.
        players: The number of seats.
        seed: From 0 to 2**64 - 1. One seed gives one game everywhere; whoever guesses it knows
            every card.
        key: 32 bytes to shuffle with, in place of a seed. With neither, the operating system
            gives a key.
        dealer: The first dealer, in place of the lot.
    """

    __slots__ = ()
    _steps = Steps(
        _native.game_turn,
        _native.game_deal,
        _native.game_deal_from,
        _native.game_apply,
        _native.game_resign,
    )

    def __init__(
        self,
        rules: Rules | str,
        players: int,
        *,
        seed: int | None = None,
        key: _native.Bytes | None = None,
        dealer: int | None = None,
    ) -> None:
        if seed is not None and key is not None:
            raise TypeError("a game takes a seed or a key, not both")
        if not isinstance(rules, Rules):
            rules = Rules(rules)
        if seed is None:
            handle = _new(_native.game_new_keyed, rules._handle, players, _key(key))
        else:
            handle = _new(_native.game_new, rules._handle, players, seed)
        if dealer is not None:
            _native.check(_native.game_set_dealer(handle, dealer))
        self._handle = handle

    @classmethod
    def load(cls: type[_Game], save: _native.Bytes) -> _Game:
        """The game that save() wrote. It continues exactly as the saved one would."""
        return cls._wrap(_load(save, view=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduce(type(self).load, self.save())


_View = TypeVar("_View", bound="View")


class View(Table):
    """A snapshot from Table.view(), with no other seat's cards, stock order or random state."""

    __slots__ = ()

    @classmethod
    def load(cls: type[_View], save: _native.Bytes) -> _View:
        """The view that save() wrote."""
        return cls._wrap(_load(save, view=True))

    @property
    def viewer(self) -> int | None:
        """The seat whose view this is, or None for a spectator."""
        return _seat(self._get(_native.game_viewer))

    def sample(self, seed: int | None = None) -> Game:
        """A full game that fits this view, with the unseen cards shared out at random."""
        return Game._wrap(_new(_native.game_sample, self._handle, _seed(seed)))

    def copy(self) -> "View":
        """An equal view."""
        return View._wrap(self._clone())

    def _describe(self) -> str:
        return f"viewer={self.viewer} {super()._describe()}"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduce(type(self).load, self.save())
