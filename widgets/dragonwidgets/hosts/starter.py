"""The lesson that `dragon-tavern new` writes, for a teacher to change into her own."""

from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.teaching.lesson import Lesson

from .pages import Cell, code_cell, markdown_cell, new_notebook, notebook_bytes

_HOW = """\
*This notebook is the whole lesson: change any of it. Click a folded cell to open it, and run the cells in \
order with Shift+Enter. Pupils see no code in the app. A cell tagged `lab`, like this one, is only for \
JupyterLab, and one tagged `teacher` is never handed out. Set tags under the cogs in the right-hand bar.*"""

_TOP = """\
# The lesson's name and numbers. Run this cell first.
from fractions import Fraction

from dragonlib import exact
from dragonwidgets.teaching import (
    Chance, Choice, ChoiceField, Distractor, ExitTicket, Experiment, Lesson, Prediction,
    PredictionForm, Quiz, Repeat, Stage, Written, WrongNumber,
)

# Answers are kept under the key, which is this notebook's name. The front door shows the title and summary.
LESSON = Lesson(
    key="{key}",
    title="{title}",
    summary="Roll two dice, keep the higher, and find out which number comes most.",
    age="12+",
)

# Change the dice here, and the questions, the experiment and the key all follow.
SIDES = 6


# A trial is a function of `random`. It can be simulated, or worked out exactly.
def trial(random):
    return max(random.randint(1, SIDES), random.randint(1, SIDES))


CHANCE = exact(trial)"""

_PREDICTION = """\
# A prediction is locked in, and never marked.
options = {"low": "The lowest", "middle": "One in the middle", "high": "The highest", "same": "All the same"}
Prediction(LESSON, PredictionForm("guess", [ChoiceField("most", "Which score will come most?", options)]))"""

_EXPERIMENT = """\
# In a live class, pupils run the trial on their phones, and the projector pools what comes.
LESSON.add(Experiment(key="higher", ask="Roll two dice, and note the higher.", across="Score", trial=trial))

# On this page, they run it here.
Repeat(trial, across="Score")"""

_QUESTIONS = """\
# A question has a key, its words and its answer. A wrong answer that you foresee can have its own hint.
Quiz(
    LESSON,
    Chance(
        "one",
        "What is the probability that your score is 1?",
        CHANCE[1],
        why=f"Both dice must show 1. That is 1 of the {SIDES**2} throws.",
        wrong=[WrongNumber(Fraction(1, SIDES), "That is for one die. What must the other show?")],
    ),
    Chance(
        "top",
        f"What is the probability that your score is {SIDES}?",
        CHANCE[SIDES],
        why=f"{2 * SIDES - 1} of the {SIDES**2} throws have a {SIDES} in them.",
        hint="Draw a grid of the throws, and count.",
        wrong=[WrongNumber(Fraction(2, SIDES), "Have you counted the double twice?")],
    ),
)"""

_TICKET = """\
# An exit ticket gives no hints. Under it, pupils download their answers for you to mark.
ExitTicket(
    LESSON,
    Choice(
        "lower",
        "Now you keep the lower of the two dice. Which score comes most?",
        "The lowest",
        why="Any throw with a 1 in it now scores 1.",
        wrong=[Distractor("The highest"), Distractor("All the same")],
    ),
)"""

_PLAN = """\
# Your teacher's page and print pack are made from these. Each may be left out.
LESSON.aims = ["Find a probability by counting equally likely throws."]
LESSON.needs = ["Two dice for each pair."]
LESSON.plan = [
    Stage(5, "Predict", "Take a vote, and ask for reasons."),
    Stage(10, "Try", "Pairs roll 30 times. Pool their tallies."),
    Stage(10, "Explain", "Fill in a grid of the throws together, and then set the questions."),
    Stage(5, "Exit ticket", "Pupils answer on their own."),
]
LESSON.worksheet = [
    LESSON.question("one"),
    LESSON.question("top"),
    Written("why", "Why do high scores come more often?", "More throws give them."),
]"""


def _folded(source: str) -> Cell:
    return code_cell(source) | {"metadata": {"jupyter": {"source_hidden": True}}}


def write_starter(path: Path) -> Path:
    """Write the lesson, named for its file, and give its path. No file is ever replaced."""
    if path.is_dir():
        raise DragonError(
            f"{path} is a folder. Name the notebook, as {path / 'lessons' / 'odd-totals.ipynb'}."
        )
    path = path if path.suffix == ".ipynb" else path.with_name(f"{path.name}.ipynb")
    if path.stem == "index":
        raise DragonError("The teachers' pages have an index already. Give the lesson another name.")
    words = path.stem.lstrip("0123456789-").replace("-", " ").replace("_", " ").strip() or path.stem
    cover = Lesson(key=path.stem, title=words[0].upper() + words[1:])
    cells = [
        markdown_cell(f"# {cover.title}\n\nRoll two dice. Your **score** is the higher of the two numbers."),
        markdown_cell(_HOW, "lab"),
        _folded(_TOP.format(key=cover.key, title=cover.title)),
        markdown_cell("## Predict"),
        _folded(_PREDICTION),
        markdown_cell("## Try\n\nRoll two dice 30 times, and keep a tally of your scores. Were you right?"),
        _folded(_EXPERIMENT),
        markdown_cell(
            "## Explain\n\nEvery throw of the two dice is equally likely. Count those that give each score."
        ),
        _folded(_QUESTIONS),
        markdown_cell("## Exit ticket\n\nAnswer on your own, then hand it in."),
        _folded(_TICKET),
        markdown_cell("## For the teacher", "teacher", "lab"),
        code_cell(_PLAN, "teacher"),
    ]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(notebook_bytes(new_notebook(cells)))
    except OSError as cause:
        why = (
            "It is there already, and is left as it was. Choose another name"
            if path.exists()
            else cause.strerror
        )
        raise DragonError(f"Cannot write {path}. {why}.") from None
    return path
