"""Write web/wire.d.ts from the Python types and the texts, so that each has one definition."""

import json
from pathlib import Path
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter
from pydantic.alias_generators import to_camel

from galoppo.club.changes import ClubChange
from galoppo.locales import catalogue
from galoppo.service.api import OPERATIONS
from galoppo.service.operations import Operation
from galoppo.table.game import requests, visibility
from galoppo.table.live import messages

SENT = {"FromTable": messages.FromTable, "PublicEvent": visibility.PublicEvent}
RECEIVED = {"ToTable": messages.ToTable, "Request": requests.Request, "ClubChange": ClubChange}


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


def type_of(shape: Any) -> str:
    return typescript(TypeAdapter(list[shape]).json_schema()["items"])


def result_of(operation: Operation) -> Any:
    return None if operation.media_type else get_type_hints(operation.function)["return"]


def signature(operation: Operation) -> str:
    """Each name gets a $, because some, such as `new`, are reserved in TypeScript."""
    parameters = [
        f"${it.name}{'' if it.required else '?'}: "
        + ("File" if it.source == "upload" else type_of(it.shape))
        for it in operation.sent
    ]
    result = "Blob" if operation.media_type else type_of(result_of(operation))
    result = "void" if result == "null" else result
    listed = ", ".join([*parameters, "signal?: AbortSignal"])
    return f"  {to_camel(operation.name)}({listed}): Promise<{result}>;"


def definitions(shapes: list[Any]) -> dict[str, Any]:
    return TypeAdapter(tuple[(*shapes,)]).json_schema()["$defs"]


def main() -> None:
    """The server sends every field; a device may leave out those that have a default."""
    operations, shapes = OPERATIONS.values(), SENT | RECEIVED
    results = list(map(result_of, operations))
    bodies = [it.shape for each in operations for it in each.sent if it.source == "body"]
    sent = definitions([*SENT.values(), *results])
    lines = ["// Written by scripts/wire_types.py."]
    for name, schema in definitions([*shapes.values(), *results, *bodies]).items():
        lines.append(f"export type {name} = {typescript(schema, whole=name in sent)};")
    lines += ["export type Operations = {", *map(signature, operations), "};"]
    for name, union in shapes.items():
        lines.append(f"export type {name} = {' | '.join(t.__name__ for t in get_args(union))};")
    lines.append(f"export type TextKey = {' | '.join(map(json.dumps, catalogue(files='*.json')))};")
    path = Path(__file__).parents[1] / "web" / "wire.d.ts"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
