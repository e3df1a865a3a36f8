"""The scene's main screen, in the play panel's frame: tools, the Thief's table, the bar and the notes."""

from dragonlib.engine import Roll
from dragonlib.engine.formats import decimal
from dragonlib.thief.house import COINS
from dragonlib.thief.rules import JOIN, STOP
from dragonlib.thief.tavern.scene import Scene
from dragonlib.thief.tavern.settling import accounts, summary
from dragonlib.thief.view import View
from dragonwidgets.games.thief.board import BOARD, tavern_table
from dragonwidgets.games.thief.players import COMING_AND_GOING, Persona
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.story import spoken, story
from dragonwidgets.teaching.pack import PAPERS
from dragonwidgets.ui.art import coin, die, icon
from dragonwidgets.ui.controls import after, announce, button, table, upload
from dragonwidgets.ui.markup import Child, Html, tag

from .notes import notes

MAX_SCENE_BYTES = 2**20
BEAT_MS = 1300
STORY_LINES = 12


def screen(
    scene: Scene, moment: Moment[View], page_id: str, *, hidden: bool, paused: bool, can_undo: bool
) -> Html:
    """If `hidden`, the notes are left out, and so is every way to them but the one that shows them again."""
    personas = [
        Persona(one.look) if one.is_hero else Persona(one.look, one.gloat, one.grumble) for one in scene.cast
    ]
    over, side_id = scene.run.result is not None, f"dt-side-{page_id}"
    tale = tag(
        "div.dt-stack",
        tag("h2", "The story, newest first"),
        tag("div.dt-log", story(scene.run, scene.run.latest(None, STORY_LINES), full_rules=False)),
    )
    close = tag(
        "button.dt-button.dt-close", icon("cross"), type="button", popovertarget=side_id, aria_label="Close"
    )
    return tag(
        "dt-frame.dt-play.dt-gm",
        tag("div.dt-head", _toolbar(scene, side_id, f"dt-menu-{page_id}", hidden, can_undo)),
        tag(
            "div.dt-stage",
            tag("div.dt-board", tavern_table(moment, personas), inert=over),
            over and _sheet(scene),
        ),
        _bar(scene, moment, paused),
        tag(
            "div.dt-side",
            close,
            BOARD.aside(moment) if hidden else notes(scene),
            tale,
            id=side_id,
            popover=True,
            tabindex=0,
            role="group",
            aria_label="The story" if hidden else "The notes and the story",
        ),
        data_stamp=moment.stamp,
    )


def _toolbar(scene: Scene, side_id: str, menu_id: str, hidden: bool, can_undo: bool) -> Html:
    # Where the notes are behind a button, it lights up for a lap after a prompt comes.
    lap_ago = len(scene.run.answers) - 2 * len(scene.cast)
    news = not hidden and any(prompt.step > lap_ago for prompt in scene.prompts[-1:])
    tools = (
        not hidden and button("Cast", "cast", picture="setup"),
        button("New scene", "new", picture="new"),
        (button(f"Board, {paper}", "print", paper, picture="print") for paper in PAPERS),
        not hidden and button("Save", "save", picture="save"),
        upload("Load", "load", ".json,application/json", MAX_SCENE_BYTES),
    )
    return tag(
        "div.dt-toolbar",
        tag("div.dt-lead", tag("p", "The GM's tavern")),
        button("Undo", "undo", picture="undo", aria_disabled=not can_undo, data_repeat=True),
        button(
            "Show notes" if hidden else "Hide notes", "notes", "show" if hidden else "hide", picture="eye"
        ),
        tag(
            "button.dt-button.dt-opens-story",
            icon("story"),
            "Story" if hidden else "Prompt!" if news else "Notes",
            cls=news and "dt-resume",
            type="button",
            popovertarget=side_id,
        ),
        tag("button.dt-button.dt-opens-menu", icon("menu"), "Menu", type="button", popovertarget=menu_id),
        tag("div.dt-menu", tools, id=menu_id, popover=True),
    )


def _bar(scene: Scene, moment: Moment[View], paused: bool) -> Html:
    run = scene.run
    headline, detail, controls = _ask(scene, moment, paused)
    recap = story(run, reversed(run.latest(None, STORY_LINES)), full_rules=False)
    between_rolls = moment.prompt and (
        button("Come and go", "pick", aria_pressed=bool(moment.picked)),
        button("Settle up", STOP.id),
    )
    return tag(
        "div.dt-bar",
        tag(
            "div.dt-told",
            tag("div.dt-recap", recap, tabindex=0, role="group", aria_label="What has just happened"),
        ),
        tag(
            "div.dt-ask",
            tag("p", tag("b", headline), " ", detail),
            tag("div.dt-row.dt-gm-moves", controls),
            tag("div.dt-row.dt-gm-table", between_rolls or _opening_controls(scene)),
        ),
        announce(f"{spoken(run, moment.fresh)} {'' if scene.waiting else headline}", moment.stamp),
        cls="dt-over" if run.result else "" if scene.waiting else "dt-yours",
    )


def _opening_controls(scene: Scene) -> Child:
    """Later on, the dice on the cloth do this."""
    return scene.hero is not None and tag("button.dt-button", "Roll for them", data_option="roll")


def _ask(scene: Scene, moment: Moment[View], paused: bool) -> tuple[str, Child, Child]:
    request, names = scene.run.request, scene.run.setup.shown
    if request is None:
        keep = button("Download the sheet", "sheet", picture="save")
        return "The game is over.", "", (keep, button("New scene", "new", cls="dt-primary", data_focus=True))
    if moment.picked == COMING_AND_GOING:
        return "Who comes or goes?", "Choose them at the table.", moment.button(JOIN.id)
    opening = isinstance(request, Roll)
    if scene.hero is None:
        timer = not paused and after(round(BEAT_MS * BOARD.beats(moment.fresh)), "beat")
        hold = button("Play on" if paused else "Pause", "pause", picture="play" if paused else "pause")
        step = button("Next roll", "beat", picture="next", data_waiting=True, data_repeat=True)
        return "Paused." if paused else "The regulars roll.", "", (timer, hold, step)
    faces = (
        tag("button.dt-button", die(face), data_option=face, data_repeat=True, aria_label=face)
        for face in range(1, 7)
    )
    which = (die(scene.first_die), " and the second die?") if scene.first_die else "First die?"
    headline = f"{names[scene.hero]} rolls{' to see who starts' * opening}."
    return headline, which, tag("div.dt-row.dt-pad", faces, data_digits="die")


def _sheet(scene: Scene) -> Html:
    metal = scene.view.house.coin
    rows = [
        (
            (tag("bdi", row.name), " ", row.is_hero and tag("span.dt-chip", "hero")),
            row.brought,
            tag(
                "b",
                decimal(row.net, 0, signed=True),
                cls=row.net and ("dt-good" if row.net > 0 else "dt-bad"),
            ),
            tag("b", row.leaves_with),
        )
        for row in accounts(scene)
    ]
    title = f"Settling up, in {COINS[metal].lower()}"
    sheet = tag(
        "div.dt-outcome",
        tag("h2", coin(metal), " ", title),
        table(title, ("Who", "Brought", "Won", "Leaves with"), rows),
        tag("p.dt-turned", summary(scene)),
    )
    return tag("div.dt-ending", sheet, tabindex=0, role="group", aria_label="The settling-up sheet")
