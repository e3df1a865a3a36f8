from statistics import NormalDist

from bs4 import BeautifulSoup
from pytest import approx

from dragonwidgets.ui.chance_charts import histogram, interval_chart, path_chart


def page(html):
    return BeautifulSoup(str(html), "html.parser")


def share(element, name):
    return float(element[name].removesuffix("%"))


def points(line):
    return [tuple(map(float, point.split(","))) for point in line["points"].split()]


def rows(chart):
    return [[cell.text for cell in row] for row in chart.select("tbody tr")]


def test_a_histogram_puts_each_bar_at_its_value_and_leaves_out_those_past_its_ends():
    chart = page(histogram("T", {8: 0.25, 2: 0.5, 99: 0.25}, ends=(0, 10), band=(1, 4)))
    bars, band = chart.select(".dt-histogram rect"), chart.select_one(".dt-band")
    assert [share(bar, "x") + share(bar, "width") / 2 for bar in bars] == approx([20, 80])
    assert share(bars[0], "height") == 2 * share(bars[1], "height")
    assert (share(band, "x"), share(band, "width")) == (10, 30)
    assert rows(chart) == [["2", "50.0%"], ["8", "25.0%"]]


def test_a_bell_has_the_area_of_the_bars_however_wide_they_are():
    chart = page(histogram("T", {0: 1}, ends=(-10, 10), width=4, bell=NormalDist(0, 2)))
    assert sum(100 - y for _, y in points(chart.select_one("polyline"))) / 100 * 0.2 == approx(4, abs=0.01)


def test_a_path_runs_off_the_chart_and_is_not_flattened_along_its_edge():
    chart = page(path_chart("T", [[5, 0], [5, 10, 20, 5]], steps=2, ends=(0, 10)))
    earlier, latest = map(points, chart.select("polyline"))
    assert earlier == [(0, 50), (50, 100)]
    assert latest == [(0, 50), (50, 0), (100, -100)]
    assert rows(chart)[-1] == ["3", "5"]


def test_just_the_intervals_that_miss_have_a_cross():
    intervals = [(0, 0.1), (0.4, 0.6), (0.6, 0.9), (0.5, 0.7), (-0.1, 0.4)]
    chart = page(interval_chart("T", intervals, 0.5, ends=(0, 1), slots=4))
    assert [one.text for one in chart.select(".dt-interval")] == ["", "×", "", "×"]
    assert rows(chart)[0] == ["1", "0.4", "0.6"]


def test_a_chart_with_nothing_in_it_yet_has_its_axes():
    for html in (path_chart("T", [], steps=9, ends=(0, 5)), interval_chart("T", [], 1, ends=(0, 5))):
        assert page(html).select(".dt-rule")
