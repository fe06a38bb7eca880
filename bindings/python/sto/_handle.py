"""Who frees a C pointer, and who may use it when."""

import ctypes
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from . import _native
from ._enums import Status


class Handle:
    """Owns a pointer. C functions take the handle itself, which keeps it alive for the call.

    Whatever can change is used only under `lock`.
    """

    __slots__ = ("_as_parameter_", "_free", "lock")

    def __init__(self, free: Callable[[object], None]) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        self._free = free
        self.lock = threading.RLock()

    def __del__(self) -> None:
        # Another finalizer in the same garbage can still reach this handle. It must find NULL.
        pointer, self._as_parameter_.value = self._as_parameter_.value, None
        self._free(pointer)

    @classmethod
    def make(
        cls, free: Callable[[object], None], function: _native.Function, *arguments: object
    ) -> "Handle":
        """Calls a function whose last argument receives a new pointer."""
        handle = cls(free)
        _native.check(function(*arguments, handle._as_parameter_))
        return handle

    @classmethod
    def parse(
        cls,
        free: Callable[[object], None],
        function: _native.Function,
        text: str | _native.Bytes,
        bad_text: Status,
    ) -> "Handle":
        """Calls a function that reads a text, and reports a fault's line and cause."""
        data = _native.encode(text, bad_text) if isinstance(text, str) else _native.snapshot(text)
        handle = cls(free)
        line = ctypes.c_int32()
        message = ctypes.create_string_buffer(_native.MAX_MESSAGE)
        status = function(data, len(data), handle._as_parameter_, line, message, len(message))
        if status < 0:
            raise _native.error(status, message.value, line.value)
        return handle


class Part:
    """Stands for a pointer into what a handle owns, and keeps the owner alive."""

    __slots__ = ("_find", "_owner", "lock")

    def __init__(self, owner: "Handle | Part", find: Callable[[object], int | None]) -> None:
        self._owner = owner
        self._find = find
        self.lock: threading.RLock = owner.lock

    @property
    def _as_parameter_(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._find(self._owner))


_Self = TypeVar("_Self", bound="Wrapper")


class Wrapper:
    """An object around a handle."""

    __slots__ = ("__weakref__", "_handle")
    _handle: Handle | Part

    @classmethod
    def _wrap(cls: type[_Self], handle: Handle | Part) -> _Self:
        self = cls.__new__(cls)
        self._handle = handle
        return self

    def _call(self, function: _native.Function, *arguments: object) -> int:
        with self._handle.lock:
            return _native.check(function(self._handle, *arguments))

    def _get(self, function: _native.Function, *arguments: object) -> int:
        with self._handle.lock:
            value = function(self._handle, *arguments)
        if value == _native.INVALID:
            raise _native.error(Status.BAD_SEAT if arguments else Status.NULL)
        return value

    def _list(
        self, function: _native.Function, *arguments: object, item: Any = ctypes.c_int32
    ) -> list[Any]:
        with self._handle.lock:
            return _native.read_list(function, self._handle, *arguments, item=item)

    def _text(self, function: _native.Function, *arguments: object) -> str:
        with self._handle.lock:
            return _native.read_text(function, self._handle, *arguments)

    def _reduce(self, load: object, saved: str | bytes) -> tuple[Any, ...]:
        """A result for __reduce__() that also carries the attributes of a subclass."""
        return load, (saved,), getattr(self, "__dict__", None)
