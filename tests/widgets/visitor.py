"""What a browser could send, read from a panel's drawing."""

from html.parser import HTMLParser

TYPED = ["", "0", "1", "2", "3", "6", "7", "12", "50", "-1", "1/6", "0.5", "3,4", "ten", '<b>&"', "9" * 60]
FILES = [b"", b"{", b"\xff\xfe\x00", b"Group,Red,White\nA,3,4\nA,6,6\nB,1,2\n", b"[[kings]]\nname = 3\n"]


class Controls(HTMLParser):
    """Every control in a drawing: its action, its attributes, its stamp and the fields of its form."""

    def __init__(self, html):
        super().__init__()
        self.found, self.stamp, self.fields, self.menu = [], None, {}, None
        self.feed(html)

    def handle_starttag(self, name, pairs):
        given = dict(pairs)
        self.stamp = given.get("data-stamp", self.stamp)
        if name == "form":
            self.fields = {}
        elif name == "option":
            self.menu["choices"].append(given["value"])
        elif name in ("input", "select", "textarea") and "name" in given:
            self.menu = self.fields.setdefault(given["name"], given | {"choices": []})
            if given.get("type") == "radio":
                self.menu["choices"].append(given["value"])
        do = "option" if "data-option" in given else None
        if do := do or given.get("data-do") or given.get("data-form") or given.get("data-then"):
            self.found.append((do, given, self.stamp, self.fields))

    def handle_endtag(self, name):
        if name == "form":
            self.fields = {}


def _filled(field, rng, careless):
    if field["choices"]:
        return rng.choice(field["choices"])
    if field.get("type") == "checkbox":
        return rng.choice(["on", None])
    if field.get("type") == "range":
        return str(rng.randint(int(field["min"]), int(field["max"])))
    if field.get("type") == "hidden" or (field.get("value") and not careless):
        return field.get("value", "")
    return rng.choice(TYPED if careless else TYPED[2:6])


def message(control, rng):
    """A message and its buffers, as from someone who uses that control, with care or without."""
    do, given, stamp, fields = control
    careless = rng.random() < 0.3
    form = {
        name: text for name, field in fields.items() if (text := _filled(field, rng, careless)) is not None
    }
    sent = {
        "do": do,
        "value": given.get("data-option", given.get("data-value", "")),
        "stamp": stamp,
        "form": form,
    }
    return (sent | {"value": "mine.csv"}, [rng.choice(FILES)]) if given.get("type") == "file" else (sent, [])
