"""Making frozen values quickly, where a corpus needs one for each claim."""

from collections.abc import Callable, Sequence
from dataclasses import MISSING, fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")


def _quick(kind: type[Value]) -> type[Value]:
    """A constructor that takes what `kind` does and gives a `kind`, but sooner.

    A frozen dataclass sets each field through a call. This fills a twin that is not frozen, and
    then changes its class.
    """
    make: type[Value] = _maker(kind, in_order=False)
    return make


# As a decorator, `cache` would hide the constructor's type.
quick = _quick if TYPE_CHECKING else cache(_quick)


def changed(value: Value, **changes: object) -> Value:
    """As `dataclasses.replace`."""
    made: Value = changer(type(value), *changes)(value, *changes.values())
    return made


def from_fields(kind: type[Value]) -> Callable[..., Value]:
    """As `quick`, taking every field in order."""
    make: type[Value] = _maker(kind, in_order=True)
    return make


def _from_named(kind: type[Value], *names: str) -> Callable[..., Value]:
    """As `quick`, taking just these fields, in this order. The rest must have defaults."""
    usual = {each.name for each in fields(kind) if each.default is not MISSING}
    if odd := {*names}.symmetric_difference(field_names(kind)) - usual:
        raise TypeError(f"{kind.__name__} cannot be made with {names}, because of {min(odd)!r}")
    held = [name if name in names else f"_usual_{name}" for name in field_names(kind)]
    make: Callable[..., Value] = _compiled(kind, names, held)
    return make


from_named = _from_named if TYPE_CHECKING else lru_cache(maxsize=1024)(_from_named)


@cache
def field_names(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))


@cache
def field_values(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*field_names(kind))


@cache
def _maker(kind: type, *, in_order: bool) -> Any:
    by_place, by_name = list[str](), list[str]()
    for each in fields(kind):
        usual = "" if in_order or each.default is MISSING else f"=_usual_{each.name}"
        (by_name if each.kw_only and not in_order else by_place).append(each.name + usual)
    return _compiled(kind, [*by_place, "*", *by_name] if by_name else by_place, field_names(kind))


def _changer(kind: type, *names: str) -> Any:
    """As `changed`, for many values of one kind: it takes a value, and then these fields."""
    if unknown := set(names).difference(field_names(kind)):
        raise TypeError(f"{kind.__name__} has no field {min(unknown)!r}")
    held = [name if name in names else f"_old.{name}" for name in field_names(kind)]
    return _compiled(kind, ["_old", *names], held)


changer = _changer if TYPE_CHECKING else cache(_changer)


def _compiled(kind: type, parameters: Sequence[str], values: Sequence[str]) -> Any:
    """Written as text, as a dataclass's own `__init__` is, from nothing but the fields' names."""
    members = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {
        "_kind": kind,
        "_twin": type(kind.__name__, (kind,), members | {"__slots__": ()}),
        "_new": object.__new__,
        **{f"_usual_{each.name}": each.default for each in fields(kind)},
    }
    filled = (f"_made.{n} = {value}" for n, value in zip(field_names(kind), values, strict=True))
    steps = ["_made = _new(_twin)", *filled, "_made.__class__ = _kind", "return _made"]
    exec(f"def {kind.__name__}({', '.join(parameters)}): {'; '.join(steps)}", scope)
    return scope[kind.__name__]
