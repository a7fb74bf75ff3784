"""The display, the keyboard and the table together, and a command's arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from galoppo.rules import Evening, Refusal
from galoppo.table.game.requests import Request
from galoppo.table.game.transaction import Transaction

from . import reading
from .display import Display
from .keyboard import Keyboard
from .local_table import LocalTable
from .narrator import Narrator
from .reading import Reader

T = TypeVar("T")
Legal = Callable[[int], Request]


class Cancelled(Exception):
    """A command was dropped halfway through its questions."""


@dataclass(frozen=True, slots=True)
class Session:
    display: Display
    keyboard: Keyboard
    table: LocalTable
    narrator: Narrator

    @property
    def evening(self) -> Evening:
        return self.table.evening

    def name(self, seat: int) -> str:
        return self.evening.players[seat].name

    def send(self, *requests: Request) -> None:
        self.commit(self.table.attempt(*requests))

    def commit(self, tx: Transaction) -> None:
        if tx.events:
            before = self.evening
            self.table.store(tx)
            self.narrator.tell(before, tx.events, self.table.state)


class Reply:
    """What follows a command's word. Whatever is missing is asked for, a question at a time."""

    def __init__(self, session: Session, text: str) -> None:
        self.session, self.rest = session, text
        self.guided = False

    def take(
        self,
        key: str,
        read: Reader[T],
        /,
        default: T | None = None,
        legal: Callable[[T], Request] | None = None,
        despite: tuple[str, ...] = (),
        hidden: bool = False,
        **params: object,
    ) -> T:
        """Read the next argument, or ask for it if the line has run out.

        `legal` makes a request from the value, so that the rules can refuse it at once. `despite`
        names the refusals to ignore, because a later answer may still mend them.
        """

        def parse(text: str) -> T:
            if not text and default is None:
                raise Cancelled
            value, rest = read(text) if text or default is None else (default, "")
            try:
                if legal:
                    self.session.table.attempt(legal(value))
            except Refusal as refusal:
                if refusal.code not in despite:
                    raise
            self.rest = rest
            return value

        if self.rest or (default is not None and not self.guided):
            return parse(self.rest)
        self.guided = True
        return self.session.keyboard.ask(key, parse, hidden, **params)

    def read_horse(self, text: str) -> tuple[int, str]:
        return reading.one_of(self.session.evening.horses, text, numbers_first=True)

    def read_player(self, text: str) -> tuple[int, str]:
        return reading.one_of([player.name for player in self.session.evening.players], text)

    def horse(
        self, key: str = "horse", legal: Legal | None = None, despite: tuple[str, ...] = ()
    ) -> int:
        known = ", ".join(f"{at} {name}" for at, name in enumerate(self.session.evening.horses, 1))
        return self.take(key, self.read_horse, None, legal, despite, known=known)

    def player(
        self, key: str = "player", legal: Legal | None = None, despite: tuple[str, ...] = ()
    ) -> int:
        known = ", ".join(player.name for player in self.session.evening.players)
        return self.take(key, self.read_player, None, legal, despite, known=known)

    def person(self, key: str) -> int:
        """Read who is acting. If only one person is at the table, the name may be left out."""
        people = self.session.table.state.people
        if len(people) > 1:
            return self.player(key)
        name = self.session.name(people[0])
        if reading.loose(self.rest[: len(name) + 1]) == reading.loose(name):
            self.rest = self.rest[len(name) :].strip()
        return people[0]

    def finish(self) -> None:
        """Refuse the whole command if words are left over, since they may be a typing mistake."""
        reading.whole(lambda text: (None, text), self.rest)

    def send(self, *requests: Request) -> None:
        self.finish()
        self.session.send(*requests)

    def confirm(self, key: str, /, **params: object) -> None:
        self.finish()
        if not self.session.keyboard.ask(key, reading.yes_or_no, False, **params):
            raise Cancelled
