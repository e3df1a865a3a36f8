"""A teacher and several pupils, each in a browser."""

import csv
import json
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.widgets.hosts.rooms.clients import HILL, RELEASED, Hosted, Phone

NAUGHTY = "=1+1 <img src=x>"


@pytest.fixture
def start(installed, tmp_path):
    """Each call runs the command again on the same data folder."""
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(Hosted(tmp_path, *options, installed=installed))


@pytest.fixture
def pupil(open_page):
    def pupil(link, group, **options):
        page = open_page(link, width=390, height=700, **options)
        page.get_by_label("Name a new group").fill(group)
        press(page, "Start this group")
        press(page, "Roll")
        return page

    return pupil


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def view(teacher, name):
    teacher.get_by_role("link", name=name, exact=True).click()


def roll(page, *throws):
    for red, white in throws:
        press(page, f"red die showing {red}")
        press(page, f"white die showing {white}")


def says(page, words):
    expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()


def exported(teacher):
    with teacher.expect_download() as download:
        view(teacher, "Export CSV")
    return list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))


def stored(live, class_id=1):
    return live.teacher.export(class_id=class_id).splitlines()[1:]


@pytest.mark.smoke
def test_a_class_runs_from_joining_to_export_through_a_kill_and_restart(start, open_page, pupil):
    live = start("--port", 0)
    teacher = open_page(live.url, height=720)
    expect(teacher.locator(".lc-code")).to_have_text(live.link.rpartition("/")[2])

    ada = open_page(live.link.removesuffix(live.code), width=390, height=700)
    ada.get_by_label("Class code").fill("AAAAAA")
    press(ada, "Join")
    says(ada, "No class has that code")
    ada.get_by_label("Class code").fill(teacher.locator(".lc-code").inner_text().lower())
    press(ada, "Join")
    bo, cy = pupil(live.link, "Wyverns"), pupil(live.link, NAUGHTY)
    press(ada, "Wyverns")
    says(teacher, "3 phones in 2 groups")

    wells = ada.locator(".lc-sketch .lc-well")
    wells.first.drag_to(wells.last)
    ada.get_by_label("They come equally").check()
    press(ada, "Send my prediction")
    view(teacher, "Predictions")
    says(teacher, "The class expects every total to come equally often.")

    view(teacher, "Rolls")
    roll(ada, (3, 4), (6, 6))
    press(ada, "Undo")
    roll(bo, (5, 6))
    roll(cy, (1, 2))
    says(ada, "Your group: 2 rolls (1 by you)")
    says(teacher, "3 rolls from 2 groups")

    live.kill()
    says(teacher, "The class is not running")
    roll(ada, (2, 5), (4, 4))
    press(bo, "Undo")
    roll(bo, (6, 5))
    says(ada, "Offline: 2 kept to send")
    ada.goto("about:blank")
    again = start()
    ada.goto(live.link)
    for phone in (ada, bo, cy):
        says(phone, "All sent")
    says(teacher, "5 rolls from 2 groups")
    expect(teacher.locator("#connection")).to_be_empty()

    press(teacher, "Pause rolling")
    expect(cy.get_by_role("button", name="red die showing 1")).to_be_disabled()
    press(teacher, "Resume rolling")
    roll(cy, (1, 1))
    says(teacher, "6 rolls from 2 groups")
    expect(teacher.get_by_text("Theory", exact=True)).to_have_count(0)
    press(teacher, "Reveal the theory")
    says(teacher, "6/36")

    expect(teacher.locator(".lc-card bdi")).to_have_text(["Wyverns", NAUGHTY])
    press(teacher, f"Hide {NAUGHTY}")
    says(teacher, "4 rolls from 1 group")
    assert len(exported(teacher)) == 1 + 4
    teacher.get_by_text("1 hidden group").click()
    press(teacher, f"Show {NAUGHTY}")
    says(teacher, "6 rolls from 2 groups")
    header, *rows = exported(teacher)
    assert header == ["group", "red", "white", "total"]
    assert sorted(rows) == [
        *([f"'{NAUGHTY}", *dice] for dice in (["1", "1", "2"], ["1", "2", "3"])),
        *(["Wyverns", *dice.split()] for dice in ("2 5 7", "3 4 7", "4 4 8", "6 5 11")),
    ]

    view(teacher, "Exit ticket")
    press(teacher, "Open the ticket on phones")
    press(ada, "Hand it in")
    says(ada, "Choose an answer to")
    for phone in (ada, bo):
        says(phone, "Hand it in")
        for question in phone.locator("[data-step=ticket] fieldset").all():
            question.get_by_role("radio").first.check()
        press(phone, "Hand it in")
    says(teacher, "2 of 3 handed in")
    assert {row[1] for row in exported(teacher)[1:]} == {"1", "2"}

    view(teacher, "Classes")
    press(teacher, "Start a new class")
    says(teacher, "Nobody has joined yet")
    says(ada, "This class has ended")
    view(teacher, "Classes")
    press(teacher, "Reopen")
    says(teacher, "6 rolls from 2 groups")
    view(teacher, "Classes")
    teacher.locator("section", has_text=live.code).get_by_text("Delete this class").click()
    press(teacher, "Delete it for good")
    says(ada, "no longer on the teacher's computer")
    expect(teacher.get_by_text(live.code)).to_have_count(0)
    assert "Traceback" not in live.log + again.log


def test_a_phone_on_a_bad_network_neither_loses_a_roll_nor_doubles_one(start, pupil, open_page):
    live = start("--port", 0)
    phone = pupil(live.link, "Wyverns")

    # The rolls arrive, but the acknowledgements do not.
    phone.context.route("**/api/send", lambda route: (route.fetch(), route.abort()))
    roll(phone, (1, 2), (3, 4))
    phone.wait_for_event("requestfailed", lambda _: len(stored(live)) == 2)
    phone.reload()
    press(phone, "Undo")
    says(phone, "Offline: 2 kept to send")
    phone.context.unroute_all(behavior="wait")
    says(phone, "All sent")
    assert stored(live) == ['"Wyverns",1,2,3']

    # Two tabs, both offline, while the teacher moves on to the next class.
    twin = open_page(live.link, context=phone.context)
    says(twin, "All sent")
    phone.context.set_offline(True)
    roll(phone, (5, 5))
    roll(twin, (6, 6))
    live.teacher.act("new")
    phone.context.set_offline(False)
    says(phone, "This class has ended")
    says(phone, "All sent")
    assert stored(live) == ['"Wyverns",1,2,3', '"Wyverns",5,5,10', '"Wyverns",6,6,12']
    assert stored(live, class_id=2) == []
    phone.goto(live.link.removesuffix(live.code))
    says(phone, "Join your class")


def test_a_phone_that_forbids_storage_still_sends_and_is_warned(start, open_page, pupil):
    live = start("--port", 0)
    context = open_page("about:blank").context
    context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('No') }})")
    phone = pupil(live.link, "Wyverns", context=context)
    roll(phone, (2, 3))
    says(phone, "All sent")
    says(phone, "do not reload")
    assert stored(live) == ['"Wyverns",2,3,5']


def test_every_view_is_accessible_and_fits_and_a_pupil_needs_only_keys(start, open_page):
    live = start("--port", 0)
    for group in ("W" * 30, "Knights", "Thieves"):
        other = Phone(live.link, group)
        other.send(other.throw(3, 4), prediction=HILL)

    def check(page):
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def key(control, name="Enter"):
        control.focus()
        phone.keyboard.press(name)

    phone = open_page(live.link, width=320, height=600, dark=True)
    says(phone, "Knights")
    check(phone)
    key(phone.get_by_role("button", name="Knights"))
    says(phone, "How often")
    key(phone.get_by_role("slider", name="Bar for total 7"), "End")
    key(phone.get_by_label("11 comes more"), "Space")
    check(phone)
    key(phone.get_by_role("button", name="Send my prediction"))
    for name in ("white die showing 6", "red die showing 5"):
        key(phone.get_by_role("button", name=name))
    says(phone, "= 11")
    check(phone)
    assert phone.locator(".lc-key").first.bounding_box()["height"] >= 44
    live.teacher.act("revealed", value=True)
    live.teacher.act("ticket_open", value=True)
    says(phone, "Hand it in")
    check(phone)
    assert '"Knights",5,6,11' in stored(live)

    live.teacher.act("answers")
    teacher = open_page(live.url, height=720)
    views = {"join": "and enter", "predictions": "4 predictions", "answers": "Hide the answers"}
    for name, words in (views | {"classes": "Your classes", "rolls": "6/36"}).items():
        teacher.goto(f"{live.url}#{name}")
        says(teacher, words)
        check(teacher)
    pause = teacher.get_by_role("button", name="Pause rolling")
    pause.focus()
    other.roll(1, 1)
    says(teacher, "5 rolls")
    expect(pause).to_be_focused()


def test_a_class_does_lesson_3_from_prediction_to_export(start, open_page):
    live = start("--port", 0, "--lesson", "3-due")
    teacher = open_page(live.url, width=1366, height=657)
    expect(teacher.get_by_label("Lesson")).to_have_value("3-due")
    ada, bo = phones = [open_page(live.link, width=390, height=664) for _ in range(2)]
    for phone in phones:
        phone.get_by_label("Name a new group").fill("Wyverns")
        press(phone, "Start this group")
        says(phone, "Is the Dragon due?")

    def check():
        for page in (teacher, ada):
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    view(teacher, "Lesson")
    press(teacher, "Prediction")
    for phone, hunch, wait in ((ada, "More likely", "18"), (bo, "Just as likely", "36")):
        phone.get_by_label(hunch).check()
        phone.get_by_label("Your guess").fill(wait)
    for phone in phones:
        press(phone, "Lock in my prediction")
    says(teacher, "2 of 2 have answered")
    press(teacher, "Show the predictions")
    says(teacher, "They run from 18 to 36")
    check()

    press(teacher, "Experiment")
    for phone in phones:
        press(phone, "Run 5 trials")
    says(ada, "Your 5 trials")
    says(teacher, "The class's 10 trials")
    press(teacher, "Reveal the theory")
    says(teacher, "Theory")
    check()

    press(teacher, "Question 1")
    ada.get_by_label("Answer").fill("soon")
    press(ada, "Send my answer")
    says(ada, "Type one number")
    ada.get_by_label("Answer").fill("1/6")
    bo.get_by_label("Answer").fill("1/36")
    live.kill()
    for phone in phones:
        press(phone, "Send my answer")
        says(phone, "kept on this phone")
    again = start()
    bo.reload()
    says(teacher, "2 of 2 have answered")
    press(teacher, "Reveal the answers")
    says(teacher, "The belief:")
    says(bo, "Right. The answer is 1/36")
    says(ada, "The answer is 1/36")
    check()
    rows = exported(teacher)[1:]
    assert len(rows) == 2 * (2 + 5 + 1)
    assert [row[4:6] for row in rows if row[2] == "question next"] == [["1/6", "no"], ["1/36", "yes"]]

    view(teacher, "Exit ticket")
    press(teacher, "Open the ticket on phones")
    says(ada, "Hand it in")
    for question in ada.locator("[data-step=ticket] fieldset").all():
        question.get_by_role("radio").first.check()
    press(ada, "Hand it in")
    says(teacher, "1 of 2 handed in")
    assert "Traceback" not in live.log + again.log


def test_a_teacher_chooses_a_lesson_whose_ticket_has_a_number_to_type(start, open_page, pupil):
    live = start("--port", 0)
    phone, teacher = pupil(live.link, "Wyverns"), open_page(live.url)
    teacher.get_by_label("Lesson").select_option("mayhem")
    press(teacher, "Teach this lesson")
    expect(phone.get_by_role("button", name="Predict")).to_be_hidden()
    live.teacher.act("ticket_open", value=True)
    says(phone, "Hand it in")
    for radio in phone.locator("[data-step=ticket] [value=A]").all():
        radio.check()
    press(phone, "Hand it in")
    says(phone, "Type one number for")
    phone.get_by_role("textbox", name="Answer").fill("7/11")
    press(phone, "Hand it in")
    view(teacher, "Exit ticket")
    says(teacher, "1 of 1 handed in")
    assert "Another answer" in live.teacher.export("answers")


def test_an_answer_counts_by_when_it_was_given_and_for_the_pupil_who_gave_it(start, open_page, pupil):
    live = start("--port", 0, "--lesson", "3-due")
    early, late = pupil(live.link, "Early"), pupil(live.link, "Late")

    def answer(phone, typed):
        phone.get_by_role("textbox", name="Answer").fill(typed)
        press(phone, "Send my answer")

    live.teacher.act("ask", value="question next")
    answer(early, "1/6")
    says(early, "You said: 1/6")
    press(early, "Next pupil")
    press(early, "Early")
    says(early, "Pupil 2 · Early")
    for phone in (early, late):
        says(phone, "Send my answer")
        phone.context.set_offline(True)
    answer(early, "1/36")
    says(early, "kept on this phone")
    expect(early.get_by_role("button", name="Send my answer")).to_be_hidden()
    live.teacher.act("reveal", value="question next")
    answer(late, "1/36")
    live.teacher.act("ask", value="question two")
    for phone in (early, late):
        phone.context.set_offline(False)
    says(late, "so it is not counted")
    assert late.locator("#earlier").bounding_box()["y"] > late.locator("[data-reply]").bounding_box()["y"]
    early.reload()
    says(early, "Pupil 2 · Early")
    says(early, "All sent")
    assert [(*row[:2], *row[4:6]) for row in live.teacher.workbook()["Answers"][1:]] == [
        ("Early", 1, "1/6", "no"),
        ("Early", 2, "1/36", "yes"),
        ("Late", 3, "1/36", "after the key"),
    ]
    press(early, "Next pupil")
    press(early, "Back to pupil 1")
    says(early, "Pupil 1 · Early")


def test_a_double_click_or_tap_does_not_land_on_what_takes_its_place(start, open_page):
    live = start("--port", 0)
    teacher = open_page(f"{live.url}#rolls", width=1366, height=657)
    phone = open_page(live.link, width=390, height=664)

    def twice(page, name):
        control = page.get_by_role("button", name=name, exact=True)
        control.hover()
        for _ in range(2):
            page.mouse.down()
            page.mouse.up()
            page.wait_for_timeout(150)

    phone.get_by_label("Name a new group").fill("Wyverns")
    press(phone, "Start this group")
    phone.locator(".lc-sketch .lc-well").nth(5).click()
    phone.get_by_label("They come equally").check()
    twice(phone, "Send my prediction")
    says(phone, "Tap both dice")
    expect(phone.locator(".lc-key[aria-pressed=true]")).to_have_count(0)

    for group in ("Knights", "Thieves"):
        Phone(live.link, group)
    says(teacher, "from 3 groups")
    twice(teacher, "Pause rolling")
    twice(teacher, "Hide Wyverns")
    teacher.reload()
    says(teacher, "from 2 groups")
    says(teacher, "Paused")


def test_what_the_last_release_left_queued_on_a_phone_arrives_once(start, open_page, tmp_path):
    shutil.copy(RELEASED / "version-2/classes.sqlite", tmp_path)
    live = start("--port", 0)
    live.teacher.act("reopen")
    context = open_page("about:blank").context
    kept = (RELEASED / "version-2/phone.json").read_text(encoding="utf-8")
    context.add_init_script(f"if (location.port && !localStorage.length) Object.assign(localStorage, {kept})")
    code = json.loads(json.loads(kept)["dragon-class/1/last"])
    phone = open_page(live.link.replace(live.code, code), context=context)
    for _ in range(2):
        says(phone, "All sent")
        says(phone, "The dashes mark your prediction")
        phone.reload()
    exports = {what: live.teacher.export(what).splitlines() for what in ("rolls", "predictions", "answers")}
    assert {what: [row for row in rows if "Offline" in row] for what, rows in exports.items()} == {
        "rolls": ['"Offline",3,4,7'],
        "predictions": ['"Offline","11 comes more",0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0'],
        "answers": [
            '"Offline",3,"You roll two fair dice. What is the chance that they total 11?","2/36","yes"',
            '"Offline",3,"A group rolls two dice 36 times, and never gets a 12. Which is true?",'
            '"A 12 is now more likely on the next roll","no"',
        ],
    }
