"""Loading somebody's own bot, and saying plainly what it did wrong."""

import importlib
import importlib.util
import reprlib
import sys
import traceback
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from galoppo.rules import Clause, Refusal, Ticket
from galoppo.rules.rights import Offer
from galoppo.rules.spurs import SPURS

from . import CHARACTERS
from .bot import Bot, Seat


@cache
def find_bot(name: str) -> type[Bot]:
    """The class for a character's name, `file.py:Class` or `module:Class`. Runs that code."""
    for character, known in CHARACTERS.items():
        if name == character:
            return known
    source, _, class_name = name.rpartition(":")  # the last colon: a Windows path has its own
    if not source or not class_name.isidentifier():
        if close := get_close_matches(name.lower(), list(CHARACTERS), 1):
            raise Refusal("bot_misspelt", bot=name, close=close[0])
        raise Refusal("bot_unknown", bot=name, known=", ".join(CHARACTERS))
    if source.endswith(".py") and not Path(source).is_file():
        raise Refusal("bot_no_file", file=source)
    try:
        module = _load(source)
    except (Exception, SystemExit) as error:
        raise Refusal("bot_not_loaded", bot=name, error=_describe(error)) from error
    found = getattr(module, class_name, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise Refusal("bot_no_class", source=source, name=class_name)
    return found


def _load(source: str) -> ModuleType:
    is_file = source.endswith(".py")
    # As for a script, what lies beside the bot can be imported.
    home = str(Path(source).resolve().parent if is_file else Path.cwd())
    if home not in sys.path:
        sys.path.append(home)
    if not is_file:
        return importlib.import_module(source)
    spec = importlib.util.spec_from_file_location(f"_guest_{Path(source).stem}", source)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    """The error, and the last line outside this package and Python's importer that it passed."""
    package = Path(__file__).parents[1]
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if package not in Path(frame.filename).parents and "importlib" not in frame.filename
    ]
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def _is_number(answer: object) -> bool:
    return answer is None or type(answer) is int


def _is_list(answer: object, of: Callable[[Any], bool]) -> bool:
    return isinstance(answer, tuple | list) and all(map(of, answer))


def _is_schedina(answer: Any) -> bool:
    two_lists = _is_list(answer, lambda picks: _is_list(picks, _is_number)) and len(answer) == 2
    return answer is None or two_lists


def _is_offer(answer: object) -> bool:
    return _is_list(answer, lambda clause: isinstance(clause, Clause))


# Only the shape is checked here. Whether the move is legal is for the rules to say.
_SHAPES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "vote": (_is_number, "int | None"),
    "entry": (_is_number, "int | None"),
    "schedina": (_is_schedina, "((int, int, int), (int, int)) | None"),
    "bets": (lambda answer: isinstance(answer, dict), "dict[int, int]"),
    "offer": (_is_offer, "tuple[Clause, ...]"),
    "accepts": (lambda answer: isinstance(answer, bool), "bool"),
    "spur": (lambda answer: answer is None or answer in SPURS, '"spur" | "rein" | None'),
    "ticket": (lambda answer: isinstance(answer, Ticket | None), "Ticket | None"),
}


class Watched(Bot):
    """Stands in for a bot, and turns its crashes and misshapen answers into refusals."""

    thinking: tuple[str, str] | None = None
    """The bot and method that this process is inside. Each call makes a new tuple."""

    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(rng)
        self.name = name
        self._bot: Bot = self._call("__init__", find_bot(name), rng)

    def _call(self, method: str, call: Callable[..., Any], *arguments: object) -> Any:
        Watched.thinking = (self.name, method)
        try:
            return call(*arguments)
        except (Exception, SystemExit) as error:
            cause = _describe(error)
            raise Refusal("bot_crashed", bot=self.name, method=method, error=cause) from error
        finally:
            Watched.thinking = None

    def _ask(self, method: str, *arguments: object) -> Any:
        answer = self._call(method, getattr(self._bot, method), *arguments)
        fits, shape = _SHAPES[method]
        if not fits(answer):
            said = reprlib.repr(answer)
            raise Refusal("bot_answer", bot=self.name, method=method, answer=said, shape=shape)
        return answer

    def vote(self, seat: Seat) -> Any:
        return self._ask("vote", seat)

    def entry(self, seat: Seat) -> Any:
        return self._ask("entry", seat)

    def schedina(self, seat: Seat) -> Any:
        return self._ask("schedina", seat)

    def bets(self, seat: Seat) -> Any:
        return self._ask("bets", seat)

    def offer(self, seat: Seat) -> Any:
        return self._ask("offer", seat)

    def accepts(self, seat: Seat, offer: Offer) -> Any:
        return self._ask("accepts", seat, offer)

    def spur(self, seat: Seat) -> Any:
        return self._ask("spur", seat)

    def ticket(self, seat: Seat) -> Any:
        return self._ask("ticket", seat)
