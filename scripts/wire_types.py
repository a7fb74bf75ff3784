"""Write web/wire.d.ts from the Python types and the texts, so that each has one definition."""

import json
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter

from galoppo.club.changes import ClubChange
from galoppo.club.ladder import Rung
from galoppo.history import demonstration, story
from galoppo.locales import catalogue
from galoppo.odds.results import LabReport
from galoppo.service import (
    backups,
    boards,
    club_tables,
    clubs,
    general,
    ladder,
    photos,
    stories,
    tables,
)
from galoppo.table import messages, requests, visibility

SENT = {
    "FromTable": messages.FromTable,
    "PublicEvent": visibility.PublicEvent,
    "Answer": backups.Restored | tables.SavedGames | tables.TableCode | general.About | LabReport,
    "Past": story.Story | story.Replay | stories.Swing | demonstration.Demonstration,
    "ClubAnswer": clubs.ClubCard | clubs.ClubPage | club_tables.ClubAtTable | Rung,
}
BOARD_TYPES = (boards.ListedBoard, boards.BoardLimits, photos.StoredPhoto)
RECEIVED = {
    "ToTable": messages.ToTable,
    "Request": requests.Request,
    "Body": tables.NewTable | general.LabQuestion | clubs.NewClub | ladder.NewMeeting,
    "ClubChange": ClubChange,
}


def typescript(schema: dict[str, Any], whole: bool = True) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rsplit("/", 1)[1])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(typescript, options))
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if schema["type"] == "array":
        return f"Array<{typescript(schema['items'])}>"
    if "properties" in schema:
        required = {"type", *schema.get("required", ())}
        fields = (
            f"  {name}{'' if whole or name in required else '?'}: {typescript(field)};\n"
            for name, field in schema["properties"].items()
        )
        return "{\n" + "".join(fields) + "}"
    if schema["type"] == "object":
        return f"Record<string, {typescript(schema['additionalProperties'])}>"
    return "number" if schema["type"] == "integer" else str(schema["type"])


def main() -> None:
    """The server sends every field; a device may leave out those that have a default."""
    shapes = SENT | RECEIVED
    sent = TypeAdapter(tuple[(*SENT.values(), *BOARD_TYPES)]).json_schema()["$defs"]
    everything = TypeAdapter(tuple[(*shapes.values(), *BOARD_TYPES)]).json_schema()["$defs"]
    lines = ["// Written by scripts/wire_types.py."]
    for name, schema in everything.items():
        lines.append(f"export type {name} = {typescript(schema, whole=name in sent)};")
    for name, union in shapes.items():
        lines.append(f"export type {name} = {' | '.join(t.__name__ for t in get_args(union))};")
    lines.append(f"export type TextKey = {' | '.join(map(json.dumps, catalogue(files='*.json')))};")
    path = Path(__file__).parents[1] / "web" / "wire.d.ts"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
