"""From a figure's numbers and the roles of its qualifiers, to its kind and bounds."""

from decimal import Decimal

from kg.language.figures.context import Context
from kg.language.figures.refusal import Unread
from kg.model.figures import Figure, FigureKind, Number
from kg.model.limits import FIGURE_DIGITS

# Six significant digits are left of it.
_SMALLEST_ROUNDED = Decimal(10) ** (5 - FIGURE_DIGITS)


def settled_roles(roles: set[str], context: Context) -> set[str]:
    if "at_best" in roles:
        if context.counts_people:
            raise Unread("`At best` is a floor for losses and a ceiling for strength. Write which.")
        roles = roles | {"at_most"}
    if "at_least" in roles and roles & {"at_most", "nearly"}:
        raise Unread("It is marked both as a floor and as a ceiling. Keep one.")
    return roles


def stated_figure(values: list[Number], roles: set[str]) -> Figure:
    low, high = values[0], values[-1]
    if low != high:
        if "at_most" in roles:
            raise Unread("It puts a ceiling on a range. Write either the range or `up to` its top.")
        hedged = bool(roles & {"about", "nearly"})
        return Figure("", "range", low, high, hedged=hedged, open_top="at_least" in roles)
    if "at_least" in roles:
        return Figure("", "at_least", low, None)
    if "at_most" in roles:
        return Figure("", "at_most", None, high)
    kind: FigureKind = "nearly" if "nearly" in roles else "about" if "about" in roles else "exact"
    return Figure("", kind, low, high)


def within_limit(value: Decimal, context: Context) -> Decimal:
    """A program prints a small rate with more places than a store holds. The last are noise."""
    is_too_fine = abs(value) >= _SMALLEST_ROUNDED and value.scaleb(FIGURE_DIGITS) % 1
    return round(value, FIGURE_DIGITS) if is_too_fine and context.extends() else value


def plain_number(value: Decimal) -> Number:
    if abs(value) >= 10**FIGURE_DIGITS or value.scaleb(FIGURE_DIGITS) % 1:
        raise Unread(
            f"It has more than {FIGURE_DIGITS} digits before or after the point. "
            "Round it, or use another unit."
        )
    return int(value) if value == value.to_integral_value() else value.normalize()
