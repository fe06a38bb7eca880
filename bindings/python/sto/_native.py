"""The C library: its constants, structs and functions, and the checks that ctypes leaves out."""

import ctypes
import operator
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int32, c_uint64, c_void_p
from importlib import resources
from typing import Any, TypeAlias

from ._enums import Status
from ._error import Error

INVALID = -(2**31)
CARD_HIDDEN = -1
NO_SEAT = -1
ALL_SEATS = -2
HAND_ALL = 0
KEY_SIZE = 32
MAX_CARDS = 52
MAX_HINTS = 130
MAX_MESSAGE = 256
RISK_CERTAIN = 1000

Bytes: TypeAlias = bytes | bytearray | memoryview


class Effect(ctypes.Structure):
    _fields_ = tuple((name, c_int32) for name in ("kind", "low", "high", "reverse", "skip"))


class Event(ctypes.Structure):
    _fields_ = tuple((name, c_int32) for name in ("kind", "seat", "card", "value"))


class Hint(ctypes.Structure):
    _fields_ = tuple((name, c_int32) for name in ("move", "risk"))


_PATH = str(resources.files("sto") / "libsto_python.bin")
# Most calls take less time than handing over the GIL would, so only the long ones release it.
_QUICK = ctypes.PyDLL(_PATH)
_LONG = ctypes.CDLL(_PATH)

_RANGES = {c_int32: range(-(2**31), 2**31), c_uint64: range(2**64)}


def _exact(value: int, allowed: range) -> int:
    number = operator.index(value)
    if number not in allowed:
        raise Error(Status.RANGE, f"the number must be from {allowed[0]} to {allowed[-1]}")
    return number


def _declare(name: str, result: Any, *types: Any, library: ctypes.CDLL = _QUICK) -> Any:
    """Binds a function so that it refuses the integers that ctypes would truncate."""
    function = library[name]
    function.restype = result
    function.argtypes = types
    integers = [(at, _RANGES[kind]) for at, kind in enumerate(types) if kind in _RANGES]

    def call(*arguments: Any) -> Any:
        exact = list(arguments)
        for at, allowed in integers:
            exact[at] = _exact(exact[at], allowed)
        return function(*exact)

    DECLARED[name] = function
    return call if integers else function


DECLARED: dict[str, Any] = {}

Function: TypeAlias = Callable[..., int]


def _int(name: str, *types: Any, library: ctypes.CDLL = _QUICK) -> Function:
    function: Function = _declare(name, c_int32, *types, library=library)
    return function


_I32, _U64, _BYTES, _HANDLE = c_int32, c_uint64, c_char_p, c_void_p
_INTS, _OUT = POINTER(c_int32), POINTER(c_void_p)

version: Callable[[], bytes] = _declare("sto_version", _BYTES)
status_message: Callable[[int], bytes] = _declare("sto_status_message", _BYTES, _I32)

card_parse = _int("sto_card_parse", _BYTES, _INTS)
card_format = _int("sto_card_format", _I32, _BYTES, _I32)
move_make = _int("sto_move_make", _I32, _I32)
move_from_card = _int("sto_move_from_card", _I32)
move_card = _int("sto_move_card", _I32)
move_total = _int("sto_move_total", _I32)
move_parse = _int("sto_move_parse", _BYTES, _INTS)
move_format = _int("sto_move_format", _I32, _BYTES, _I32)

rules_preset = _declare("sto_rules_preset", _HANDLE, _BYTES)
rules_preset_name = _declare("sto_rules_preset_name", _BYTES, _I32)
rules_parse = _int("sto_rules_parse", _BYTES, _I32, _OUT, _INTS, _BYTES, _I32)
rules_clone = _int("sto_rules_clone", _HANDLE, _OUT)
rules_set = _int("sto_rules_set", _HANDLE, _BYTES, _BYTES, _BYTES, _I32)
rules_free = _declare("sto_rules_free", None, _HANDLE)
rules_format = _int("sto_rules_format", _HANDLE, _BYTES, _I32)
rules_get = _int("sto_rules_get", _HANDLE, _I32)
rules_deck = _int("sto_rules_deck", _HANDLE, _INTS, _I32)
rules_effect = _int("sto_rules_effect", _HANDLE, _I32, POINTER(Effect))
rules_effect_text = _int("sto_rules_effect_text", _HANDLE, _I32, _BYTES, _I32)
rules_outcomes = _int("sto_rules_outcomes", _HANDLE, _I32, _I32, _INTS, _I32)

key_generate = _int("sto_key_generate", _BYTES)
game_new = _int("sto_game_new", _HANDLE, _I32, _U64, _OUT)
game_new_keyed = _int("sto_game_new_keyed", _HANDLE, _I32, _BYTES, _OUT)
game_clone = _int("sto_game_clone", _HANDLE, _OUT)
game_free = _declare("sto_game_free", None, _HANDLE)
game_set_dealer = _int("sto_game_set_dealer", _HANDLE, _I32)
game_deal = _int("sto_game_deal", _HANDLE)
game_deal_from = _int("sto_game_deal_from", _HANDLE, _INTS, _I32)
game_legal_moves = _int("sto_game_legal_moves", _HANDLE, _INTS, _I32)
game_validate = _int("sto_game_validate", _HANDLE, _I32, _I32)
game_would_bust = _int("sto_game_would_bust", _HANDLE, _I32)
game_apply = _int("sto_game_apply", _HANDLE, _I32, _I32)
game_resign = _int("sto_game_resign", _HANDLE, _I32)
game_rules = _declare("sto_game_rules", _HANDLE, _HANDLE)
game_players = _int("sto_game_players", _HANDLE)
game_phase = _int("sto_game_phase", _HANDLE)
game_round = _int("sto_game_round", _HANDLE)
game_step = _int("sto_game_step", _HANDLE)
game_dealer = _int("sto_game_dealer", _HANDLE)
game_next_dealer = _int("sto_game_next_dealer", _HANDLE)
game_turn = _int("sto_game_turn", _HANDLE)
game_direction = _int("sto_game_direction", _HANDLE)
game_total = _int("sto_game_total", _HANDLE)
game_stock_size = _int("sto_game_stock_size", _HANDLE)
game_busted = _int("sto_game_busted", _HANDLE)
game_hand = _int("sto_game_hand", _HANDLE, _I32, _INTS, _I32)
game_pile = _int("sto_game_pile", _HANDLE, _INTS, _INTS, _I32)
game_penalty = _int("sto_game_penalty", _HANDLE, _I32)
game_lives = _int("sto_game_lives", _HANDLE, _I32)
game_place = _int("sto_game_place", _HANDLE, _I32)
game_is_loser = _int("sto_game_is_loser", _HANDLE, _I32)
game_events = _int("sto_game_events", _HANDLE, POINTER(Event), _I32)
game_view = _int("sto_game_view", _HANDLE, _I32, _OUT)
game_viewer = _int("sto_game_viewer", _HANDLE)
game_sample = _int("sto_game_sample", _HANDLE, _U64, _OUT)
game_save = _int("sto_game_save", _HANDLE, _BYTES, _I32)
game_load = _int("sto_game_load", _BYTES, _I32, _OUT)
game_json = _int("sto_game_json", _HANDLE, _BYTES, _I32)

record_new = _int("sto_record_new", _HANDLE, _OUT)
record_free = _declare("sto_record_free", None, _HANDLE)
record_game = _declare("sto_record_game", _HANDLE, _HANDLE)
record_deal = _int("sto_record_deal", _HANDLE)
record_deal_from = _int("sto_record_deal_from", _HANDLE, _INTS, _I32)
record_apply = _int("sto_record_apply", _HANDLE, _I32, _I32)
record_resign = _int("sto_record_resign", _HANDLE, _I32)
record_length = _int("sto_record_length", _HANDLE)
record_seek = _int("sto_record_seek", _HANDLE, _I32)
record_undo = _int("sto_record_undo", _HANDLE)
record_redo = _int("sto_record_redo", _HANDLE)
record_format = _int("sto_record_format", _HANDLE, _BYTES, _I32)
record_parse = _int("sto_record_parse", _BYTES, _I32, _OUT, _INTS, _BYTES, _I32, library=_LONG)

bot_choose = _int("sto_bot_choose", _HANDLE, _I32, _I32, _U64, _INTS, library=_LONG)
bot_hint = _int("sto_bot_hint", _HANDLE, _I32, _U64, POINTER(Hint), _I32, library=_LONG)


def error(status: int, message: bytes = b"", line: int = 0) -> Error:
    """The exception for a status, with the library's own words about a text if there are any."""
    text = (message or status_message(status)).decode(errors="replace")
    return Error(Status(status), text, line or None)


def check(result: int) -> int:
    """Passes a count through, and raises a status."""
    if result < 0:
        raise error(result)
    return result


def encode(text: str, status: Status) -> bytes:
    """Turns text into UTF-8. A NUL, where C would stop reading, raises `status`."""
    if not isinstance(text, str):
        raise TypeError(f"expected str, not {type(text).__name__}")
    if "\0" in text:
        raise Error(status, "the text holds a NUL character")
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise Error(status, "the text holds a lone surrogate") from None


def snapshot(data: Bytes) -> bytes:
    """Copies a buffer. Unlike bytes(), it refuses a number."""
    return memoryview(data).tobytes()


def read_list(function: Function, *arguments: object, item: Any = c_int32) -> list[Any]:
    """Calls a function that fills a list, first for the count and then for the items."""
    items = (item * check(function(*arguments, None, 0)))()
    return list(items[: check(function(*arguments, items, len(items)))])


def read_bytes(function: Function, *arguments: object) -> bytes:
    """As read_list(), for a save or a text."""
    buffer = ctypes.create_string_buffer(check(function(*arguments, None, 0)) + 1)
    size = check(function(*arguments, buffer, len(buffer)))
    return buffer.raw[:size]


def read_text(function: Function, *arguments: object) -> str:
    """As read_list(), for a text."""
    return read_bytes(function, *arguments).decode()
