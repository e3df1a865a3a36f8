from contextlib import closing

import pytest

from dragonlib.classroom.live.store import Store


@pytest.fixture
def store(tmp_path):
    """With class 1 open."""
    with closing(Store(tmp_path / "classes.sqlite")) as store:
        store.start("1-seven")
        yield store


@pytest.fixture
def seat(store):
    def seat(token, group="Wyverns", class_id=1):
        store.join(class_id, token, group)
        return store.pupil(token)

    return seat
