from fractions import Fraction as F

import pytest

from dragonlib.engine import Estimate
from dragonlib.engine.formats import decimal, exactly, fraction, percent, percent_chance


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (decimal(F(1, 6)), "0.167"),
        (f"{Estimate(1 / 16, 0, 5 / 16):.1%}", "6.3% (0.0% to 31.3%)"),
        (f"{Estimate(1 / 8, 0, 1):4.0%}", " 13% (  0% to 100%)"),
        (f"{Estimate(1 / 3, 0, 1)}", "0.333 (0 to 1)"),
        (decimal(F(107, 40), 2), "2.68"),
        (decimal(F(-107, 40), 2), "−2.68"),
        (decimal(F(-1, 10**6)), "0.000"),
        (decimal(F(2, 7), 2, signed=True), "+0.29"),
        (decimal(10_000, 0), "10,000"),
        (percent(F(1, 6)), "16.7%"),
        (percent(F(1, 8), 0), "13%"),
        (fraction(F(1, 6), 36), "6/36"),
        (fraction(F(1, 11), 36), "1/11"),
        (fraction(F(-16, 9)), "−16/9"),
        (exactly(F(1, 6), 36), "6/36 = 1/6 ≈ 0.167"),
        (exactly(F(1, 4)), "1/4 = 0.25"),
        (exactly(F(1, 1296)), "1/1296 ≈ 0.00077"),
        (exactly(F(35, 36) ** 36), "about 0.363"),
        (exactly(0), "0"),
        (exactly(0.05), "0.05"),
    ],
)
def test_numbers_are_written_as_a_pupil_would_round_them(written, expected):
    assert written == expected


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    values = (0, 1e-5, 0.0005, 0.5, 0.99999, 1)
    assert " ".join(map(percent_chance, values)) == "0% <0.1% 0.1% 50.0% >99.9% 100%"
    assert [percent_chance(value, 0) for value in (0.004, 1 / 8, 0.995)] == ["<1%", "13%", ">99%"]
