"""The teacher's controls. Each one's stamp is its message to `Room.act`, which a form's fields complete."""

import json

from dragonlib.classroom.live.records import Class
from dragonlib.engine.language import gettext
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import button, form
from dragonwidgets.ui.markup import Child, Html, tag


def act(
    label: Child, do: str, id_: int, value: object = None, picture: str = "", **attributes: object
) -> Html:
    """A button for one of the teacher's acts, upon the class or group `id_`."""
    message = json.dumps({"act": do, "id": id_, "value": value})
    return button(label, "act", f"{do} {id_}", picture=picture, data_stamp=message, **attributes)


def act_form(do: str, id_: int, *children: Child) -> Html:
    return form("act", children, cls="dt-row", data_stamp=json.dumps({"act": do, "id": id_}))


def download(class_: Class, file: str, label: str) -> Html:
    return tag("a.dt-button", icon("save"), label, href=f"{class_.id}/{file}", download=True)


def exports(class_: Class, what: str) -> Child:
    """The whole class as a workbook, and then the CSV of what is on the screen."""
    return download(class_, "workbook.xlsx", gettext("Workbook")), download(
        class_, f"{what}.csv", gettext("Export CSV")
    )
