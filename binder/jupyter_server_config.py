"""Voilà runs inside Jupyter Server on Binder and JupyterHub. This gives the tavern's notebooks their look."""

from dragonwidgets.hosts.jupyter import configure

configure(get_config())  # noqa: F821 (Jupyter provides it)
