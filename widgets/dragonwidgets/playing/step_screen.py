"""One step of an example, drawn. It keeps no state, so a rules page can draw every step beforehand."""

from pathlib import Path
from zlib import crc32

from dragonlib.engine import Frame, Performance, Run
from dragonwidgets.ui.controls import announce, button
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Moment, find_board
from .legend import find_legend
from .screen import PLAY_STYLE
from .story import spoken, story


def step_styles(game: str) -> tuple[Path, ...]:
    return PLAY_STYLE, Path(__file__).with_name("stepper.css"), *find_board(game).styles


def board_at(run: Run, frame: Frame, stamp: str, marks: Child) -> Html:
    result = run.result if frame.length == len(run.answers) else None
    moment = Moment(frame.view, frame.seat, frame.events, stamp, result=result)
    drawing = find_board(run.game.key).draw(moment)
    return tag("div.dt-stage", tag("div.dt-board", drawing, tag("div", marks, data_key=stamp)))


def step_controls(performance: Performance, step: int, autoplay: bool = False) -> Html:
    def go(where: str, name: str, there: bool) -> Html:
        return button("", "step", where, picture=where, aria_label=name, aria_disabled=there)

    start, end = step == 0, step == len(performance.frames) - 1
    words, name = ("Again", "Again: the next step is the first") if end else ("Next", "Next step")
    return tag(
        "div.dt-row.dt-steps",
        (go("first", "First step", start), go("back", "Step back", start)),
        button(words, "step", "on", picture="undo" if end else "next", aria_label=name, cls="dt-primary"),
        go("last", "Last step", end),
        button(
            "",
            "autoplay",
            picture="pause" if autoplay else "play",
            aria_label="Autoplay",
            aria_pressed=autoplay,
        ),
    )


def step_screen(
    performance: Performance,
    step: int,
    controls: Child = None,
    *,
    asking: bool = False,
    instead: tuple[Run, Frame] | None = None,
    more: Child = None,
) -> Html:
    """While the reader is `asking` what if, they may be shown another ending of the step `instead`."""
    example, frames = performance.example, performance.frames
    run, frame = instead or (performance.run, frames[step])
    stamp = f"{example.id} {step} {crc32(repr(frame.events).encode())}"
    marks = step > 0 and find_legend(run.game.key).changes(frames[step - 1].view, frame.view)
    viewer = run.game.hidden and frame.seat is not None and f", as {run.setup.shown[frame.seat]} sees it"
    lines = story(run, frame.events, full_rules=False)
    ways = (
        button("Back to the steps" if asking else "What if?", "what_if"),
        button("Take over from here", "take_over"),
        more,
    )
    return tag(
        "div.dt-play.dt-stepper",
        tag(
            "div.dt-head",
            tag("h3", f"Example: {example.title}"),
            tag("p", f"Step {step + 1} of {len(frames)}", viewer),
        ),
        board_at(run, frame, stamp, marks),
        tag(
            "div.dt-bar",
            tag("p.dt-caption.dt-rise", frame.caption, data_key=frame.caption),
            tag("div.dt-recap", lines, tabindex=0, role="group", aria_label="What happened"),
            tag("div.dt-controls", controls or step_controls(performance, step), tag("div.dt-row", ways)),
        ),
        announce(f"{frame.caption} {spoken(run, frame.events)}"),
        data_example=example.id,
        data_step=step,
    )
