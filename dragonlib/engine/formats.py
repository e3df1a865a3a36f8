"""Numbers in the spoken language. Exact values stay exact until they are rounded here, half away from 0."""

from fractions import Fraction
from math import floor
from typing import TypeAlias

from .language import gettext, spoken

Value: TypeAlias = Fraction | int | float

READABLE = 10_000
"""A fraction with a larger denominator tells a reader less than its decimal does."""


def as_written(value: Value) -> Fraction:
    """A float is taken at its word: 0.05 is a twentieth, and not the binary fraction nearest to that."""
    return Fraction(str(value)) if isinstance(value, float) else Fraction(value)


def decimal(value: Value, places: int = 3, *, signed: bool = False) -> str:
    """'0.167', '−2.350', '10,000'."""
    units = floor(abs(as_written(value)) * 10**places + Fraction(1, 2))
    whole, part = divmod(units, 10**places)
    sign = "" if not units else "−" if value < 0 else "+" if signed else ""
    return spoken().digits(f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}")


def percent(value: Value, places: int = 1) -> str:
    """'16.7%'."""
    return spoken().percent.format(decimal(as_written(value) * 100, places))


def percent_chance(value: Value, places: int = 1) -> str:
    """As `percent`, but '0%' and '100%' only when it is so: what is merely close is '<0.1%' or '>99.9%'."""
    if value in (0, 1):
        return percent(value, 0)
    least, text = Fraction(1, 100 * 10**places), percent(value, places)
    if text == percent(0, places):
        return f"<{percent(least, places)}"
    return f">{percent(1 - least, places)}" if text == percent(1, places) else text


def fraction(value: Value, out_of: int | None = None) -> str:
    """'1/6', or '6/36' when `out_of` is 36 and the value is a whole number of thirty-sixths."""
    exact = as_written(value)
    if out_of and (exact * out_of).denominator == 1:
        return f"{exact * out_of}/{out_of}".replace("-", "−")
    return str(exact).replace("-", "−")


def exactly(value: Value, out_of: int | None = None, places: int = 3) -> str:
    """'6/36 = 1/6 ≈ 0.167': each form of a value that is worth reading."""
    exact = as_written(value)
    if exact.denominator == 1:
        return decimal(exact, 0)
    while abs(exact) * 10**places < 10:
        places += 1
    ends = (exact * 10**places).denominator == 1
    rounded = decimal(exact, places).rstrip("0") if ends else decimal(exact, places)
    if isinstance(value, float) or exact.denominator > READABLE:
        return rounded if ends else gettext("about {number}", number=rounded)
    forms = dict.fromkeys([fraction(exact, out_of), fraction(exact)])
    return f"{' = '.join(forms)} {'=' if ends else '≈'} {rounded}"


def briefly(value: Value, out_of: int | None = None) -> str:
    """The first form that `exactly` gives: '6/36', '25', 'about 0.363'."""
    return exactly(value, out_of).replace(" ≈ ", " = ").partition(" = ")[0]
