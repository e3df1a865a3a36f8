from tests.browser.pages import OUR_PAGES
from tools.pictures import FOLDER, pictures


def test_the_pictures_are_what_the_boards_draw():
    stored = {path.name: path.read_text(encoding="utf-8").strip() for path in FOLDER.glob("*.svg")}
    assert stored == pictures(), "run `make notebooks`"


def test_the_index_leads_to_every_game_and_lesson():
    index = str(OUR_PAGES.notebook("index.ipynb"))
    pages = [
        page
        for room in ("play", "learn", "rules", "lessons")
        for page in (FOLDER.parent / room).glob("*.ipynb")
    ]
    assert len(pages) >= 21
    assert [page for page in pages if f"{page.parent.name}/{page.name}" not in index] == []
