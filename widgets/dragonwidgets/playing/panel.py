"""The play panel: one game in hand, and all that can be done to it."""

from __future__ import annotations

from dataclasses import replace

from traitlets import Bunch, Instance

from dragonlib import Match
from dragonlib._catalogue import find_game
from dragonlib.engine import DIE, SaveError
from dragonlib.engine.hints import Hint
from dragonlib.engine.record import Divergence, open_record
from dragonlib.engine.review import Review
from dragonwidgets.ui.markup import Child, Html, image, tag
from dragonwidgets.ui.panel import Action, Items, Panel, Work

from .autosave import Autosave
from .driver import BotError
from .guided import FIRST_GAME, GuidedSession, guide_lead, guided_screen
from .hint import can_hint, hint_control
from .kept_games import BARELY_BEGUN, FINISHED, UNFINISHED, UNWANTED, KeptGames, offer
from .opening import usual_drivers
from .pointer import point_at
from .review import begin_review, can_review, draw_review, work_on
from .rule_card import rule_card
from .screen import PLAY_STYLE, table_screen
from .session import Session
from .setup_form import SetupForm
from .story import story, story_page
from .toolbar import PACES, toolbar

BEAT_MS = {"step": None, "slow": 2200, "steady": 1200, "quick": 500, "instant": 0}
FEW_MOVES = 3


class PlayPanel(Panel):
    match = Instance(Match, allow_none=True, read_only=True, help="The game in hand.")
    begins_again = True

    def __init__(self, session: Session, lead: Child = None, memory: str = "") -> None:
        """`lead` goes first in the toolbar. With a `memory`, a reload brings back this tab's game."""
        super().__init__()
        self.game = session.run.game
        self.styles = (PLAY_STYLE, *session.board.styles)
        self.memory, self.shared_memory = memory, f"play {self.game.key}"
        self.lead = lead
        self.coach = True
        self.pace = "steady"
        self.setup_form: SetupForm | None = None
        self.reading = self.listing = False
        self.rule = ""  # the one that is open
        self.earlier = KeptGames()
        self.divergence: Divergence | None = None
        self.left_off = ""  # the autosave that is offered for resuming
        self.unsaved = ""  # why autosaving fails, if it does
        self._hints: dict[str, Hint] = {}  # at most one, by the stamp of the question that it answers
        self._reviews: dict[tuple[str, int], Review] = {}  # by the stamp of the ending, and the seat
        self._reviewed = ""  # the seat that was last asked for
        self._autosave = Autosave()
        self._saved_stamp = session.stamp
        self._played = False  # whether a person has made a move in it, even one that is now undone
        self._hold(session)
        self.lists_own_work, self.work_name = not self.guide, "Your first game"
        self._asked_for = None if self.guide else SetupForm.of(session)

    def _hold(self, session: Session) -> None:
        """Make this the session in hand. Observers of `match` hear of it."""
        self._let_go()
        self.session = session
        self.divergence = session.match._divergence
        session.match._observers.append(self._on_move)
        self.set_trait("match", session.match)

    def _let_go(self) -> None:
        if self.match and self._on_move in self.match._observers:
            self.match._observers.remove(self._on_move)

    def _on_move(self, by: object) -> None:
        self.divergence = None
        if by is not self.session:
            self.session.catch_up()
            self.changed()
        # The Match is the same object, so traitlets itself sees no change.
        self.notify_change(Bunch(name="match", old=self.match, new=self.match, owner=self, type="change"))

    def close(self) -> None:
        self._let_go()
        super().close()

    def still(self) -> Child:
        note = f"Run this notebook to play {self.game.title} here."
        return image(self.session.board.poster(), f"The table for {self.game.title}"), tag(
            "p", tag("i", note)
        )

    def draw(self) -> Child:
        if self.rule:
            return rule_card(self.game, self.rule, "Back to the game")
        if self.setup_form:
            return self.setup_form.draw()
        if self.listing:
            return self.earlier.draw(but=self._autosave.key)
        if self.reading or self.divergence:
            return self._whole_story()
        if guide := self.guide:
            tools = toolbar(guide, guide_lead(guide), self.coach, self.pace)
            return guided_screen(guide, tools, BEAT_MS[self.pace])
        teach = bool(self.memory) and not self.session.can_undo
        tools = toolbar(self.session, self.lead, self.coach, self.pace, offer(self.left_off), teach)
        unsaved = self.unsaved and tag("p.dt-note.dt-bad", self.unsaved)
        session, hint = self.session, self._hints.get(self.session.stamp)
        review = self._review()
        screen = table_screen(
            session,
            (tools, unsaved),
            self.coach,
            BEAT_MS[self.pace],
            hint=hint_control(session, hint),
            choices=draw_review(session, review, paused=bool(self.problem)) if review else None,
        )
        return point_at(session, screen, hint.option.id if hint else None)

    def _whole_story(self) -> Html:
        run, viewer = self.session.run, self.session.viewer
        if not self.divergence:
            return story_page(story(run, run.seen(viewer), you=self.session.moment().you))
        lines = tag("ol.dt-story", (tag("li", text) for text in self.divergence.story(viewer)))
        return story_page((tag("p.dt-note", self.divergence.notice), lines), "Resume play there")

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        # A move writes the game anyway, after its picture is on its way.
        if self.memory and self.work_id and name not in ("option", "die", "beat"):
            self.keep_deal()
        super().act(name, action, **form)

    # The game

    def _current(self, action: Action) -> bool:
        """False for a click on a picture that has since been replaced."""
        return action.stamp in (None, self.session.stamp)

    def do_option(self, action: Action) -> None:
        if self._current(action):
            self.session.choose(action.value)
            self.left_off = ""
            self._hurry()

    def do_die(self, action: Action) -> None:
        """A real die. They may be typed faster than they are drawn, so the stamp does not matter."""
        if (question := self.session.question) and question.topic == DIE:
            self.do_option(replace(action, stamp=None))

    def do_entry(self, action: Action) -> None:
        if self._current(action):
            self.session.choose(self.session.board.read_entry(action.value, action.form))

    def do_beat(self, action: Action) -> None:
        if self._current(action):
            try:
                self.session.beat()
                self._hurry()
            except BotError:
                self.pace = "step"  # or the browser would ask it again and again
                raise

    def _hurry(self) -> None:
        if self.pace == "instant" and self.session.people:
            self.session.skip()

    def do_skip(self, action: Action) -> None:
        self.session.skip()

    def do_lift(self, action: Action) -> None:
        if self._current(action):
            self.session.lift_curtain()

    def do_speak_up(self, action: Action) -> None:
        """Good for the next chance too, if this one has just gone, so the stamp does not matter."""
        self.session.speak_up(int(action.value))

    def do_pick(self, action: Action) -> None:
        if self._current(action):
            self.session.picked = "" if action.value == self.session.picked else action.value

    def do_hint(self, action: Action) -> None:
        session = self.session
        if self._current(action) and can_hint(session):
            self._hints = {} if session.stamp in self._hints else {session.stamp: session.match.hint()}

    def do_flag(self, action: Action) -> None:
        self.session.flags[self.session.viewer] ^= {action.value}

    def do_undo(self, action: Action) -> None:
        self.session.undo()

    # Looking back

    def _review(self) -> Review | None:
        session = self.session
        if not can_review(session):
            self._reviews.clear()
            return None
        seat = next((seat for seat in session.people if str(seat) == self._reviewed), session.people[0])
        if (session.stamp, seat) not in self._reviews:
            self._reviews[session.stamp, seat] = begin_review(session, seat)
        return self._reviews[session.stamp, seat]

    def do_review(self, action: Action) -> None:
        if review := self._review():
            work_on(review)

    def do_review_seat(self, action: Action) -> None:
        self._reviewed = action.value

    def do_try_again(self, action: Action) -> None:
        if self._current(action) and (review := self._review()):
            self._save()  # a match that came from a cell already finished has not been listed yet
            again = Session(Match(review.before(int(action.value))), self.session.drivers, self.session.bots)
            again.catch_up(ask_anyway=True)
            self._sit(again)

    # How it is shown

    def do_coach(self, action: Action) -> None:
        self.coach = not self.coach

    def do_pace(self, action: Action) -> None:
        self.pace = pace if (pace := action.form.get("pace", "")) in PACES else self.pace

    def do_read(self, action: Action) -> None:
        self.reading = True

    def do_rule(self, action: Action) -> None:
        self.rule = action.value if action.value in self.game.rules else ""

    def do_close(self, action: Action) -> None:
        self.rule = ""
        self.setup_form, self.reading, self.listing, self.divergence = None, False, False, None

    def do_games(self, action: Action) -> None:
        self.listing = True

    # The guided game

    @property
    def guide(self) -> GuidedSession | None:
        return self.session if isinstance(self.session, GuidedSession) else None

    def do_learn(self, action: Action) -> None:
        self._sit(GuidedSession(self.game))

    def do_play_freely(self, action: Action) -> None:
        if self.guide:
            self._sit(self.guide.set_free())

    # Setting up

    def _sit(self, session: Session, autosave: Autosave | None = None) -> None:
        """Change games. The last one stays in the list, unless nobody had made a move in it."""
        if self._autosave.is_own and not self._played and self._autosave.untouched:
            self._list({self._autosave.key: UNWANTED})
        self._played = False
        self._autosave, self._saved_stamp = autosave or Autosave(), session.stamp if autosave else ""
        self.left_off = "" if autosave else self.earlier.unfinished()
        self.do_close(Action())
        self._hold(session)

    def _filled(self, action: Action) -> SetupForm:
        return (self.setup_form or SetupForm.of(self.session)).filled(action.form)

    def do_new(self, action: Action) -> None:
        self._sit(SetupForm.of(self.session).with_house(self.session.board.rematch()).start())

    def do_preset(self, action: Action) -> None:
        preset = self.session.board.presets[int(action.value)]
        self._sit(SetupForm.of(self.session).with_preset(preset).start())

    def do_setup(self, action: Action) -> None:
        self.setup_form = SetupForm.of(self.session)

    def do_newcomer(self, action: Action) -> None:
        self.setup_form = SetupForm.of(self.session).with_newcomer()

    def do_resize(self, action: Action) -> None:
        self.setup_form = self._filled(action).resized(int(action.value))

    def do_cards(self, action: Action) -> None:
        self.setup_form = self._filled(action).with_cards(action.content if action.value else None)

    def do_start(self, action: Action) -> None:
        if self.setup_form:
            self._sit(self._filled(action).start())

    def do_carry_on(self, action: Action) -> None:
        if self.setup_form:
            self._hold(self._filled(action).carry_on(self.session.run))
            if self._autosave.untouched:  # the new file has all of it, with other players
                self._list({self._autosave.key: UNWANTED})
            self._autosave = Autosave()
            self.setup_form = None

    # Keeping it

    def do_save(self, action: Action) -> None:
        self.download(f"{self.game.key}-game.json", self.session.record().encode(), "application/json")
        if any(driver and driver not in self.game.bots for driver in self.session.drivers):
            self.complain(
                "The game is saved, but a save cannot hold a function. To have your bot play on, "
                "use dragonwidgets.play(dragonlib.load(path), bots=...). Or one of ours takes its seat."
            )

    def _opened(self, content: bytes) -> Session:
        opened = open_record(content, find_game)
        if opened.run.game is not self.game:
            raise SaveError(f"That is a game of {opened.run.game.title}. Load it on that game's page.")
        usual = usual_drivers(self.game, len(opened.run.setup.names))
        drivers = [
            saved if saved is None or saved in self.session.bots else fallback
            for saved, fallback in zip(opened.drivers or usual, usual, strict=True)
        ]
        return Session(Match(opened.run, opened.divergence), drivers, self.session.bots)

    def do_load(self, action: Action) -> None:
        self._sit(self._opened(action.content))

    def _reopen(self, key: str) -> tuple[Session, Autosave]:
        autosave = Autosave(key)
        session = self._opened(autosave.content)
        if not session.match._divergence:
            autosave.answers = list(session.run.answers)
        return session, autosave

    def do_resume(self, action: Action) -> None:
        if key := action.value or self.left_off:
            self._sit(*self._reopen(key))

    def work(self) -> Work:
        run = self.session.run
        place = {"key": self._autosave.key, "steps": len(run.answers), "dice": list(run.typed)}
        if self.guide:
            strayed = [answer.value for answer in run.answers[self.guide.place :]]
            place |= {"guided": self.guide.place, "guide": self.guide.example_id, "strayed": strayed}
        return {"pace": self.pace, "coach": self.coach, "undone": self.session._ask_anyway} | place

    def restore(self, work: Work) -> None:
        self.pace, self.coach = work["pace"], work["coach"]
        if "guided" in work:
            self._sit(GuidedSession(self.game, work["guided"], work.get("guide", FIRST_GAME)))
            for value in work.get("strayed", ()):
                self.session.run.answer(value)
        if not work["key"]:
            return
        session, autosave = self._reopen(work["key"])
        if work["steps"] < len(session.run.answers):  # the rest was undone, or is another tab's
            session.run.rewind(work["steps"])
            session.run.settle()
        session.run.typed = list(work["dice"])
        session.catch_up(work.get("undone", False))
        self._sit(session, autosave)

    def reset(self) -> None:
        self._sit(self._asked_for.start() if self._asked_for else GuidedSession(self.game))

    def recall(self, items: Items) -> None:
        self.earlier.recall(items)
        if not self._autosave.key:
            self.left_off = self.earlier.unfinished()

    def _list(self, states: Items) -> None:
        if news := {
            key: state for key, state in states.items() if key and state != self.earlier.states.get(key)
        }:
            self.earlier.recall(news)
            self.share(news)

    def keep_deal(self) -> None:
        """So that a reload brings the same luck. The game is not listed until somebody has moved."""
        if not self._autosave.key:
            self._save()
            self._played = False
            self._list({self._autosave.key: UNWANTED})

    def _save(self) -> None:
        session, autosave, answers = self.session, self._autosave, list(self.session.run.answers)
        self._saved_stamp, self.unsaved = session.stamp, ""
        if self.guide or autosave.holds(answers):  # the script is a guided game's record
            return
        moves = sum(one.decider in session.people or session.run.setup.real_dice for one in answers)
        self._played |= bool(session.can_undo or session.run.result or self.divergence)
        try:
            unwanted = autosave.write(self.divergence.text if self.divergence else session.record(), answers)
            gone = {} if autosave.key in self.earlier.states else self.earlier.make_room()
        except OSError as cause:
            self.unsaved = f"This game cannot be kept for a reload ({cause.strerror}). Use Save to keep it."
        else:
            state = FINISHED if session.run.result else UNFINISHED if moves > FEW_MOVES else BARELY_BEGUN
            self._list({unwanted: UNWANTED, **gone, autosave.key: state})

    def painted(self) -> None:
        if self.session.stamp != self._saved_stamp:
            before = self.unsaved
            self._save()
            if self.unsaved != before:
                self.redraw()
