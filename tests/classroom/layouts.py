"""One class's rolls, laid out in each of the ways that people lay them out."""

import csv
import io
import random
from collections import Counter
from itertools import accumulate, zip_longest

from openpyxl import Workbook

TOTALS = range(2, 13)
FACES = range(1, 7)
WAYS = {total: 6 - abs(total - 7) for total in TOTALS}
NAMES = ("Ada", "Bö", "Cy", "Dee", "Eli", "Max", "Gus", "Hal")
LAYOUTS = {}


class Class:
    def __init__(self, seed, groups=4, each=40):
        self.random = random.Random(seed)
        self.by_group = {
            name: [(self.random.randint(1, 6), self.random.randint(1, 6)) for _ in range(each)]
            for name in NAMES[:groups]
        }
        self.rolls = [(name, *pair) for name, pairs in self.by_group.items() for pair in pairs]
        self.totals = [red + white for _, red, white in self.rolls]
        self.size = len(self.rolls)
        self.counts = {total: self.totals.count(total) for total in TOTALS}
        self.pairs = Counter((red, white) for _, red, white in self.rolls)
        self.lists = {name: list(map(sum, pairs)) for name, pairs in self.by_group.items()}
        self.tallies = {name: Counter(totals) for name, totals in self.lists.items()}

    def shuffled(self):
        return enumerate(self.random.sample(self.rolls, self.size), 1)


def layout(*keeps):
    """Register a layout, and whether it keeps "groups" (by name) and "pairs"."""

    def register(function):
        LAYOUTS[function.__name__] = function, keeps
        return function

    return register


def when(n):
    return f"2026-03-{1 + n // 1400:02} {n // 60 % 24:02}:{n % 60:02}:07"


@layout()
def bare_totals(c):
    return [[total] for total in c.totals]


@layout()
def numbered_totals(c):
    return [["Wurf", "Ergebnis"], *enumerate(c.totals, 1)]


@layout()
def totals_with_unlabelled_sum_and_mean(c):
    return [["x"], *bare_totals(c), [sum(c.totals)], [round(sum(c.totals) / c.size, 2)]]


@layout()
def totals_with_summaries_in_czech(c):
    foot = [["Součet", sum(c.totals)], ["Průměr", round(sum(c.totals) / c.size)], ["Nejvíc", max(c.totals)]]
    return [["Hod", "Výsledek"], *enumerate(c.totals, 1), *foot]


@layout()
def totals_with_running_figures(c):
    running = enumerate(zip(c.totals, accumulate(c.totals), strict=True))
    return [
        ["", "roll", "so far", "mean", "seven"],
        *([n, t, s, s / (n + 1), int(t == 7)] for n, (t, s) in running),
    ]


@layout()
def totals_on_one_line(c):
    return [c.totals]


@layout()
def totals_ten_to_a_line(c):
    return [c.totals[i : i + 10] for i in range(0, c.size, 10)]


@layout("pairs")
def bare_dice(c):
    return [roll[1:] for roll in c.rolls]


@layout("pairs")
def numbered_dice_without_headings(c):
    return [[n, *roll[1:]] for n, roll in enumerate(c.rolls, 1)]


@layout("pairs")
def dice_with_total_and_mean_rows(c):
    rows = [[n, red, white, red + white] for n, (_, red, white) in enumerate(c.rolls, 1)]
    sums = [sum(row[i] for row in rows) for i in (1, 2, 3)]
    means = [round(total / c.size) for total in sums]
    return [["Roll", "Red", "White", "Total"], *rows, [], ["Total", *sums], ["Mean", *means]]


@layout("groups", "pairs")
def the_live_class_export(c):
    return [["group", "red", "white", "total"], *([*roll, sum(roll[1:])] for _, roll in c.shuffled())]


@layout("pairs")
def numbered_groups_and_rolls(c):
    groups = enumerate(c.by_group.values(), 1)
    return [["G", "N", "rot", "weiß"], *([g, n, *p] for g, pairs in groups for n, p in enumerate(pairs, 1))]


@layout("groups", "pairs")
def names_in_merged_cells(c):
    rows = [["" if n else name, *pair] for name, pairs in c.by_group.items() for n, pair in enumerate(pairs)]
    return [["Équipe", "Dé rouge", "Dé blanc"], *rows]


@layout("pairs")
def google_form_with_numbered_tables(c):
    head = [
        "Timestamp",
        "Which table are you at?",
        "What did the red die show?",
        "What did the white die show?",
    ]
    return [head, *([when(n), NAMES.index(name) + 1, red, white] for n, (name, red, white) in c.shuffled())]


@layout("groups")
def microsoft_form(c):
    head = ["ID", "Start time", "Completion time", "Email", "Name", "What did you roll?"]
    rows = [[n, when(n), when(n + 1), f"p{n}@school.example", r[0], sum(r[1:])] for n, r in c.shuffled()]
    return [head, *rows]


@layout("groups")
def form_with_a_list_in_each_answer(c):
    rows = [[when(n), name, ", ".join(map(str, totals))] for n, (name, totals) in enumerate(c.lists.items())]
    return [["Timestamp", "Who are you?", "Type your totals"], *rows]


@layout("groups")
def form_with_a_question_for_each_total(c):
    head = ["ID", "Time", "Email", "Who?", *(f"How many {total}s in your 60 rolls?" for total in TOTALS)]
    tallies = enumerate(c.tallies.items(), 1)
    return [
        head,
        *([n, when(n), "anonymous", name, *(seen[t] for t in TOTALS)] for n, (name, seen) in tallies),
    ]


@layout("groups", "pairs")
def both_dice_in_a_cell(c):
    return [["Who", "Dice", "Sum"], *([name, f"{red}+{white}", red + white] for name, red, white in c.rolls)]


@layout("groups")
def a_column_of_rolls_for_each_group(c):
    rows = [[n, *totals] for n, totals in enumerate(zip_longest(*c.lists.values()), 1)]
    return [["#", *c.lists], *rows, ["Sum", *map(sum, c.lists.values())]]


@layout("groups")
def a_row_of_rolls_for_each_group(c):
    return [[name, *totals] for name, totals in c.lists.items()]


@layout("groups")
def a_row_of_numbered_rolls_for_each_group(c):
    each = len(c.lists["Ada"])
    return [["Team", *(f"Roll {n + 1}" for n in range(each))], *a_row_of_rolls_for_each_group(c)]


@layout("groups", "pairs")
def two_columns_of_dice_for_each_group(c):
    rows = [[face for pair in pairs for face in pair] for pairs in zip(*c.by_group.values(), strict=True)]
    return [[cell for name in c.by_group for cell in (name, "")], ["Red", "White"] * len(c.by_group), *rows]


@layout("pairs")
def a_row_for_each_die(c):
    return [["Red", *(roll[1] for roll in c.rolls)], ["White", *(roll[2] for roll in c.rolls)]]


@layout("groups", "pairs")
def a_titled_block_for_each_group(c):
    return [row for name, pairs in c.by_group.items() for row in ([name], ["Red", "White"], *pairs, [])]


@layout()
def rolls_beside_their_own_table(c):
    table = [["", total, times] for total, times in c.counts.items()]
    rows = [[n, total, *(side or [])] for n, (total, side) in enumerate(zip_longest(c.totals, table), 1)]
    return [["Roll", "Score", "", "Total", "Frequency"], *rows]


@layout()
def bare_counts(c):
    return list(c.counts.items())


@layout()
def counts_of_only_what_came(c):
    return [["Suma", "Veces"], *([total, times] for total, times in c.counts.items() if times)]


@layout()
def counts_from_one_with_a_sum(c):
    return [["a", "b"], [1, 0], *c.counts.items(), ["Łącznie", c.size]]


@layout()
def counts_with_the_commonest_first(c):
    return [["", "x", "n"], *([n, *row] for n, row in enumerate(Counter(c.counts).most_common()))]


@layout()
def counts_among_worked_columns(c):
    running = dict(zip(TOTALS, accumulate(c.counts.values()), strict=True))
    rows = [
        [
            t,
            WAYS[t],
            f"{WAYS[t]}/36",
            round(c.size * WAYS[t] / 36),
            n,
            round(100 * n / c.size),
            running[t],
            t * n,
        ]
        for t, n in c.counts.items()
    ]
    head = ["Silmäluku", "Tavat", "P", "Odotettu", "Havaittu", "Osuus", "Kertymä", "fx"]
    return [head, *rows, ["Yht.", 36, 1, c.size, c.size, 100]]


@layout()
def tally_marks_and_frequencies(c):
    rows = [[t, " ".join(["||||/"] * (n // 5) + ["|" * (n % 5)]).strip(), n] for t, n in c.counts.items()]
    return [["Score", "Tally", "Frequency"], *rows]


@layout()
def tally_marks_alone(c):
    return [row[:2] for row in tally_marks_and_frequencies(c)]


@layout("groups")
def a_column_of_counts_for_each_group(c):
    rows = [[t, *(seen[t] or "" for seen in c.tallies.values()), n] for t, n in c.counts.items()]
    return [["Total", *c.tallies, "Luokka"], *rows, ["Σ", *map(len, c.lists.values()), c.size]]


@layout("groups")
def a_row_of_counts_for_each_group(c):
    rows = [[name, *(seen[t] for t in TOTALS), seen.total()] for name, seen in c.tallies.items()]
    mean = ["Keskiarvo", *(round(n / len(rows), 1) for n in c.counts.values())]
    expected = ["Expected", *(round(c.size * WAYS[t] / 36) for t in TOTALS)]
    return [["", *TOTALS, "All"], *rows, ["Luokka", *c.counts.values(), c.size], mean, expected]


@layout()
def one_row_of_counts(c):
    return [
        ["Sum", *TOTALS],
        ["Count", *c.counts.values()],
        ["%", *(f"{n / c.size:.0%}" for n in c.counts.values())],
    ]


@layout("groups")
def a_row_for_each_group_and_total(c):
    return [
        ["who", "what", "n"],
        *([name, t, seen[t]] for name, seen in c.tallies.items() for t in sorted(seen)),
    ]


@layout("pairs")
def a_grid_with_margins(c):
    rows = [[red, *(c.pairs[red, white] for white in FACES)] for red in FACES]
    foot = ["Total", *(sum(row[white] for row in rows) for white in FACES), c.size]
    return [["red \\ white", *FACES, "Total"], *([*row, sum(row[1:])] for row in rows), foot]


@layout("pairs")
def a_count_for_each_pair(c):
    return [["a", "b", "c"], *([red, white, c.pairs[red, white]] for red in FACES for white in FACES)]


def dressed(rows):
    """With a title above, and blank rows and columns around."""
    return [["Dice experiment, class 7B"], [], *(["", *row] if row else [] for row in rows), [], []]


def as_text(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_hidden(rows, lines, columns):
    """A workbook with some rows hidden, by number, and some runs of columns, by first and last letter."""
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(list(row))
    for line in lines:
        book.active.row_dimensions[line].hidden = True
    for first, last in columns:
        book.active.column_dimensions.group(first, last, hidden=True)
    book.save(file)
    return file.getvalue()


def _each_cell(rows, change):
    return [[change(cell) if isinstance(cell, int | float) else cell for cell in row] for row in rows]


SAVED_AS = {
    "csv": as_text,
    "paste": lambda rows: as_text(dressed(rows), "\t"),
    "quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "floats": lambda rows: as_text(_each_cell(rows, float)),
    "european": lambda rows: as_text(
        dressed(_each_cell(rows, lambda n: str(n).replace(".", ","))), ";"
    ).encode("utf-16"),
    "xlsx": lambda rows: as_workbook(Sheet1=dressed(rows)),
}
