"""`galoppo verify`: check an exported game's dice."""

import json
from dataclasses import asdict

import typer

from galoppo.locales import say

from .common import JsonOption, LangOption, chosen_language
from .files import read_or_fail
from .score import SheetArgument


def verify(
    sheet: SheetArgument,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Recompute a game's dice. Exits with 0 only if every finished race is verified."""
    from galoppo.history import proof

    language = chosen_language(lang)
    verdicts = read_or_fail(sheet, proof.verify, language)
    failed = not proof.all_verified(verdicts)
    if as_json:
        print(json.dumps({"failed": failed, "races": [asdict(verdict) for verdict in verdicts]}))
    else:
        for verdict in verdicts:
            finding = say(f"verify.{verdict.finding}", language, **verdict.details)
            print(say("verify.race", language, n=verdict.race, finding=finding))
            if verdict.fingerprint:
                print("  " + say("verify.fingerprint", language, fingerprint=verdict.fingerprint))
        if any(verdict.failed for verdict in verdicts):
            summary = "failed"
        elif any(verdict.finding == "fits" for verdict in verdicts):
            summary = "incomplete" if failed else "compare"
        else:
            summary = "nothing"
        print(say(f"verify.{summary}", language))
    raise typer.Exit(int(failed))
