"""A panel that gives its place to a game, and takes it back."""

from dragonwidgets.ui.markup import Child, Html
from dragonwidgets.ui.panel import Action, Items, Panel

from .kept_games import KeptGames
from .panel import PlayPanel
from .session import Session


class GameHolder(Panel):
    """A subclass sets `shared_memory` to its game's, so that the game is listed on the play page too."""

    lists_own_work = True
    taken: PlayPanel | None = None
    """The game that has taken this panel's place, and its clicks."""

    def __init__(self) -> None:
        super().__init__()
        self.earlier = KeptGames()

    def open_game(self, session: Session, way_back: Child) -> PlayPanel:
        self.close_game()
        self.taken = PlayPanel(session, lead=way_back)
        self.taken.parent_panel, self.taken.earlier = self, self.earlier
        return self.taken

    def close_game(self) -> None:
        if self.taken:
            self.taken.close()
        self.taken = None

    def close(self) -> None:
        self.close_game()
        super().close()

    def painted(self) -> None:
        if self.taken:
            self.taken.keep_deal()

    def reset(self) -> None:
        self.close_game()
        super().reset()

    def recall(self, items: Items) -> None:
        self.earlier.recall(items)

    @property
    def html(self) -> Html:
        return self.taken.html if self.taken else super().html

    def complain(self, problem: str) -> None:
        if self.taken:
            self.taken.complain(problem)
        else:
            super().complain(problem)

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        if self.taken and hasattr(self.taken, f"do_{name}"):
            self.taken.act(name, action, **form)
        elif hasattr(self, f"do_{name}"):
            super().act(name, action, **form)
        else:  # a last tick from the game that was just closed
            self.redraw()
