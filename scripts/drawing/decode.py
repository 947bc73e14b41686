"""Builds dataclasses from JSON by their annotations, so that a damaged file is refused before any drawing."""

import dataclasses
import functools
import types
import typing
from typing import Any, Literal, NamedTuple, TypeVar

T = TypeVar("T")

_LARGEST_NUMBER = 1e30  # beyond any measurement, and safe to scale for an axis


class InputError(Exception):
    """A file or path that cannot be used. The message is all that the user sees."""


class Estimate(NamedTuple):
    """A median, or a ratio of medians, with its 95% confidence interval."""

    value: float
    low: float
    high: float


def exactly(value: float) -> Estimate:
    return Estimate(value, value, value)


@functools.cache
def _members(kind: Any) -> list[tuple[str, Any, bool]]:
    """Name, type and whether it is required. A trailing underscore frees a keyword: from_ reads "from"."""
    hints = typing.get_type_hints(kind)
    return [
        (field.name, hints[field.name], field.default is field.default_factory)
        for field in dataclasses.fields(kind)
    ]


def _require(holds: bool, where: str, expected: str) -> None:
    if not holds:
        raise InputError(f"{where} is not {expected}")


def _scalar(kind: type, value: Any, where: str) -> Any:
    if kind in (str, bool):
        _require(type(value) is kind, where, "text" if kind is str else "true or false")
        return value
    is_number = type(value) is int or (type(value) is float and kind is float)
    expected = "a whole number" if kind is int else "a number"
    _require(is_number and 0 <= value < _LARGEST_NUMBER, where, f"{expected} from 0 to {_LARGEST_NUMBER:g}")
    return kind(value)


class Decoder:
    """Where a type has an entry in `lists`, the JSON holds an index into that list instead of an object."""

    def __init__(self) -> None:
        self.lists: dict[type, list[Any]] = {}

    def read(self, kind: type[T], value: Any, where: str) -> T:
        return typing.cast(T, self._any(kind, value, where))

    def _any(self, kind: Any, value: Any, where: str) -> Any:
        if kind in (str, bool, int, float):
            return _scalar(kind, value, where)
        if kind is Any:
            return value
        if kind is Estimate:
            _require(isinstance(value, list) and len(value) == 3, where, "[value, low, high]")
            return Estimate(*(_scalar(float, part, where) for part in value))
        if kind in self.lists:
            items = self.lists[kind]
            is_valid = _scalar(int, value, where) < len(items) and isinstance(items[value], kind)
            _require(is_valid, where, "a valid index")
            return items[value]
        if dataclasses.is_dataclass(kind):
            return self._object(kind, value, where)
        return self._generic(typing.get_origin(kind), typing.get_args(kind), value, where)

    def _generic(self, origin: Any, arguments: tuple[Any, ...], value: Any, where: str) -> Any:
        if origin is Literal:
            _require(value in arguments, where, f"one of {', '.join(arguments)}")
            return value
        if origin in (types.UnionType, typing.Union):
            return None if value is None else self._any(arguments[0], value, where)
        if origin is list:
            _require(isinstance(value, list), where, "a list")
            return [self._any(arguments[0], item, f"{where}[{i}]") for i, item in enumerate(value)]
        _require(isinstance(value, dict), where, "an object")
        return {key: self._any(arguments[1], item, f"{where}.{key}") for key, item in value.items()}

    def _object(self, kind: Any, value: Any, where: str) -> Any:
        _require(isinstance(value, dict), where, "an object")
        members = {}
        for name, member_kind, required in _members(kind):
            key = name.removesuffix("_")
            place = f"{where}.{key}".removeprefix(".")
            if value.get(key) is not None:
                members[name] = self._any(member_kind, value[key], place)
            elif required:
                raise InputError(f"{place} is missing")
        return kind(**members)
