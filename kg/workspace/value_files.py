"""The model's values as bytes and back. Reading can make those values and call nothing else."""

import pickle
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from functools import cache
from itertools import chain, groupby, repeat
from operator import is_
from typing import IO, Any

from kg.model.corpus import Corpus
from kg.model.values import field_names, field_values, from_fields

_FEWEST_BY_COLUMNS, _MOST_IN_A_RUN = 100, 1000
_is_value = cache(is_dataclass)


def write_values(values: Mapping[str, object], file: IO[bytes]) -> None:
    """They hold only Python's own containers, and the frozen values of `kg.model`."""
    _ValuePickler(file).dump({name: _by_columns(value) for name, value in values.items()})


def read_values(file: IO[bytes]) -> Any:
    """None if it holds anything else."""
    try:
        return _ValueUnpickler(file).load()
    except (pickle.UnpicklingError, EOFError, TypeError, AttributeError):
        return None


class _Call:
    """It is read back as the result of the call."""

    def __init__(self, *call: Any) -> None:
        self.call = call

    def __reduce__(self) -> Any:
        return self.call[0], self.call[1:]


def _by_columns(values: object) -> object:
    """Written in place of a tuple of values, it is read back as that, in less time and memory.

    Most fields are the same in every claim, and are then written once.
    """
    if type(values) is not tuple or len(values) < _FEWEST_BY_COLUMNS:
        return values
    batches = (values[at : at + _MOST_IN_A_RUN] for at in range(0, len(values), _MOST_IN_A_RUN))
    runs = (_run(kind, list(run)) for batch in batches for kind, run in groupby(batch, type))
    return _Call(_joined, *runs)


def _run(kind: type, values: list[object]) -> object:
    if len(values) < _FEWEST_BY_COLUMNS or not is_dataclass(kind):
        return values
    columns = zip(*map(field_values(kind), values), strict=True)
    return _Call(_rows, kind, *map(_column, field_names(kind), columns))


def _column(name: str, values: tuple[object, ...]) -> object:
    if all(map(is_, values, repeat(values[0]))):
        return _Call(_same, values[0], len(values))
    # No two values share a place, so nothing is lost by taking those apart too.
    return _by_columns(values) if name == "place" else values


def _joined(*runs: Iterable[object]) -> tuple[object, ...]:
    return tuple(chain(*runs))


def _same(value: object, times: int) -> Iterable[object]:
    return repeat(value, times)


def _rows(make: Any, *columns: Iterable[object]) -> list[object]:
    return list(map(make, *columns))


class _ValuePickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A dataclass goes by its fields, which is quicker and leaves out what it has cached."""
        kind: type = type(value)
        if not _is_value(kind):
            return NotImplemented
        held = field_values(kind)(value)
        return kind, tuple(map(_by_columns, held)) if kind is Corpus else held


class _ValueUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        makers = {"_joined": _joined, "_rows": _rows, "_same": _same, "Decimal": Decimal}
        if name in makers:
            return makers[name]
        if module.startswith("kg.model.") and "." not in name:
            found = super().find_class(module, name)
            if isinstance(found, type) and is_dataclass(found):
                return from_fields(found)
            if isinstance(found, type) and issubclass(found, tuple):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no value")
