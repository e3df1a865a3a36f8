"""Checks that a game fits its screen, by playing it with a real pointer and no scrolling."""

from random import Random

from tests.browser.playing import settled

LAPTOP, PHONE, TABLET = (1366, 657), (390, 664), (1024, 768)
ANSWERS = ".dt-play :is([data-option], .dt-board [data-do=pick], .dt-ask [data-do], .dt-hands [data-do])"

# Each answer with a point at which it can be hit, and all that is wrong with the screen.
SURVEY = """selector => {
  const faults = [], answers = [];
  const name = (one) => one.dataset.option ?? one.dataset.vital ?? one.dataset.value ?? one.textContent;
  const hit = (one, across, down) => {
    const box = one.getBoundingClientRect();
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    return one.contains(document.elementFromPoint(x, y)) && { x, y };
  };
  const inside = (one) => {
    const box = one.getBoundingClientRect();
    const room = one.closest(".dt-board, .dt-play").getBoundingClientRect();
    return box.top >= Math.max(0, room.top) - 1 && box.bottom <= Math.min(innerHeight, room.bottom) + 1
      && box.left >= -1 && box.right <= innerWidth + 1;
  };
  const live = (all) => [...document.querySelectorAll(all)].filter((one) => !one.closest("[inert]"));
  for (const one of live(selector)) {
    const { width, height } = one.getBoundingClientRect(), point = hit(one, 0.5, 0.5);
    if (!point || !inside(one)) faults.push(`${name(one)} cannot be hit`);
    else if (Math.min(width, height) < 43.5) faults.push(`${name(one)} is only ${width} by ${height}`);
    answers.push({ ...point, option: one.dataset.option, do: one.dataset.do, value: one.dataset.value });
  }
  for (const one of live(".dt-play [data-vital], .dt-ask > p")) {
    const points = [[0.5, 0.5], [0.2, 0.25], [0.8, 0.25], [0.2, 0.75], [0.8, 0.75]];
    if (!inside(one) || !points.every((point) => hit(one, ...point))) faults.push(`${name(one)} is hidden`);
  }
  const board = document.querySelector(".dt-play .dt-board");
  if (!board.querySelector("[data-vital]")) faults.push("nothing is marked as vital");
  if (board.scrollHeight > board.clientHeight + 1) faults.push("the board scrolls");
  if (scrollY || document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls");
  return { faults, answers };
}"""


def assert_fits(page):
    """The question, every answer, and all that is `data-vital` are in view. Gives the answers."""
    survey = page.evaluate(SURVEY, ANSWERS)
    assert not survey["faults"], f"{survey['faults']} at: {page.locator('.dt-ask').inner_text()}"
    return survey["answers"]


def at_random(answers, rng):
    """Any option. A `pick` is half a choice, so one is sometimes made first."""
    options = [one for one in answers if one.get("option")]
    picks = [one for one in answers if one.get("do") == "pick"]
    return rng.choice(picks if picks and (not options or rng.random() < 0.2) else options or answers)


def play_by_pointer(page, choose=at_random, most=600):
    """Play to the end, checking every screen. `choose(answers, rng)` picks one. Counts the clicks."""
    rng = Random(1)
    for clicks in range(most):
        settled(page)
        answers = assert_fits(page)
        if page.locator(".dt-over").count():
            return clicks
        skips = [one for one in answers if one.get("do") in ("skip", "lift")]
        answer = skips[0] if skips else choose(answers, rng)
        page.mouse.click(answer["x"], answer["y"])
    raise AssertionError(f"The game is not over after {most} clicks")
