"""What only the game master may read: the prompts, and each regular's secrets."""

from dragonlib.thief.tavern.cast import Character
from dragonlib.thief.tavern.prompts import ON_REQUEST, Prompt
from dragonlib.thief.tavern.scene import Scene
from dragonwidgets.ui.controls import fold, form
from dragonwidgets.ui.markup import Child, Html, tag

from .cast_form import HABITS, LABELS

FIRST_PROMPT = "Ask for a prompt when talk flags. More come by themselves, as the dice fall."


def _ask_for(table: str) -> Html:
    """A form, since a plain button would shut the popover that holds the notes on a phone."""
    return form("prompt", tag("button.dt-button", table.capitalize(), type="submit"), data_value=table)


def _prompt(prompt: Prompt) -> Html:
    secret = tag("p.dt-gm-secret", tag("b", "Behind it. "), prompt.secret)
    return tag(
        "div.dt-gm-prompt.dt-rise",
        tag("h3", prompt.title),
        tag("p", prompt.text),
        secret,
        data_key=prompt.title,
    )


def _facts(one: Character) -> list[tuple[str, str]]:
    return [(LABELS[note], text) for note in ("manner", "wish", "knows") if (text := getattr(one, note))]


def _regular(seat: int, one: Character) -> Html:
    facts = [*_facts(one), ("Habit", f"{HABITS[one.habit][0].upper()}{HABITS[one.habit][1:]}.")]
    return tag(
        "div.dt-gm-regular",
        tag("h3", tag("bdi", one.name), " ", tag("span.dt-chip", one.role)),
        tag("dl", ((tag("dt", label), tag("dd", text, dir="auto")) for label, text in facts)),
        cls=f"dt-c{seat}",
    )


def notes(scene: Scene) -> Child:
    earlier = scene.prompts[-2::-1]
    return tag(
        "div.dt-stack",
        tag("h2", "For the game master"),
        tag("div.dt-gm-asks", map(_ask_for, ON_REQUEST)),
        tag(
            "div",
            _prompt(scene.prompts[-1]) if scene.prompts else tag("p.dt-soft", FIRST_PROMPT),
            aria_live="polite",
        ),
        (_regular(seat, one) for seat, one in enumerate(scene.cast) if not one.is_hero),
        earlier and fold("Earlier prompts", tag("div.dt-stack", map(_prompt, earlier))),
        tag("p.dt-soft", "The regulars and prompts that we supply are our invention. None changes a rule."),
    )


def notes_text(scene: Scene) -> str:
    """Whom the heroes met and what came up, for the next session."""
    regulars = (
        [f"{one.name} ({one.role})", *(f"  {label}: {text}" for label, text in _facts(one))]
        for one in scene.cast
        if not one.is_hero
    )
    prompts = (
        [prompt.title, f"  {prompt.text}", f"  Behind it: {prompt.secret}"] for prompt in scene.prompts
    )
    blocks = (["For the game master only"], *regulars, *prompts)
    return "".join("\n" + "\n".join(lines) + "\n" for lines in blocks)
