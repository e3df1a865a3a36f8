"""Friends at a table, each in a browser with its own storage."""

import re
import signal
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.playing import click, set_pace, settled
from tests.browser.servers import Server, wait_until

# Plays this device's seat: a move for each drawing that asks for one, within the table's rate limit.
PLAY = """() => { window.moves = 0; window.player = setInterval(() => {
    if (document.querySelector(".dt[aria-busy], #connection:not(:empty)")) return;
    const all = [...document.querySelectorAll(".dt-play [data-option]")];
    const eager = all.filter((one) => !/^(discard|skip)/.test(one.dataset.option));
    const move = eager[Math.floor(Math.random() * eager.length)] ?? all.at(-1);
    move?.removeAttribute("data-guarded");
    move?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    if (move) window.moves++;
}, 55); }"""

# The command, with a clock at which an evening at the Inn takes a minute.
HURRIED = """from dragonwidgets import cli
from dragonwidgets.hosts.rooms.table import panel, seating
seating.PACES["quick"], panel.TOO_SOON = 0.05, 0
cli.main()"""

# Keeps all that the bar ever says, and whether the screen then offered a move.
LISTEN = """() => { window.said = new Set(); new MutationObserver(() => {
    const headline = document.querySelector(".dt-ask > p > b")?.textContent;
    if (headline) said.add(`${headline} ${Boolean(document.querySelector(".dt-play [data-option]"))}`);
}).observe(document.body, { subtree: true, childList: true, characterData: true }); }"""
CLEAR = re.compile(
    r"(Your move|Your go|Your chance)\. true"
    r"|(Waiting for \w+\.|Your turn\.|Any answers\?|You pass in a moment\.|Game over\.) false"
)


@pytest.mark.smoke
def test_a_friend_joins_by_the_link_and_the_table_sees_her_roll(installed, open_page, tmp_path):
    command, env = installed
    env = env | {"DRAGON_TAVERN_DATA": str(tmp_path)}
    with Server(command, "table", "thief", "--no-browser", "--port", 0, env=env) as server:
        host = open_page(server.url, width=1366, height=657)
        phone = open_page(server.wait_for(r"(?<=Players' page: )\S+"), width=390, height=664)
        phone.get_by_label("Your name").fill("Ada")
        phone.keyboard.press("Enter")
        expect(phone.get_by_text("You have a seat")).to_be_visible()
        host.get_by_role("button", name="Start the game").click()
        expect(phone.locator("[data-option=roll]")).to_be_visible()
        settled(phone)
        click(phone, "[data-option=roll]")
        expect(host.locator(".dt")).to_contain_text("Ada rolls")


@pytest.mark.parametrize("game", ["knights", "inn"])
def test_four_friends_finish_through_a_dropped_phone_and_a_restart(installed, open_page, tmp_path, game):
    _, env = installed
    run = (sys.executable, "-c", HURRIED, "table", game, "--no-browser", "--port", 0)
    env = env | {"DRAGON_TAVERN_DATA": str(tmp_path)}
    with Server(*run, env=env) as server:
        address, _, code = server.wait_for(r"(?<=Players' page: )\S+").rpartition("/")
        host = open_page(server.url, width=1366, height=657)
        phones = [open_page(address, width=390, height=664) for _ in range(4)]
        for phone, name in zip(phones, ("Ada", "Bo", "Cy", "Di"), strict=True):
            phone.get_by_label("The table's code").fill(code.lower())
            phone.keyboard.press("Enter")
            phone.get_by_label("Your name").fill(name)
            phone.keyboard.press("Enter")
            expect(phone.get_by_text("You have a seat")).to_be_visible()
        host.get_by_role("button", name="Start the game").click()
        expect(host.locator(".dt-play")).to_be_visible()
        set_pace(host, "quick")
        wait_until(lambda: any("Your move" in phone.title() for phone in phones))

        storage = phones[1].context
        phones[1].close()
        expect(host.locator(".dt-lead")).to_contain_text("Away")
        phones[1] = open_page(f"{address}/{code}", width=390, height=664, context=storage)
        expect(phones[1].locator(".dt-lead")).to_contain_text("Bo")

        for page in (*phones, host):
            page.evaluate(LISTEN)
        for phone in phones:
            phone.evaluate(PLAY)
        phones[0].wait_for_function("() => window.moves > 0")
        server.stop(signal.SIGKILL)
        expect(phones[0].locator("#connection")).to_contain_text("out of reach")

    with Server(*run, env=env):  # on the same port as before
        for page in (*phones, host):
            expect(page.locator(".dt-ending")).to_be_visible(timeout=300_000)
        with phones[2].expect_download() as saving:
            phones[2].get_by_role("button", name="Save").click()
        assert '"players": ["Ada", "Bo", "Cy", "Di"]' in saving.value.path().read_text(encoding="utf-8")
        for phone in phones:
            phone.evaluate("clearInterval(window.player)")
        said = {line for page in (*phones, host) for line in page.evaluate("[...said]")}
        assert not [line for line in said if not CLEAR.fullmatch(line)]
        host.get_by_role("button", name="Play again").click()
        expect(phones[0].locator(".dt-ending")).to_have_count(0)


def test_a_phone_says_when_its_link_dies_and_gives_up_on_a_table_that_has_gone(
    installed, open_page, tmp_path
):
    command, env = installed
    env = env | {"DRAGON_TAVERN_DATA": str(tmp_path)}
    with Server(command, "table", "thief", "--no-browser", "--port", 0, env=env) as server:
        link = server.wait_for(r"(?<=Players' page: )\S+")
        phone = open_page(link, width=390, height=664)
        expect(phone.get_by_label("Your name")).to_be_visible()
        server.process.suspend()  # which closes no socket
        try:
            expect(phone.locator("#connection")).to_contain_text("out of reach")
        finally:
            server.process.resume()
        expect(phone.locator("#connection")).to_be_empty()
    port = urlsplit(link).port
    with Server(command, "table", "knights", "--no-browser", "--port", port, env=env) as server:
        code = server.wait_for(r"(?<=Players' page: )\S+").rpartition("/")[2]
        phone.get_by_role("link", name="Enter a new code").click()
        phone.get_by_label("The table's code").fill(code)
        phone.keyboard.press("Enter")
        expect(phone.get_by_label("Your name")).to_be_visible()
        for page in (phone, open_page(server.url, width=390, height=664)):
            name = page.locator(".dt-places bdi", has_text="Dither")
            assert name.evaluate("name => name.getClientRects().length") == 1, "a bot's name is on one line"
