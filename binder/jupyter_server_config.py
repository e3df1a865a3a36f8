"""Voilà runs inside Jupyter Server on Binder and JupyterHub. This gives it the tavern's page."""

from dragonwidgets.launcher import configure

c = get_config()  # noqa: F821 (Jupyter provides it)
configure(c)

# For a page that could not say goodbye. A kernel whose page is still connected is never culled.
c.MappingKernelManager.cull_idle_timeout = 1800
