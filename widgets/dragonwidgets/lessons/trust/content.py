"""Lesson 2: Can we trust these dice? Judging a model against data, by simulation."""

from fractions import Fraction

from dragonlib.classroom import FACES, TOTALS, WAYS, WOLF, fit
from dragonlib.engine.formats import decimal, percent
from dragonwidgets.teaching.fields import NumberField, PredictionForm
from dragonwidgets.teaching.lesson import Code, Lesson, Stage
from dragonwidgets.teaching.tasks import (
    Blank,
    Chance,
    Choice,
    Distractor,
    Grid,
    Mistake,
    Number,
    Written,
    WrongNumber,
)
from dragonwidgets.teaching.tavern import CLASS_ROLLS, GROUP_ROLLS
from dragonwidgets.teaching.totals import TOTALS_FORM

SEVEN_LEADS = fit.chance_seven_leads(GROUP_ROLLS)
CLASS_EXPECTS = fit.expected_counts(CLASS_ROLLS)
LINE = percent(fit.SURPRISING, 0)

WOLF_RED, WOLF_WHITE = fit.face_counts(WOLF.pairs)
WOLF_EXPECTS = Fraction(WOLF.rolls, len(FACES))
RAREST = min(WOLF_WHITE, key=WOLF_WHITE.__getitem__)

# Made up for the exercises: one die's counts, and how two tests came out.
GRUMS_DIE = dict(zip(FACES, (3, 7, 4, 5, 3, 8), strict=True))
GRUM_ROLLS = sum(GRUMS_DIE.values())
GRUM_EXPECTS = GRUM_ROLLS // len(FACES)
GRUM_CHI_SQUARE = fit.chi_square(GRUMS_DIE, fit.ONE_DIE)
GRUM_CHANCE = fit.chance_of_chi_square(GRUM_ROLLS, GRUM_CHI_SQUARE)
TAIL_CHANCES = {least: fit.chance_of_chi_square(GRUM_ROLLS, least) for least in (2, 4, 6, 8, 10, 12, 14)}
ORDINARY, RARE = 310, 4
SEEN_SEVENS, DUE_SEVENS = 16, fit.expected_counts(GROUP_ROLLS)[7]
GAP = SEEN_SEVENS - DUE_SEVENS

LOADED = dict(zip(FACES, (1, 1, 1, 1, 1, 2), strict=True))
LOADED_CHANCE = Fraction(LOADED[6], sum(LOADED.values()))

SMALL = Mistake(
    "A small sample looks like the theory.",
    "Show the groups side by side before the pool. Then let the computer's dice, which are known to be fair, "
    "give charts just as ragged.",
)
EVENS_OUT = Mistake(
    "In the long run, dice make up for their earlier rolls.",
    "Compare small samples with large ones. The shares settle while the gaps in the counts grow: early luck "
    "is swamped, and never repaid.",
)
PROVED = Mistake(
    "Dice that pass the test have been proved fair.",
    "Roll the loaded die just a few times, and watch it pass. Then roll it a few hundred times.",
)
BACKWARDS = Mistake(
    "The test gives the chance that the dice are fair.",
    "Ask what the computer rolled. All of its dice were fair, so it can only tell us what fair dice do.",
)
FLAT = Mistake(
    "All totals are equally likely.",
    "Test the class's rolls against the model of equal totals, and go back to lesson 1's grid.",
)

GUESS = NumberField(
    "guess",
    f"100 groups each roll two fair dice {GROUP_ROLLS} times. In how many will 7 be the commonest total?",
    note="A tie for the top does not count.",
    label="Groups",
    control="dots",
    start=50,
)
HUNCH = PredictionForm("hunch", [GUESS], done="Locked in: {guess} of the 100.")

EXPECT = Number(
    "expect",
    f"A class rolls two fair dice {CLASS_ROLLS} times. What is the expected count of elevens?",
    CLASS_EXPECTS[11],
    unit="elevens",
    why=f"{WAYS[11]} of the {WAYS.total()} throws total 11, and that share of {CLASS_ROLLS} is "
    f"{CLASS_EXPECTS[11]}.",
    hint="Find the chance of an 11, then take that share of the rolls.",
    wrong=[
        WrongNumber(
            round(CLASS_ROLLS / len(TOTALS)), "That shares the rolls equally among the totals.", FLAT
        ),
        WrongNumber(CLASS_EXPECTS[12], "A 5 and a 6 can land in more than one way."),
    ],
)
SHARE = Chance(
    "share",
    f"A computer makes {fit.TRIALS:,} samples with fair dice, and {ORDINARY} of them misfit at least as much "
    "as your group's. Estimate the chance that fair dice misfit so much.",
    Fraction(ORDINARY, fit.TRIALS),
    out_of=fit.TRIALS,
    why="Fair dice do that all the time, so it is no reason to doubt yours.",
    hint="What share of the computer's samples were that bad?",
    wrong=[
        WrongNumber(1 - Fraction(ORDINARY, fit.TRIALS), "That is the share that fit better than yours."),
        WrongNumber(
            Fraction(ORDINARY, fit.TRIALS - ORDINARY), "Divide by all the samples, and not just the rest."
        ),
    ],
)
WOLF_SHARE = Chance(
    "wolf",
    f"Rudolf Wolf's white die showed a {RAREST} in {WOLF_WHITE[RAREST]:,} of {WOLF.rolls:,} throws. From "
    f"these, estimate that die's chance of a {RAREST}.",
    Fraction(WOLF_WHITE[RAREST], WOLF.rolls),
    out_of=WOLF.rolls,
    why=f"A fair die's is {decimal(Fraction(1, len(FACES)))}. With so many throws, trust the throws.",
    hint=f"What share of his throws were {RAREST}s?",
    wrong=[WrongNumber(Fraction(1, len(FACES)), "That is a fair die's chance. What did this die really do?")],
)

LESSON = Lesson(
    key="2-trust",
    title="Can we trust these dice?",
    summary="Pool the class's rolls, see how far fair dice wander, and test real dice by simulation.",
    age="13+",
    gambling=True,
    aims=[
        "Expect small samples to differ from the theory, and large ones to come closer.",
        "Measure how badly counts fit a model, and judge that by simulating the model.",
        "Say what such a test can show, and what it cannot.",
    ],
    needs=[
        f"Each group's tally of about {GROUP_ROLLS} rolls from lesson 1. Without them, allow ten more "
        "minutes, two dice and a tally sheet for each group.",
        "For each pupil: the worksheet, an exit ticket and perhaps a calculator.",
        "One projector. Pupils need no devices.",
    ],
    plan=[
        Stage(
            4,
            "Predict",
            "Read out Old Grum's complaint. Pupils answer worksheet 1. Set the slider to the class's guess, "
            "and lock it in.",
        ),
        Stage(
            8,
            "Pool",
            "Type each group's tally as it is called out, or bring in lesson 1's or a spreadsheet. Ask whose "
            "dice look most suspicious, and only then show the theory. Pupils fill in worksheet 2.",
        ),
        Stage(
            6,
            "Fair dice wander",
            f"Give the computer's groups {GROUP_ROLLS} rolls each, then more. Is the suspicious group any "
            "stranger than these? Compare the result with the class's guess.",
        ),
        Stage(
            12,
            "Test",
            "Pupils work out the misfit of Old Grum's die, and judge it (worksheet 3 to 6). Then test the "
            "class's rolls: one fair sample at a time at first, and a thousand once the idea is clear.",
        ),
        Stage(4, "Wolf", "Vote on whether Wolf's chart looks fair. Test it, and open what was wrong."),
        Stage(
            6,
            "Spot the loaded die",
            "The class calls for more rolls until most will name a die. Play twice. Worksheet 7 to 9 can go "
            "home.",
        ),
        Stage(5, "Exit ticket", "Alone, on paper. Each wrong option points to one of the likely mistakes."),
    ],
    codes=[
        Code("7.SP.C.6", "Estimate a chance from data, and predict a frequency", ["wolf", "expect"]),
        Code("7.SP.C.7", "Compare a model with data, and explain the gaps", ["ours", "grum", "eight"]),
        Code("HSS-IC.A.2", "Judge a model against data, by simulation", ["share", "verdict", "judge"]),
        Code("GCSE P2", "Calculate expected outcomes", ["expect", "grum"]),
        Code("GCSE P3", "Relate relative frequencies to theory", ["wolf", "ours"]),
        Code("GCSE P5", "Samples tend towards the theory as they grow", ["settle", "exit-sample"]),
    ],
    mistakes=[SMALL, EVENS_OUT, PROVED, BACKWARDS, FLAT],
    easier=[
        "Leave out the squaring. Say that the misfit is a score for how wrong a chart looks, and read it off "
        "the screen.",
        "Play only the loaded-die game, and keep a list of how many rolls each right and wrong guess had.",
    ],
    harder=[
        "Twenty groups test their fair dice. About how many should get a surprising result? "
        f"({20 * fit.SURPRISING}: so picking out the worst group and then testing it proves little.)",
        f"Multiply each of Old Grum's counts by ten. What happens to the misfit? (It is ten times as large, "
        f"{fit.chi_square({face: 10 * n for face, n in GRUMS_DIE.items()}, fit.ONE_DIE)}: the same shares "
        "are far more surprising in a large sample.)",
    ],
    notes=[
        f"Do not promise that 7 will lead: in {GROUP_ROLLS} rolls it leads alone only "
        f"{percent(SEVEN_LEADS, 0)} of the time. What the screen says about your "
        "rolls is worked out from them.",
        f"One class in {1 / fit.SURPRISING} will get a surprising result from fair dice. If yours does, look "
        "for a miscopied tally, and then roll afresh and test again.",
        "The misfit is Pearson's chi-square, and the share of fair samples that are as bad is a p-value. It "
        f"is simulated because below {5 * WAYS.total() // WAYS[12]} rolls the "
        "expected counts of 2 and 12 are "
        "under 5, where printed tables are unreliable.",
        "The class's rolls stay in this browser, on this machine, until you clear them. Download the CSV to "
        "keep them or to move them, and always on Binder, whose address can change.",
        "Wolf's throws are real, as reproduced by E. T. Jaynes. Old Grum and his die are made up.",
    ],
    predictions=[HUNCH, TOTALS_FORM],
    questions=[
        Choice(
            "eight",
            f"In one group's {GROUP_ROLLS} rolls, 7 is not the commonest total. What should they conclude?",
            "Nothing yet: that is usual for fair dice",
            why=f"With fair dice, 7 leads alone in only {percent(SEVEN_LEADS, 0)} of such samples.",
            wrong=[
                Distractor(
                    "Their dice are probably loaded",
                    "The computer's dice are fair. Did 7 always lead?",
                    SMALL,
                ),
                Distractor("Their next rolls will have extra sevens", "How would the dice know?", EVENS_OUT),
            ],
        ),
        Choice(
            "settle",
            "As a sample grows, what happens to the sevens?",
            "Their share tends to get closer to the theory",
            why="The count tends to drift further from the expected count, but far more slowly than the "
            "rolls pile up.",
            wrong=[
                Distractor(
                    "Their count tends to get closer to the expected count",
                    "Try a small and a large sample, and compare the gaps in the table.",
                    EVENS_OUT,
                ),
                Distractor(
                    "Nothing: any sample is as good as another",
                    "Compare the smallest with the largest.",
                    SMALL,
                ),
            ],
        ),
        EXPECT,
        Number(
            "misfit",
            f"A group expects {DUE_SEVENS} sevens, and sees {SEEN_SEVENS}. How much do the sevens add to its "
            "misfit?",
            GAP**2 / DUE_SEVENS,
            why=f"The gap is {GAP}, and {GAP}² ÷ {DUE_SEVENS} = {decimal(GAP**2 / DUE_SEVENS, 1)}.",
            hint="Find the gap, square it, and divide by the expected count.",
            wrong=[
                WrongNumber(GAP, "That is the gap. There are two more steps."),
                WrongNumber(GAP**2, "Now divide by the expected count."),
                WrongNumber(GAP / DUE_SEVENS, "Square the gap before you divide."),
                WrongNumber(GAP**2 / SEEN_SEVENS, "Divide by the expected count, and not by the count seen."),
            ],
        ),
        SHARE,
        Choice(
            "verdict",
            "So what may that group say about its dice?",
            "These rolls give no reason to doubt them",
            why="They might still be a little biased: more rolls could show what these cannot.",
            wrong=[
                Distractor(
                    "They have been proved fair", "Could slightly loaded dice have given these rolls?", PROVED
                ),
                Distractor(
                    f"There is a {percent(SHARE.answer, 0)} chance that they are fair",
                    "Were any of the computer's dice unfair? What was it counting?",
                    BACKWARDS,
                ),
                Distractor(
                    "They are loaded, since the fit is not perfect", "Do fair dice fit perfectly?", SMALL
                ),
            ],
        ),
        WOLF_SHARE,
        Chance(
            "loaded",
            "A die is loaded so that a 6 is twice as likely as each other face. What is its chance of a 6?",
            LOADED_CHANCE,
            why=f"Give the 6 two shares and the other faces one each: {LOADED[6]} shares out of "
            f"{sum(LOADED.values())}.",
            hint="Give each ordinary face one share. How many does the 6 get, and how many are there in all?",
            wrong=[
                WrongNumber(Fraction(LOADED[6], len(FACES)), "Add up all six chances. They must make 1."),
                WrongNumber(Fraction(1, len(FACES)), "That is a fair die's chance."),
            ],
        ),
    ],
    exit_ticket=[
        Choice(
            "exit-sample",
            "Ada rolls a fair die 12 times, and Bo rolls it 1,200 times. Who is "
            "likelier to get a six in more "
            "than a quarter of their rolls?",
            "Ada",
            why="A quarter is well above a sixth, and shares wander furthest in small samples.",
            wrong=[
                Distractor("Bo", "More rolls give more sixes, but what happens to their share?"),
                Distractor("They are equally likely to", "Which charts were more ragged?", SMALL),
            ],
        ),
        Choice(
            "exit-test",
            f"Only {RARE} of {fit.TRIALS:,} fair samples misfit as much as Cy's rolls. "
            "What does that tell us?",
            "Fair dice rarely do this, so we should doubt Cy's",
            why="It is strong evidence, and still not proof.",
            wrong=[
                Distractor(
                    f"The chance that Cy's dice are fair is {RARE} in {fit.TRIALS:,}",
                    "The test counts what fair dice do.",
                    BACKWARDS,
                ),
                Distractor(
                    "Some fair samples did it, so Cy's dice are fair", "Possible is not proved.", PROVED
                ),
                Distractor("Cy's next rolls will even it out", "Dice keep no record.", EVENS_OUT),
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            f"100 groups each roll two fair dice {GROUP_ROLLS} times. In how many do you think 7 will come "
            "more often than every other total? Say why.",
            f"Any honest guess will do. It is about {round(100 * SEVEN_LEADS)}, since 6 "
            "and 8 are close behind.",
            lines=2,
        ),
        Grid(
            "ours",
            "Fill in the counts, and ring the largest in each row. Which row is closer "
            "to the theory's shape?",
            [
                ["Total", *TOTALS],
                ["Our group", *(Blank() for _ in TOTALS)],
                ["The class", *(Blank() for _ in TOTALS)],
            ],
            why="Usually the class's, since it is the larger sample.",
        ),
        EXPECT,
        Grid(
            "grum",
            f"Old Grum rolled one die {GRUM_ROLLS} times, and says that it is loaded. "
            "Complete the table. The "
            "gap is seen − expected, and the last row adds up to the **misfit**.",
            [
                ["Face", *FACES, "Sum"],
                ["Seen", *GRUMS_DIE.values(), GRUM_ROLLS],
                ["Expected", *(Blank(GRUM_EXPECTS) for _ in FACES), Blank(GRUM_ROLLS)],
                ["Gap", *(Blank(decimal(n - GRUM_EXPECTS, 0)) for n in GRUMS_DIE.values()), Blank(0)],
                [
                    "Gap² ÷ expected",
                    *(Blank(decimal((n - GRUM_EXPECTS) ** 2 / GRUM_EXPECTS, 1)) for n in GRUMS_DIE.values()),
                    Blank(decimal(GRUM_CHI_SQUARE, 1)),
                ],
            ],
        ),
        Grid(
            "line",
            f"This is how often a **fair** die misfits by so much, in {GRUM_ROLLS} rolls. Call a misfit "
            f"surprising if that happens less than {LINE} of the time. Write yes or no.",
            [
                ["Misfit of at least", *TAIL_CHANCES],
                ["How often", *(percent(chance, 0) for chance in TAIL_CHANCES.values())],
                [
                    "Surprising?",
                    *(Blank("yes" if p < fit.SURPRISING else "no") for p in TAIL_CHANCES.values()),
                ],
            ],
        ),
        Written(
            "judge",
            "Has Old Grum shown that his die is loaded? Have you shown that it is fair? "
            "What should he do next?",
            f"Neither. A fair die misfits by {decimal(GRUM_CHI_SQUARE, 1)} or more "
            f"{percent(GRUM_CHANCE, 0)} of the "
            "time, but a slightly loaded one could give these counts too. He should roll many more times.",
        ),
        SHARE,
        WOLF_SHARE,
        Written(
            "why-many",
            f"A fair die would show about {round(WOLF_EXPECTS):,} of each face in Wolf's "
            f"{WOLF.rolls:,} throws. "
            f"Why could he find a fault that {GROUP_ROLLS} throws would have missed?",
            f"In {GROUP_ROLLS} throws the fault costs only about "
            f"{round(GROUP_ROLLS * (Fraction(1, len(FACES)) - WOLF_SHARE.answer))} of "
            "that face, far less than "
            "luck does. As throws pile up, luck's effect on the shares shrinks, and the fault's does not.",
        ),
    ],
)
