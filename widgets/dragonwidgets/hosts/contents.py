"""A course's table of contents, for the front door and the teachers' page: its paths, and its syllabuses."""

from collections.abc import Mapping
from urllib.parse import quote

from dragonlib.engine.language import gettext
from dragonwidgets.teaching.lesson import Lesson
from dragonwidgets.teaching.loader import LessonError
from dragonwidgets.teaching.markdown import literal, plain
from dragonwidgets.teaching.syllabus import originals, paths, syllabus_rows, teaching_order


class Contents:
    """`covers` are by file name, and each link leads to that name in `folder`. All is HTML for Markdown."""

    def __init__(self, covers: Mapping[str, Lesson | LessonError], folder: str) -> None:
        self.folder = folder
        self.broken = [name for name, cover in covers.items() if not isinstance(cover, Lesson)]
        self.files = {cover.key: name for name, cover in covers.items() if isinstance(cover, Lesson)}
        every = [cover for cover in covers.values() if isinstance(cover, Lesson)]
        self.lessons = {cover.key: cover for cover in originals(every)}
        self.translations = [cover for cover in every if cover.key not in self.lessons]
        self.paths = paths(self.lessons.values())

    def link(self, lesson: Lesson) -> str:
        return f'<a href="{self.folder}{quote(self.files[lesson.key])}">{literal(lesson.heading)}</a>'

    def path_cards(self, *, summaries: bool) -> list[str]:
        """A card for each path. A lesson that is on several has its summary on the first."""
        told = set() if summaries else set(self.lessons)
        cards = []
        for name, lessons in self.paths.items():
            items = [self._item(lesson, summary=lesson.key not in told) for lesson in lessons]
            told |= {lesson.key for lesson in lessons}
            cards.append(_card(f"The {literal(name)} path", "ol", items))
        return cards

    def other_cards(self) -> list[str]:
        """A card of the lessons that are on no path, if there are any."""
        items = [
            self._item(one, summary=True) for one in teaching_order(self.lessons.values()) if not one.paths
        ]
        items += [
            f'<li><a href="{self.folder}{quote(name)}">{literal(name)}</a> This lesson needs mending.</li>'
            for name in self.broken
        ]
        return [_card("More lessons" if self.paths else "Lessons", "ul", items)] if items else []

    def syllabuses(self) -> list[str]:
        """A folded table for each syllabus that a lesson meets."""
        tables = []
        for name, rows in syllabus_rows(self.lessons.values()).items():
            body = "".join(
                f"<tr><td>{f'<b>{literal(code)}</b> ' if code else ''}{literal(about)}</td>"
                f"<td>{'<br>'.join(map(self.link, lessons))}</td></tr>"
                for (code, about), lessons in rows.items()
            )
            head = "<thead><tr><th>What it asks for</th><th>Where it is practised</th></tr></thead>"
            tables.append(
                f"<details><summary>{name}</summary><table>{head}<tbody>{body}</tbody></table></details>"
            )
        return ["<h3>From your syllabus to a lesson</h3>", *tables] if tables else []

    def next_after(self, lesson: Lesson) -> list[str]:
        """Where each of its paths goes on. Next stays on the school course, and in the same language."""
        course = [one for one in teaching_order(self.lessons.values()) if one.on_course and not one.paths]
        if lesson in self.translations:
            ways = {"": teaching_order(one for one in self.translations if one.language == lesson.language)}
        else:
            ways = {name: self.paths[name] for name in lesson.paths} or {"": course}
        nexts = {name: way[way.index(lesson) + 1] for name, way in ways.items() if lesson in way[:-1]}
        agreed = len(nexts) == len(ways) and len({one.key for one in nexts.values()}) == 1
        lines = (
            gettext("Next: {lesson}", lesson=link)
            if agreed
            else gettext("Next on the {path} path: {lesson}", path=literal(name), lesson=link)
            for name, one in nexts.items()
            for link in [f"[{literal(one.title)}]({quote(self.files[one.key])})"]
        )
        return list(dict.fromkeys(lines))

    def _item(self, lesson: Lesson, *, summary: bool) -> str:
        earlier = [self.lessons[key] for key in lesson.assumes if key in self.lessons]
        names = " and ".join(f"lesson {one.number}" if one.number else f"“{one.title}”" for one in earlier)
        assumes = names and f" <small>Assumes {literal(names)}.</small>"
        links = " ".join(
            f'<a href="{self.folder}{quote(self.files[one.key])}" hreflang="{code}" lang="{code}">'
            f"{literal(_own_name(code))}</a>"
            for one in self.translations
            if one.translates == lesson.key
            for code in [one.language.replace("_", "-")]
        )
        about = literal(plain(lesson.summary)) * summary + assumes
        return f"<li>{self.link(lesson)} {'<br>'.join(filter(None, [about, links]))}</li>"


def _own_name(code: str) -> str:
    """'Español' for 'es'."""
    from babel import Locale, UnknownLocaleError  # only now, since a lesson's own page has no need of it

    try:
        name = Locale.parse(code, sep="-").display_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[:1].upper() + name[1:]


def _card(heading: str, kind: str, items: list[str]) -> str:
    opening = '<div class="tavern-door tavern-lessons" style="flex: 1 1 280px">'
    return f"{opening}\n<h3>{heading}</h3>\n<{kind}>{''.join(items)}</{kind}>\n</div>"


def row_of(cards: list[str]) -> list[str]:
    opening = '<div class="tavern-doors" style="display: flex; flex-wrap: wrap; gap: 18px">'
    return [opening, *cards, "</div>"] if cards else []
