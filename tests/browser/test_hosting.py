"""The running command: its routes, its guards, and the life of its kernels."""

import os
import re
import signal
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from jupyter_server.base.websocket import WS_PING_INTERVAL
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.pages import OPTION, PLAY, kernel_of, make_a_move
from tests.browser.servers import Server, free_port, wait_until

DROP_AT_NEXT_MESSAGE = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    WebSocket.prototype.send = send;
    this.send(message);
    this.close();
    window.dropped = true;
  };
}"""


def status(url, method="GET", **headers):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=60)
    connection.request(method, address.path, headers=headers)
    with connection.getresponse() as response:
        response.read()
        return response.status


def test_the_printed_address_is_the_front_door_and_the_sign_leads_back_to_it(open_page, tavern):
    page = open_page(tavern.url)
    assert page.url == tavern.page("index.ipynb")
    page.locator(f'main a[href="{PLAY}"]').first.click()
    make_a_move(page)
    page.get_by_role("banner").get_by_role("link", name="Dragon Tavern").click()
    expect(page).to_have_url(tavern.page("index.ipynb"))


def test_a_page_hides_its_code_and_comes_in_one_piece(visit):
    page = visit(PLAY)
    assert "import " not in page.locator("main").inner_text()
    assert page.locator("script[src], link[rel=stylesheet]").count() == 0


def test_a_closed_tab_ends_its_kernel_and_no_other(visit, tavern):
    leaving, staying = visit(PLAY), visit(PLAY)
    kernel = kernel_of(leaving)
    assert kernel in tavern.kernels()
    leaving.close()
    wait_until(lambda: kernel not in tavern.kernels(), 20)
    make_a_move(staying)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file descriptors to count")
def test_tabs_that_close_together_leave_no_file_open(open_page, installed):
    command, env = installed
    with Server(command, "--no-browser", "--port", 0, "--visitors", 0, env=env) as server:

        def open_and_close(tabs):
            pages = [open_page(server.page(PLAY)) for _ in range(tabs)]
            for page in pages:
                page.locator(OPTION).first.wait_for()
            for page in pages:
                page.goto("about:blank")
            wait_until(lambda: not server.kernels())

        def open_files():
            return server.process.num_fds() - len(server.process.net_connections("tcp"))

        open_and_close(tabs=1)  # the first kernel opens some for good
        before = open_files()
        open_and_close(tabs=4)
        wait_until(lambda: open_files() <= before)


def test_the_index_is_made_once_and_keeps_no_kernel(visit, tavern):
    first, second = (kernel_of(visit("index.ipynb")) for _ in range(2))
    assert first == second
    wait_until(lambda: first not in tavern.kernels(), 20)


def test_a_request_without_the_page_s_cookie_cannot_end_a_kernel(visit, tavern):
    page = visit(PLAY)
    assert status(f"{tavern.url}voila/api/shutdown/{kernel_of(page)}", "POST") == 403
    make_a_move(page)


def test_a_page_whose_kernel_died_offers_to_reload(visit, tavern):
    page = visit(PLAY)
    kernel = kernel_of(page)
    tavern.kernels()[kernel].kill()
    page.get_by_role("link", name="Reload it").click()
    make_a_move(page)


def test_a_page_carries_on_after_its_connection_drops(visit):
    page = visit(PLAY)
    page.evaluate(DROP_AT_NEXT_MESSAGE)
    make_a_move(page)
    assert page.evaluate("window.dropped")


def test_an_idle_page_keeps_its_connection_through_the_servers_first_ping(visit):
    page = visit(PLAY)
    reconnections = []
    page.on("websocket", lambda socket: reconnections.append(socket.url))
    page.wait_for_timeout(WS_PING_INTERVAL + 3000)
    make_a_move(page)
    assert reconnections == []


@pytest.mark.parametrize("path", ["voila/render/play/thief.ipynb", "voila/api/contents"])
def test_a_foreign_host_header_is_refused_against_dns_rebinding(tavern, path):
    assert status(tavern.url + path, Host="tavern.example") == 403


def test_only_this_machine_is_listened_to(tavern):
    assert tavern.listening() == ["127.0.0.1"]


@pytest.mark.parametrize("path", ["voila/render/play/chess.ipynb", "cellar"])
def test_a_missing_page_shows_the_way_home(open_page, tavern, path):
    page = open_page(tavern.url + path, dark=True)
    expect(page.locator("h1")).to_have_text("There is no such page")
    assert_accessible(page)
    page.get_by_role("link", name="Go to the front door").click()
    expect(page).to_have_url(tavern.page("index.ipynb"))


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_busy_port_is_passed_over_and_no_kernel_outlives_the_command(installed, how):
    command, env = installed
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with Server(command, "--no-browser", "--port", port, "--visitors", 1, env=env) as server:
            assert urlsplit(server.url).port != port
            assert f"Port {port} is not free" in server.log
            assert status(server.page(PLAY)) == 200
            kernels = list(server.kernels().values())
            assert kernels
            server.stop(getattr(signal, how))
            wait_until(lambda: not any(map(is_running, kernels)), 15)
            assert "Traceback" not in server.log


def test_a_spare_that_does_not_answer_is_passed_over(open_page, installed):
    command, env = installed
    with Server(command, "--no-browser", "--port", 0, "--visitors", 3, env=env) as server:
        server.wait_for("Ready for 3 visitors")
        next_spare = min(server.kernels().values(), key=psutil.Process.create_time)
        next_spare.suspend()
        make_a_move(open_page(server.page(PLAY)))
        wait_until(lambda: not is_running(next_spare))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_in_our_own_lab_a_missing_page_leads_to_the_list_of_notebooks(open_page, installed):
    command, env = installed
    with Server(command, "lab", "--no-browser", "--port", free_port(), env=env) as server:
        server.url, token = re.match(r"(.*?/)lab.*token=(\w+)", server.url).groups()
        page = open_page(server.page(f"nowhere.ipynb?token={token}"))
        for link in ("Go to the front door", "index.ipynb"):
            page.get_by_role("link", name=link).click()
        expect(page).to_have_url(server.page("index.ipynb"))
        expect(page.get_by_role("banner")).to_have_text("Dragon Tavern")
        page.locator(".tavern-settled[data-voila]").wait_for()
        wait_until(lambda: not server.kernels())
