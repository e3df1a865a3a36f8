"""The screen before a game, and behind Seats during one: the way in, who sits where, the house rules."""

from pathlib import Path

from dragonlib.engine.text import isolated
from dragonwidgets.hosts.rooms.page import address_chooser, let_in, module, page, qr, styles
from dragonwidgets.playing.setup_form import house_control
from dragonwidgets.ui.controls import announce, button, fold, form, menu, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag

from .room import Room
from .seating import PACES, Request

STYLE = Path(__file__).with_name("table.css")
ONE_SCREEN_ONLY = ("real_cards",)


def code_page(title: str, problem: str) -> str:
    entry = tag(
        "form.dt-box.dt-stack",
        problem and tag("p.dt-note.dt-bad", problem),
        text_box("The table's code", "code", autocapitalize="characters", autofocus=True),
        submit("Come in"),
        id="door",
    )
    body = tag("main.dt", tag("div.dt-lobby", tag("h1", title), entry))
    return page(title, (styles(STYLE.name), module("room.js")), body)


def notices(room: Room, hosting: bool) -> Child:
    """What stands at the top of every page: that saving fails, and for the host, who asks for a seat."""
    unsaved = (
        f"This table is not being saved ({room.unsaved}). Play can go on, but stopping it would lose "
        "the latest moves. The host should make room on the disk."
    )
    asking = [each for token, each in room.seating.requests.items() if hosting and room.is_here(token)]
    return (
        room.unsaved and tag("p.dt-note.dt-bad", unsaved, role="alert"),
        [_request(room, request) for request in asking[:1]],
    )


def _request(room: Room, request: Request) -> Html:
    name, seat = isolated(request.name), request.seat
    if seat is None:
        words, yes = f"{name} asks for a seat.", button("Choose one", "seats")
    else:
        words, yes = f"A new phone asks for {name}'s seat.", button("Give it", "grant", request.id)
        if room.seating.holders[seat] and not room.is_away(seat):
            words += " The old one is still here."
    no = button("No", "decline", request.id)
    return tag(
        "div.dt-note.dt-row.dt-request", tag("p", words), yes, no, announce(words), data_key=request.id
    )


def pace_menu(room: Room) -> Html:
    return menu("Pace", "pace", {key: key.title() for key in PACES}, room.seating.pace)


def lobby(room: Room, token: str, hosting: bool) -> Html:
    back = bool(room.play) and button("Back to the game", "close", picture="back", cls="dt-primary")
    seats = tag(
        "ol.dt-places", (_place(room, seat, token, hosting) for seat in range(len(room.seating.bots)))
    )
    ending = fold("End this game", button("End it for everyone", "end", picture="cross"))
    return tag(
        "div.dt-lobby",
        tag("div.dt-row.dt-spread", tag("h1", room.game.title), back),
        notices(room, hosting),
        tag("div.dt-box.dt-stack", _own(room, token, hosting), tag("h2", "Seats"), seats),
        _invitation(room.link, room.code, shut=hosting and not room.venue.shared),
        hosting and (tag("div.dt-box", ending) if room.play else _rules(room)),
        hosting and address_chooser(room.venue),
    )


def _invitation(link: str, code: str, shut: bool) -> Html:
    words = "To try it on this computer, enter the code at" if shut else "Scan this, or enter the code at"
    return tag(
        "div.dt-wood.dt-invitation",
        let_in() if shut else qr(link),
        tag("p", words, tag("br"), tag("b", link.removesuffix(code))),
        tag("p.dt-code", code),
    )


def _own(room: Room, token: str, hosting: bool) -> Child:
    seating = room.seating
    if seating.seat_of(token) is not None:
        wait = "You have a seat." if hosting else "You have a seat. The host starts the game."
        if room.play:
            return _offer("Going? You can come back later.", button("Leave my seat to a bot", "stand"))
        return _offer(wait, button("Stand up", "stand"))
    if seating.seat_left_by(token) is not None:
        return _offer("A bot is playing for you.", button("Take my seat back", "come_back", cls="dt-primary"))
    if request := seating.requests.get(token):
        seat = "a seat" if request.seat is None else f"{isolated(request.name)}'s seat"
        return _offer(f"You have asked the host for {seat}.", button("Never mind", "withdraw"))
    ask = submit("Ask for a seat" if room.play else "Take a seat")
    watching = "A screen with no seat shows the table as a spectator sees it."
    return (
        form("sit", text_box("Your name", "name", seating.guests.get(token, "")), ask, cls="dt-row dt-sit"),
        tag("p.dt-soft", "On a new phone? Give the name on your seat." if room.play else watching),
    )


def _offer(words: str, control: Html) -> Html:
    return tag("div.dt-row.dt-spread", tag("p", words), control)


def _place(room: Room, seat: int, token: str, hosting: bool) -> Html:
    seating = room.seating
    holder, bot = seating.holders[seat], seating.bots[seat]
    name = room.names[seat]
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
            tag("div.dt-stack", tag("div.dt-columns", pace_menu(room), controls), tag("div.dt-columns", own)),
        ),
        cls="dt-box dt-stack",
        data_long=True,
    )
