"""A class on loopback, with a teacher and phones that speak to it as the pages do."""

import json
import re
import secrets
from http.client import HTTPConnection
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from openpyxl import load_workbook

from tests.browser.servers import COMMAND, Server

RELEASED = Path(__file__).with_name("released")
HILL = {"heights": [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], "more": "11"}
FLAT = {"heights": [4] * 11, "more": "same"}


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


def ask(port, path, message=None, headers=None, host="127.0.0.1"):
    assert host.startswith("127.")
    connection = HTTPConnection(host, port, timeout=30)
    body = message if message is None or isinstance(message, bytes) else json.dumps(message)
    headers = {"Content-Type": "application/json"} | (headers or {})
    try:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return Answer(response.status, response.read(), dict(response.headers))
    finally:
        connection.close()


class Phone:
    def __init__(self, link, group):
        address = urlsplit(link)
        self.port, self.code, self.token = address.port, address.path[1:], secrets.token_hex(16)
        self._keys = count()
        joined = ask(self.port, "/api/join", {"code": self.code, "token": self.token, "group": group})
        assert joined.status == 200, joined

    def throw(self, red, white):
        return {"key": f"r{next(self._keys)}", "red": red, "white": white, "undone": False}

    def send(self, *rolls, **more):
        return ask(self.port, "/api/send", {"token": self.token, "rolls": rolls, **more})

    def roll(self, red, white):
        return self.send(self.throw(red, white))


class Teacher:
    def __init__(self, link):
        self.link, self.port, self.path = link, urlsplit(link).port, urlsplit(link).path

    def get(self, path, **options):
        return ask(self.port, self.path + path, **options)

    def act(self, act, id=1, value=None, **options):
        return ask(self.port, self.path + "act", {"act": act, "id": id, "value": value}, **options)

    def sees(self, view):
        return self.get(f"screen?view={view}").json["html"]

    def workbook(self, class_id=1):
        """The rows of each sheet, by its title."""
        book = load_workbook(BytesIO(self.get(f"{class_id}/workbook.xlsx").body))
        return {sheet.title: list(sheet.values) for sheet in book}

    def export(self, what="rolls", class_id=1):
        return self.get(f"{class_id}/{what}.csv").body.decode("utf-8-sig")


class Hosted(Server):
    """`dragon-tavern class` in a process of its own, keeping its classes in `data`."""

    def __init__(self, data, *options, installed=(COMMAND, {})):
        command, env = installed
        super().__init__(
            command, "class", "--no-browser", *options, env=env | {"DRAGON_TAVERN_DATA": str(data)}
        )
        self.wait_for("Ctrl")
        self.teacher = Teacher(self.url)
        self.link = re.search(r"Pupils' page: +(\S+)", self.log)[1]
        self.code = self.link.rpartition("/")[2]

    def kill(self):
        self.process.kill()
        self.process.wait(30)
