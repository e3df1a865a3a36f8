import re

import pytest

from dragonlib import DragonError
from dragonwidgets.ui.charts import Series, bar_chart, heat_map, line_chart
from dragonwidgets.ui.markup import tag
from dragonwidgets.ui.panel import Action, Panel


def test_text_and_attributes_are_escaped_and_markup_is_not():
    html = tag("p.a", "<b>&", tag("i", 0), None, False, cls='"b', title='"x"', hidden=True, aria_busy=False)
    assert (
        html
        == '<p class="a &quot;b" title="&quot;x&quot;" hidden aria-busy="false">&lt;b&gt;&amp;<i>0</i></p>'
    )


def test_bars_stand_on_zero_and_are_as_tall_as_their_values():
    html = bar_chart("Net", "ab", [Series("Coins", [3, -1])], low=-1, high=3)
    assert re.findall(r'y="([\d.]+)%" width="[\d.]+%" height="([\d.]+)%"', html) == [
        ("0", "75"),
        ("75", "25"),
    ]
    assert "<td>−1</td>" in html


def test_a_bar_past_a_fixed_axis_is_marked_and_its_value_kept():
    html = bar_chart("Share", [7], [Series("Rolls", [0.9])], high=0.3)
    assert "▲" in html
    assert "<td>0.9</td>" in html


def test_a_long_line_is_thinned_but_keeps_both_ends():
    points = re.search(r'points="([^"]*)"', line_chart("Up", range(10_001), [Series("y", range(10_001))]))[
        1
    ].split()
    assert (points[0], points[-1]) == ("0.0,100.0", "100.0,0.0")
    assert len(points) < 130


def test_a_heat_map_writes_its_values_out():
    assert '--heat:0.25">25.0%' in heat_map("Wins", "", ["a"], ["b"], [[0.25]])


@pytest.mark.parametrize("text", ["", "1.5", "seven", "11", "9" * 5000, "²"])
def test_a_number_field_says_what_it_wants(text):
    with pytest.raises(DragonError, match="Laps must be a whole number from 1 to 10"):
        Action(form={"laps": text}).number("laps", 1, 10)


class Echo(Panel):
    got = b""

    def draw(self):
        return len(self.got)

    still = draw

    def do_take(self, action):
        self.got = action.content

    def do_fail(self, action):
        raise KeyError("oops")


def test_a_file_sent_in_pieces_arrives_whole_and_one_too_large_is_refused():
    panel, about = Echo(), {"do": "take", "size": 4, "limit": 4}
    panel.receive(about | {"offset": 0, "more": True}, [b"ab"])
    panel.receive(about | {"offset": 2, "more": False}, [b"cd"])
    panel.receive(about | {"size": 5}, [b""])
    assert panel.got == b"abcd"
    assert "larger than the limit" in panel.html


def test_a_fault_of_our_own_is_raised_in_a_test_and_reported_in_a_browser(posted):
    panel = Echo()
    with pytest.raises(KeyError):
        panel.act("fail")
    panel.receive({"do": "fail"}, [])
    assert [message["kind"] for message in posted[panel]] == ["fault", "draw"]
    assert "Something went wrong in the tavern itself (KeyError('oops'))" in panel.html
