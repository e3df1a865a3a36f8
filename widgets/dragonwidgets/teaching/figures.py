"""matplotlib figures, for the cells tagged `lab`. No panel imports this."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from IPython.display import publish_display_data
from matplotlib import pyplot
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from dragonwidgets.ui.markup import tag

STYLE = Path(__file__).with_name("figures.mplstyle")
"""The tavern's look, for `plt.style.use`."""
SHARPNESS = 1.5
"""A picture's pixels to each of the page's."""


def show(figure: Figure, alt: str) -> None:
    """Like `plt.show()`, but with words for those who cannot see the figure, and a legend if it has labels.

    Args:
        figure: It is closed afterwards.
        alt: What the figure shows, in a sentence.
    """
    if labelled := figure.axes[0].get_legend_handles_labels()[1]:
        figure.legend(loc="outside lower center", ncols=min(len(labelled), 4))
    pyplot.close(figure)
    # JupyterLab gives an image/png output no alt text, so this is HTML. A stated size keeps the page still.
    width, height = (round(inches * figure.dpi) for inches in figure.get_size_inches())
    figure.set_dpi(SHARPNESS * figure.dpi)
    png = BytesIO()
    # `savefig` would draw a figure with a layout twice.
    FigureCanvasAgg(figure).print_png(png)  # type: ignore[no-untyped-call]
    source = "data:image/png;base64," + b64encode(png.getvalue()).decode()
    image = tag("img", src=source, alt=alt, width=width, height=height)
    publish_display_data({"text/html": str(image), "text/plain": alt})  # type: ignore[no-untyped-call]
