"""What we rely on in Jupyter's classes. These fail when a release of theirs changes it."""

import ast
import asyncio
import inspect
import time

import pytest
import zmq.asyncio
from jupyter_client.session import Session

from dragonwidgets.hosts.jupyter.course_files import CourseContents, PictureHandler
from dragonwidgets.hosts.jupyter.kernels import OwnPythonSpecs, PromptClient, ShellChannel, SpareKernelManager
from dragonwidgets.hosts.jupyter.rendering import NotFoundHandler, PageHandler
from tests.loops import run_alone

OVERRIDES = {
    OwnPythonSpecs: {"get_kernel_spec": {"kernel_name"}},
    PromptClient: {"wait_for_ready": {"timeout"}},
    ShellChannel: {"send": {"msg"}},
    SpareKernelManager: {
        "start_kernel": {"path"},
        "shutdown_kernel": {"kernel_id", "now", "restart"},
        "remove_kernel": {"kernel_id"},
        "cull_kernel_if_idle": {"kernel_id"},
    },
    PageHandler: {"get_generator": {"path"}},
    CourseContents: {"get": {"path"}},
    PictureHandler: {"parse_url_path": {"url_path"}},
    NotFoundHandler: {"get": set()},
}


def private_names(cls):
    """Those that the class defines or mentions."""
    nodes = ast.walk(ast.parse(inspect.getsource(cls)))
    names = {*vars(cls), *(node.attr for node in nodes if isinstance(node, ast.Attribute))}
    return {name for name in names if name.startswith("_") and not name.endswith("__")}


@pytest.mark.parametrize("ours", OVERRIDES)
def test_each_method_that_we_override_is_still_there_with_its_arguments(ours):
    for method, arguments in OVERRIDES[ours].items():
        assert method in vars(ours)
        assert arguments <= set(inspect.signature(getattr(ours.__base__, method)).parameters)


@pytest.mark.parametrize("ours", OVERRIDES)
def test_we_neither_use_nor_shadow_a_private_name_of_jupyter_s(ours):
    theirs = set().union(*map(private_names, ours.__mro__[1:-1]))
    source = inspect.getsource(ours)
    assert {name for name in private_names(ours) & theirs if name in source} == set()


def test_an_app_never_gets_a_user_s_own_kernel(tmp_path, monkeypatch):
    (folder := tmp_path / "kernels/mine").mkdir(parents=True)
    (folder / "kernel.json").write_text('{"argv": ["mine"], "display_name": "Mine", "language": "python"}')
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert "mine" in OwnPythonSpecs.__base__().find_kernel_specs()
    assert list(OwnPythonSpecs().find_kernel_specs()) == ["python3"]


def test_a_reply_that_comes_just_before_a_send_is_still_heard():
    async def exchange():
        session = Session()
        with zmq.asyncio.Context() as context, context.socket(zmq.PAIR) as ours:
            ours.bind("inproc://shell")
            with zmq.Context.shadow(context.underlying).socket(zmq.PAIR) as kernel:
                kernel.connect("inproc://shell")
                channel = ShellChannel(ours, session)
                reply = asyncio.create_task(channel.get_msg())
                await asyncio.sleep(0.05)
                session.send(kernel, "execute_reply")
                time.sleep(0.05)  # the loop is busy, so it is the send that meets the reply
                channel.send(session.msg("comm_msg"))
                return await asyncio.wait_for(reply, 5)

    assert run_alone(exchange())["msg_type"] == "execute_reply"
