"""A prompt and the commands that it takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from galoppo.locales import catalogue
from galoppo.rules import Refusal

from .keyboard import Quit, spellings
from .reading import first_word, loose, quoted
from .session import Cancelled, Reply, Session

Action = Callable[[Reply], None]
Verbs = dict[str, Action]


@dataclass(frozen=True, slots=True)
class Menu:
    """`topic` names the prompt's texts, and `enter` is what an empty line does.

    `bare` takes a line that starts with a number or a horse instead of a command.
    """

    topic: str
    params: Mapping[str, object]
    verbs: Verbs
    enter: Action | None = None
    bare: Action | None = None


def prompt(session: Session, menu: Menu) -> None:
    """Read one line and carry it out. The caller asks again, from the table as it then is."""
    display = session.display
    try:
        line = session.keyboard.read(display.words(f"ask.{menu.topic}", **menu.params))
        action, rest = _understand(session, menu, line)
        action(Reply(session, rest))
    except Refusal as refusal:
        display.refuse(refusal)
    except Cancelled:
        display.say("cancelled", "dim")


def hint(session: Session, verbs: list[str]) -> None:
    session.display.say("hint", "dim", list=", ".join(_word(session, verb) for verb in verbs))


def _word(session: Session, verb: str) -> str:
    return first_word(session.display.words(f"verb.{verb}"))[0]


def _quit(_: Reply) -> None:
    raise Quit


def _understand(session: Session, menu: Menu, line: str) -> tuple[Action, str]:
    def show_help(_: Reply) -> None:
        words = session.display.words
        session.display.say(f"help.{menu.topic}", "cyan", **menu.params)
        rows = ((words(f"verb.{verb}"), words(f"does.{verb}")) for verb in verbs)
        session.display.table(("", ""), rows, "ll")
        session.display.say("help.typing", "cyan")

    verbs: Verbs = menu.verbs | {"help": show_help, "quit": _quit}
    if not line:
        if menu.enter is None:
            raise Refusal("play_answer_needed")
        return menu.enter, ""
    typed, rest = first_word(line)
    word = loose(typed)
    if word == "?":
        return show_help, ""
    for verb, action in verbs.items():
        if word in map(loose, spellings(verb)):
            return action, rest
    a_horse = word and any(loose(horse).startswith(word) for horse in session.evening.horses)
    if menu.bare and (a_horse or word.lstrip("+-")[:1].isdigit()):
        return menu.bare, line
    own = {loose(_word(session, verb)): action for verb, action in verbs.items()}
    # Yes and no come first, so that their initials are never ambiguous.
    begun = [known for known in own if word and known.startswith(word)]
    if len(begun) == 1 or (begun and "yes" in verbs and begun[0] in list(own)[:2]):
        return own[begun[0]], rest
    every = (key.removeprefix("play.verb.") for key in catalogue() if key.startswith("play.verb."))
    if any(word in map(loose, spellings(verb)) for verb in every):
        raise Refusal("play_not_now", word=quoted(typed))
    if begun:
        raise Refusal("play_which", word=quoted(typed), known=", ".join(begun))
    horses = [horse for horse in session.evening.horses if menu.bare]
    known = {word: word for word in own} | {loose(horse): horse for horse in horses}
    if close := get_close_matches(word, known, 1):
        raise Refusal("play_command_close", word=quoted(typed), close=known[close[0]])
    raise Refusal("play_command_unknown", word=quoted(typed))
