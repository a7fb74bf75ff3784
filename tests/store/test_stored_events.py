"""Every event that a release has stored can still be read.

`fixtures/stored_events.json` lists each stored field with its type, and which fields are required.
"""

import json
from pathlib import Path

from pydantic import TypeAdapter

from galoppo.table.game.guest_log import GuestEvent
from galoppo.table.game.log import LoggedEvent

RELEASED = set(json.loads((Path(__file__).parents[1] / "fixtures/stored_events.json").read_bytes()))
REQUIRES = " requires "


def described(schema, path, node=None):
    """Yield one line for each field, type, default and choice in a JSON schema."""
    node = schema if node is None else node
    if "default" in node:
        yield from defaults(path, node["default"])
    if "$ref" in node:
        node = schema["$defs"][node["$ref"].rpartition("/")[2]]
    fields = dict(node.get("properties", {}))
    if "const" in fields.get("type", {}):
        path = f"{path}<{fields.pop('type')['const']}>"
    for choice in node.get("anyOf", []) + node.get("oneOf", []):
        yield from described(schema, path, choice)
    for choice in node.get("enum", [node["const"]] if "const" in node else []):
        yield f"{path} may be {json.dumps(choice)}"
    if "type" in node:
        yield path if node["type"] == "object" else f"{path}: {node['type']}"
    for key, field in fields.items():
        yield from described(schema, f"{path}.{key}", field)
    yield from (f"{path}{REQUIRES}{key}" for key in node.get("required", []))
    for item in filter(None, [node.get("items"), *node.get("prefixItems", [])]):
        yield from described(schema, f"{path}[]", item)


def defaults(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from defaults(f"{path}.{key}", inner)
    else:
        yield f"{path} = {json.dumps(value, ensure_ascii=False)}"


TODAY = {
    *described(TypeAdapter(LoggedEvent).json_schema(), "event"),
    *described(TypeAdapter(GuestEvent).json_schema(), "guest_event"),
}


def test_no_stored_field_has_gone_or_changed_its_type_or_default():
    assert {line for line in RELEASED - TODAY if REQUIRES not in line} == set()


def test_no_stored_event_requires_a_field_that_it_was_stored_without():
    required = {line for line in TODAY - RELEASED if REQUIRES in line}
    assert {line for line in required if line.partition(REQUIRES)[0] in RELEASED} == set()
