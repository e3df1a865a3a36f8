"""Whether this runs on somebody else's server."""

import os


def cloud() -> str | None:
    """The service that this runs inside, if it is one whose ports no browser reaches."""
    if any(name.startswith("BINDER_") for name in os.environ):
        return "Binder"
    return "JupyterHub" if "JUPYTERHUB_SERVICE_PREFIX" in os.environ else None
