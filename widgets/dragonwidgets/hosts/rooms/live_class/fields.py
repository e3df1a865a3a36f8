"""The fields of a prediction, on a phone, in the class's file and on the projector."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from fractions import Fraction
from statistics import median_low
from typing import Any

from dragonlib.classroom.live.records import Response
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.language import ENGLISH, gettext, spoken
from dragonwidgets.teaching.fields import ChoiceField, Field, NumberField, PercentField, SketchField, Typed
from dragonwidgets.teaching.spread import Share
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import number_box
from dragonwidgets.ui.markup import Child, Html, tag

from .votes import fieldset, option, poll

MOST_BANDS = 10
_KINDS: dict[str, type[Field]] = {
    "choice": ChoiceField,
    "sketch": SketchField,
    "number": NumberField,
    "percent": PercentField,
}


def to_data(field: Field) -> dict[str, Any]:
    kinds = [name for name, kind in _KINDS.items() if isinstance(field, kind)]
    if not kinds:
        raise TypeError(f"{field!r} is not a field")
    data = asdict(field) | {"kind": kinds[-1]}
    return data | {"labels": list(map(str, field.labels))} if isinstance(field, SketchField) else data


def from_data(data: dict[str, Any]) -> Field:
    return _KINDS[data["kind"]](**{name: value for name, value in data.items() if name != "kind"})


def responses(field: Field, typed: Typed) -> Iterator[Response]:
    """A sketch gives one for each bar, whose value is its height over the sum of them all, as '5/20'."""
    if isinstance(field, SketchField):
        heights = field.read(typed)
        whole = sum(heights.values())
        for label, height in heights.items():
            ask = f"{field.ask} {field.across} {label}"
            yield Response(f"{field.key} {label}", f"{height}/{whole}", ask, f"{height / whole:.4f}")
    else:
        value = str(field.read(typed))
        words = field.options[value] if isinstance(field, ChoiceField) else value
        yield Response(field.key, value, field.ask, words)


def inputs(field: Field, own: Sequence[Response] = ()) -> Html:
    """To fill in; or locked, with the pupil's `own` responses in it."""
    given = {response.part: response.value for response in own}
    if isinstance(field, ChoiceField):
        chosen = given.get(field.key)
        options = [option(field.key, key, text, key == chosen) for key, text in field.options.items()]
        control: Child = tag("div.lc-options", options)
    elif isinstance(field, NumberField):
        label = gettext(
            "{label} ({low} to {high})",
            label=gettext(field.label),
            low=decimal(field.low, 0),
            high=decimal(field.high, 0),
        )
        control = number_box(label, field.key, int(given[field.key]) if own else None)
    else:
        heights = {one: given.get(f"{field.key} {one}", "0").partition("/")[0] for one in field.labels}
        control = tag("div.lc-bars.lc-sketch", (_bar(field, *bar) for bar in heights.items()))
    return fieldset(field.ask, field.note and tag("p.dt-soft", field.note), control, disabled=bool(own))


def _bar(field: SketchField, label: int | str, height: str) -> Html:
    thing = field.across.lower() if spoken() is ENGLISH else field.across
    return tag(
        "label.lc-column",
        tag("span.lc-well", tag("i"), style=f"--bar:{int(height) / field.high:.3f}"),
        tag("input.dt-hidden", type="range", name=label, min=0, max=field.high, value=height),
        tag("span", tag("span.dt-hidden", gettext("Bar for {thing}", thing=thing), " "), label),
    )


def heading(field: Field) -> Child:
    return tag("h3", field.ask), field.note and tag("p.dt-soft", field.note)


def _given(counts: Counter[Response], part: str) -> Counter[str]:
    return Counter({response.value: pupils for response, pupils in counts.items() if response.part == part})


def mean_shares(field: SketchField, counts: Counter[Response]) -> list[float]:
    """The class's chart, in which every pupil weighs the same."""
    bars = (_given(counts, f"{field.key} {label}") for label in field.labels)
    return [sum(n * float(Fraction(share)) for share, n in bar.items()) / max(1, bar.total()) for bar in bars]


def guesses(field: Field, counts: Counter[Response]) -> Child:
    given = _given(counts, field.key)
    if isinstance(field, ChoiceField):
        return poll([Share(text, given[key]) for key, text in field.options.items()])
    if isinstance(field, SketchField):
        average = Series(gettext("Predicted"), mean_shares(field, counts))
        return bar_chart(gettext("The average chart"), field.labels, [average], show=percent)
    numbers = sorted(map(int, given.elements()))
    if not numbers:
        return tag("p", gettext("Nobody made a guess."))
    low, high = numbers[0], numbers[-1]
    width = next(n for n in (1, 2, 5, 10, 20, 50, 100, high - low + 1) if high // n - low // n < MOST_BANDS)
    bands, starts = Counter(guess // width for guess in numbers), range(low // width, high // width + 1)
    pupils = Series(gettext("Pupils"), [bands[start] for start in starts])
    across = (
        gettext("Guess, rounded down to a multiple of {width}", width=width)
        if width > 1
        else gettext("Guess")
    )
    return (
        bar_chart(gettext("Pupils"), [start * width for start in starts], [pupils], x_title=across),
        tag(
            "p",
            gettext(
                "The middle guess is {middle}. They run from {low} to {high}.",
                middle=decimal(median_low(numbers), 0),
                low=decimal(low, 0),
                high=decimal(high, 0),
            ),
        ),
    )
