"""A pupil downloads their answers, and a teacher marks the file."""

from tests.browser.axe import assert_accessible
from tests.browser.handing_in import answer_and_download, mark_files


def test_a_pupils_answers_reach_the_teachers_marks(visit, tmp_path):
    file = answer_and_download(visit("lessons/3-due.ipynb", width=390), tmp_path)
    teacher = visit("teachers/index.ipynb", width=1366)
    mark_files(teacher, file)
    assert_accessible(teacher)
