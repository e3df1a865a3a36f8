"""A browser that cannot show the panels is told so, whichever host serves them."""

from playwright.sync_api import expect

from tests.widgets.hosts.rooms.clients import Hosted


def test_the_apps_and_the_rooms_tell_a_browser_without_popovers(open_page, tavern, installed, tmp_path):
    with Hosted(tmp_path, "--port", 0, installed=installed) as room:
        for url in (tavern.url, room.url):
            page = open_page(url)
            notice = page.get_by_role("alert").filter(has_text="This browser is too old")
            expect(notice).to_have_count(0)
            page.add_init_script("delete HTMLElement.prototype.popover")
            page.reload()
            expect(notice).to_be_in_viewport(ratio=1)
