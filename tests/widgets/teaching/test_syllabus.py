"""The paths through a course, and its table from syllabus to lesson."""

from random import Random

import pytest

from dragonwidgets.hosts.contents import Contents
from dragonwidgets.teaching import Code, Lesson
from dragonwidgets.teaching.course import OURS, Course
from dragonwidgets.teaching.syllabus import paths, syllabus_rows, teaching_order


@pytest.mark.parametrize("seed", range(10))
def test_each_lesson_comes_once_and_after_all_that_it_assumes(seed):
    random, keys = Random(seed), list("abcdefgh")
    lessons = [
        Lesson(key=key, title=key, assumes=["gone", *random.sample(keys[:place], min(place, 2))])
        for place, key in enumerate(keys)
    ]
    random.shuffle(lessons)
    order = [lesson.key for lesson in teaching_order(lessons)]
    assert sorted(order) == keys
    assert all(order.index(key) < order.index(one.key) for one in lessons for key in one.assumes[1:])


def test_lessons_that_assume_each_other_are_still_listed():
    pair = [Lesson(key="a", title="A", assumes=["b"]), Lesson(key="b", title="B", assumes=["a"])]
    assert len(teaching_order(pair)) == 2


def test_next_names_the_path_only_where_the_paths_part():
    on = {"a": ["school", "uni"], "b": ["school", "uni"], "c": ["school"], "d": ["uni"], "e": [], "f": []}
    covers = {f"{key}.ipynb": Lesson(key=key, title=key.upper(), paths=names) for key, names in on.items()}
    assert [Contents(covers, "").next_after(lesson) for lesson in covers.values()] == [
        ["Next: [B](b.ipynb)"],
        ["Next on the school path: [C](c.ipynb)", "Next on the uni path: [D](d.ipynb)"],
        [],
        [],
        ["Next: [F](f.ipynb)"],
        [],
    ]


def test_a_code_is_one_row_with_every_lesson_that_claims_it():
    first = Lesson(key="a", title="A", codes=[Code("GCSE P8", "Trees.", []), Code("University", "Bayes", [])])
    second = Lesson(
        key="b", title="B", codes=[Code("GCSE P8", "Other words", []), Code("IB 4.6", "Venn", [])]
    )
    assert syllabus_rows([first, second]) == {
        "GCSE": {("GCSE P8", "Trees"): [first, second]},
        "A first university course": {("", "Bayes"): [first]},
        "Others": {("IB 4.6", "Venn"): [second]},
    }


def test_the_front_door_reads_the_codes_and_paths_that_our_lessons_have_when_run():
    def told(lesson):
        return lesson.paths, lesson.assumes, [code[:2] for code in lesson.codes]

    course = Course(OURS)
    assert [*map(told, course.covers().values())] == [*map(told, course.lessons())]


def test_each_of_our_paths_holds_all_that_its_lessons_assume():
    for name, lessons in paths(Course(OURS).covers().values()).items():
        assert {key for lesson in lessons for key in lesson.assumes} <= {one.key for one in lessons}, name
