"""The step in hand: what the dice came to, and the answers as large buttons."""

from dragonlib.engine import Ask, Option
from dragonlib.engine.formats import percent_chance
from dragonlib.portal.cards import STRENGTH, Card, King
from dragonlib.portal.dice import is_critical, is_miss
from dragonlib.portal.odds import duel_odds, party_odds
from dragonlib.portal.rules.attacks import scores
from dragonlib.portal.view import KING, RIVAL, Attack, View, Way
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import die
from dragonwidgets.ui.controls import button, fold
from dragonwidgets.ui.markup import Child, Html, tag

from ..art import king_head, sign, sign_of

OBJECT, ENEMY = "card:object", "enemy"
"""The values of `moment.picked` that open a form for a card."""
_RARE = {
    "attack": ("power:", "evade"),
    "board": ("unmake:", "end"),
    "tower": ("retreat", "miss", "died:", "unmake:", "end"),
}
_SIGNS = {"card:strength": "beast", "card:craft": "spirit", "card:other": "event"}
_NUMBERS = ("value:", "tokens:", "draws:")
_VERDICTS = ("Won", "Stand-off", "Lost")


def _sums(view: View, fight: Attack) -> Html:
    way, doubles, rolled = fight.ways[0], view.house.doubles, bool(fight.ours.dice)
    totals = scores(fight, doubles) if rolled else (None, None)
    sides = zip((fight.ours, fight.theirs), (way.ours, way.theirs), totals, ("white", "dark"), strict=True)
    rows = [
        tag(
            "p",
            tag("bdi", side.name),
            tag("span", sign(way.kind), base + side.boost),
            [die(face, colour) for face in side.dice],
            rolled and tag("b", f"= {score}"),
        )
        for side, base, score, colour in sides
    ]
    if not rolled:
        return tag("div.dt-real-sums", rows)
    dice = fight.ours.dice
    verdict = _VERDICTS[fight.judged(doubles) if fight.outcome is None else fight.outcome]
    note = "Critical! " if is_critical(dice, doubles) else "A miss. " if is_miss(dice, doubles) else ""
    return tag("div.dt-real-sums", rows, tag("strong", note + verdict))


def _win(view: View, fight: Attack, way: Way) -> str:
    party, rival = view.party(fight.ours.seats), view.party(fight.theirs.seats)
    if fight.against == RIVAL:
        odds = duel_odds(fight.lead(way), party[0].rolls_two(way.kind), rival[0].rolls_two(way.kind))
    else:
        odds = party_odds(party, way.kind, fight.lead(way), view.house)
    return percent_chance(odds.win)


def _label(view: View, prompt: Ask, option: Option) -> Child:
    value, fight = option.value, view.attack
    if fight and isinstance(value, Way):
        numbers = f"{value.ours + fight.ours.boost} against {value.theirs}"
        odds = tag("small", f"{value.kind.title()}: wins {_win(view, fight, value)}")
        return sign(value.kind), tag("span", numbers, odds)
    if isinstance(value, King):
        return king_head(value.deck), tag("bdi", option.label)
    if prompt.topic == "draft" and isinstance(value, str) and (quest := view.quest_of(prompt.seat)):
        return sign(value), tag("span", option.label, tag("small", f"{getattr(quest.pile, value)} left"))
    if isinstance(value, Card) and option.id.startswith(("take:", "leave:", "lose:")):
        return sign_of(value), tag("span", tag("bdi", option.label), tag("small", value.text))
    return option.id in _SIGNS and sign(_SIGNS[option.id]), tag("bdi", option.label)


def _is_rare(view: View, prompt: Ask, option: Option) -> bool:
    """What only a Spell or a power allows, such as psychic combat with a foe who has Strength."""
    if view.attack and view.attack.against != KING and isinstance(option.value, Way):
        return view.attack.ways[0].kind == STRENGTH != option.value.kind
    if option.id == "retreat" and view.house.retreat:
        return False
    return option.id.startswith(_RARE.get(prompt.topic, ()))


def _answers(moment: Moment[View], prompt: Ask) -> Child:
    def answer(option: Option) -> Child:
        if option.id == OBJECT:
            moment.cover([option])
            return button((sign("object"), option.label), "pick", OBJECT)
        label, first = _label(moment.view, prompt, option), option is prompt.options[0]
        repeats = option.id in ("power:plus", "power:minus")
        return moment.button(option.id, label, data_focus=first, data_repeat=repeats)

    rare = [option for option in prompt.options if _is_rare(moment.view, prompt, option)]
    pad = [answer(option) for option in prompt.options if option.id.startswith(_NUMBERS)]
    main = [answer(o) for o in prompt.options if o not in rare and not o.id.startswith(_NUMBERS)]
    if prompt.find("value:1"):
        pad.append(button("More…", "pick", ENEMY, aria_label="A higher value, or a name"))
    if moment.view.turn is None:
        label, action = (
            ("Add a player", "newcomer") if moment.view.quests else ("Name or add players", "setup")
        )
        main.append(button(label, action, picture="setup", cls="dt-real-quiet"))
    summary = "Something else happens" if prompt.topic == "board" else "A Spell or power"
    return (
        bool(pad) and tag("div.dt-real-pad", pad),
        bool(main) and tag("div.dt-real-answers", main),
        bool(rare) and fold(summary, tag("div.dt-real-answers", map(answer, rare)), data_key=prompt.topic),
    )


def step(moment: Moment[View]) -> Child:
    """The sums of an attack show once its kind is chosen, and stay until the next thing happens."""
    view, prompt = moment.view, moment.prompt
    fight = view.attack if view.attack and len(view.attack.ways) == 1 else None
    if not fight and moment.happened("scores", "hit", "pile trophy", "unbeaten", "duel again", "duel won"):
        fight = view.last_attack
    shown = (_sums(view, fight) if fight else None, _answers(moment, prompt) if prompt else None)
    return any(shown) and tag("div.dt-real-step", shown, data_vital=True)
