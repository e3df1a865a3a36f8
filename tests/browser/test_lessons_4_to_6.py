"""Lessons 4, 5 and 6, each worked from top to bottom, with wrong answers and then right ones."""

from playwright.sync_api import expect

from dragonlib.engine.formats import briefly
from dragonwidgets.teaching import Choice
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.markdown import plain
from tests.browser.axe import assert_accessible

TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def answer_every_question(page, lesson):
    for question in lesson.questions:
        asked, wrong = page.locator(f".dt-question[data-key='{question.key}']"), question.wrong[0]
        for given, words in ((wrong.answer, wrong.hint), (question.answer, question.why)):
            if isinstance(question, Choice):
                asked.get_by_role("button", name=given).click()
            else:
                asked.get_by_role("textbox").fill(briefly(given))
                page.keyboard.press("Enter")
            expect(asked.locator(".dt-verdict")).to_contain_text(plain(words))


def hand_in_with_one_mistake(page, lesson):
    ticket = page.get_by_role("form", name="Exit ticket")
    first, *others = lesson.exit_ticket
    for question, option in [(first, first.wrong[0].answer), *((other, other.answer) for other in others)]:
        ticket.locator(f"[name='{question.key}']").nth(question.options.index(option)).check()
    press(ticket, "Hand in")
    expect(ticket).to_contain_text(f"{len(others)} of {len(others) + 1} right")
    expect(ticket).to_contain_text(first.wrong[0].hint)


def test_a_class_finds_the_best_seat_values_a_roll_and_compares_plans(visit):
    page = visit("lessons/4-fair.ipynb")
    seats, board, plans = (page.locator(".dt-lab").nth(at) for at in range(3))
    vote = page.get_by_role("form", name="Your prediction").first
    vote.get_by_label("No difference").check()
    press(vote, "Lock in my prediction")
    press(seats, "Play 1 game")
    expect(seats.locator(".dt-note")).to_contain_text("luck could explain")
    press(seats, "100,000 games")
    expect(seats.locator(".dt-note")).to_contain_text("You chose “No difference”")

    press(board, "Counter on 6")
    board.get_by_role("button", name="Counter on 8").press("Space")
    board.get_by_role("slider").fill("7")
    press(board, "Show the working")
    expect(board.locator(".dt-note")).to_contain_text("This roll is fair")

    press(plans, "20,000 evenings")
    expect(plans.locator(".dt-note")).to_contain_text("“Refuse a very bad roll” has the best mean")
    press(page, "Why does the seat matter?")
    expect(page.locator(".dt-revealed")).to_contain_text("−27/36")
    answer_every_question(page, lesson_named("4-fair"))
    hand_in_with_one_mistake(page, lesson_named("4-fair"))
    assert_accessible(page)


def test_a_student_solves_the_chain_three_ways_on_a_phone(visit):
    page = visit("lessons/5-markov.ipynb", width=390, dark=True)
    square, board = (page.locator(".dt-lab").nth(at) for at in range(2))
    page.get_by_role("slider", name="Your guess").fill("50")
    press(page, "Lock in my prediction")
    expect(square.locator(".dt-legend")).to_contain_text("Your guess")
    press(square, "Run to 100,000")
    press(square, "Follow square 9")
    press(square, "Show the theory")
    expect(square.locator(".dt-note")).to_contain_text("The formula gives 2/5")

    board.get_by_role("slider").press("End")
    board.get_by_label("Start", exact=False).first.select_option("Full")
    board.get_by_role("checkbox", name="Simulation").check()
    expect(board.locator(".dt-legend")).to_contain_text("Matrix, n = 50")
    expect(board.locator(".dt-note")).to_contain_text("is about 0.000")
    press(page, "Square 6, three ways")
    expect(page.locator(".dt-revealed")).to_contain_text("0.416667")
    answer_every_question(page, lesson_named("5-markov"))
    hand_in_with_one_mistake(page, lesson_named("5-markov"))
    assert page.evaluate(TOO_WIDE) == 0
    assert_accessible(page)


def test_a_design_outlives_a_reload_and_can_be_played_at_the_table(visit):
    page = visit("lessons/6-design.ipynb")
    lab = page.locator(".dt-designer")
    code, wait = lab.get_by_label("Your design's code"), lab.locator(".dt-figure b").first
    lab.get_by_role("button", name="10: Square").press("Enter")
    expect(wait).to_have_text("9.00")
    expect(lab.get_by_role("button", name="10: Dragon")).to_be_focused()
    expect(lab.locator(".dt-met")).to_contain_text("A quick game")

    code.fill("tsr ssh sss sx")
    code.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="is not a design's code")).to_be_visible()
    code.fill("tsr ssh sss sd 111110")
    code.press("Enter")
    expect(wait).to_have_text("for ever")
    lab.locator("[name=face6]").fill("2")
    expect(code).to_have_value("TSRSSHSSSSD 111112")
    lab.get_by_text("The working, and more settings").click()
    lab.get_by_label("Players").first.select_option("3")
    expect(lab.locator(".dt-figure small").nth(1)).to_have_text("printed game: 11.68")
    answer_every_question(page, lesson_named("6-design"))
    hand_in_with_one_mistake(page, lesson_named("6-design"))
    assert_accessible(page)

    page.reload()
    expect(code).to_have_value("TSRSSHSSSSD 111112")
    expect(lab.locator(".dt-met").first).to_contain_text("TSRSSHSSDSD")
    press(lab, "7: Hoard")
    expect(code).to_have_value("TSRSSDSSSSD 111112")
    with page.expect_download() as download:
        press(lab, "Save to play")
    table = visit("play/thief.ipynb")
    table.locator("[data-do=load]").set_input_files(download.value.path())
    expect(table.locator(".dt-thief-player")).to_have_count(3)
    expect(table.locator(".dt-thief-cloth")).not_to_contain_text("Hoard")
    expect(table.locator(".dt-problem")).to_have_count(0)
