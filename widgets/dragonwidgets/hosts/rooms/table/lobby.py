"""The screen before a game, and behind Seats during one: the way in, who sits where, the house rules."""

from pathlib import Path

from dragonwidgets.hosts.rooms.page import address_chooser, module, page, qr, styles
from dragonwidgets.playing.setup_form import house_control
from dragonwidgets.ui.controls import button, fold, form, menu, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag

from .room import Room
from .seating import PACES

STYLE = Path(__file__).with_name("table.css")
ONE_SCREEN_ONLY = ("real_cards",)


def code_page(title: str, wrong: bool) -> str:
    entry = tag(
        "form.dt-box.dt-stack",
        wrong and tag("p.dt-note.dt-bad", "That is not this table's code. Look at the host's screen."),
        text_box("The table's code", "code", autocapitalize="characters", autofocus=True),
        submit("Come in"),
        id="door",
    )
    body = tag("main.dt", tag("div.dt-lobby", tag("h1", title), entry))
    return page(title, (styles(STYLE.name), module("room.js")), body)


def lobby(room: Room, token: str, hosting: bool) -> Html:
    back = bool(room.play) and button("Back to the game", "close", picture="back", cls="dt-primary")
    seats = tag(
        "ol.dt-places", (_place(room, seat, token, hosting) for seat in range(len(room.seating.bots)))
    )
    ending = fold("End this game", button("End it for everyone", "end", picture="cross"))
    return tag(
        "div.dt-lobby",
        tag("div.dt-row.dt-spread", tag("h1", room.game.title), back),
        tag("div.dt-box.dt-stack", _own(room, token, hosting), tag("h2", "Seats"), seats),
        _invitation(room.link, room.code),
        hosting and address_chooser(room.venue),
        hosting and (tag("div.dt-box", ending) if room.play else _rules(room)),
    )


def _invitation(link: str, code: str) -> Html:
    return tag(
        "div.dt-wood.dt-invitation",
        qr(link),
        tag("p", "Scan this, or enter the code at", tag("br"), tag("b", link.removesuffix(code))),
        tag("p.dt-code", code),
    )


def _own(room: Room, token: str, hosting: bool) -> Child:
    name = room.seating.guests.get(token, "")
    if room.seating.seat_of(token) is not None:
        wait = "You have a seat." if hosting else "You have a seat. The host starts the game."
        return not room.play and tag("div.dt-row.dt-spread", tag("p", wait), button("Stand up", "stand"))
    if room.play and name:
        return tag("p", "You are watching. The host can hand you a seat.")
    ask = submit("Ask for a seat" if room.play else "Take a seat")
    return (
        form("sit", text_box("Your name", "name", name), ask, cls="dt-row dt-sit"),
        tag("p.dt-soft", "A screen with no seat shows the table as a spectator sees it."),
    )


def _place(room: Room, seat: int, token: str, hosting: bool) -> Html:
    seating = room.seating
    holder, bot = seating.holders[seat], seating.bots[seat]
    name = (room.play.run.setup.names if room.play else seating.names)[seat]
    bots = {key: f"Bot: {each.label}" for key, each in room.game.bots.items()}
    state: Child = "You" if holder == token else "Away" if room.is_away(seat) else "Here"
    if holder and seating.guests[holder] != name:
        state = tag("bdi", seating.guests[holder]), " · ", state
    chooser = None
    if hosting:
        places = {each: str(place) for place, each in enumerate(seating.guests)}
        here = {device.token for device in room.devices} - set(seating.holders) | {holder}
        guests = {places[each]: called for each, called in seating.guests.items() if each in here}
        chosen = places[holder] if holder else bot
        choices = menu(tag("span.dt-hidden", f"Who plays seat {seat + 1}"), "to", guests | bots, chosen)
        chooser = form("hand", choices, live=True, data_value=seat, data_key=chosen)
    about = state if holder else not hosting and bots[bot]
    return tag("li", tag("b", tag("bdi", name)), tag("span.dt-soft", about), chooser, cls=f"dt-c{seat}")


def _rules(room: Room) -> Html:
    seating = room.seating
    house = seating.house
    settings = sorted(house.settings().items(), key=lambda pair: pair[1].control == "switch")
    controls = [
        house_control(name, setting, getattr(house, name))
        for name, setting in settings
        if setting.label and setting.control != "file" and name not in ONE_SCREEN_ONLY
    ]
    own = [
        tag("fieldset", tag("legend", tag("bdi", name)), fields)
        for seat, name in enumerate(seating.names)
        if (fields := seating.board.seat_fields(house, seat))
    ]
    pace = menu("Pace", "pace", {key: key.title() for key in PACES}, seating.pace)
    return form(
        "start",
        tag(
            "div.dt-row",
            submit("Start the game"),
            button("Add a seat", "resize", 1),
            button("Remove one", "resize", -1),
        ),
        fold(
            "House rules",
            tag("div.dt-stack", tag("div.dt-columns", pace, controls), tag("div.dt-columns", own)),
        ),
        cls="dt-box dt-stack",
        data_long=True,
    )
