"""Describes an interface as short lines of text, so that two versions can be compared as sets."""

import dataclasses
import inspect
import json
from collections.abc import Mapping
from enum import EnumType

from pydantic import TypeAdapter

REQUIRES = " requires "


def broken(pinned, today):
    """The facts that are gone, and what callers of something pinned must newly supply."""
    pinned, today = set(pinned), set(today)
    gone = [f"gone: {fact}" for fact in pinned - today if REQUIRES not in fact]
    demanded = [
        f"new: {fact}"
        for fact in today - pinned
        if REQUIRES in fact and fact.partition(REQUIRES)[0] in pinned
    ]
    return sorted(gone + demanded)


def of_value(name, value):
    """One fact for each leaf, so that a new field changes none of them."""
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from of_value(f"{name}.{key}", inner)
    else:
        yield f"{name} = {json.dumps(value, default=repr, ensure_ascii=False)}"


def of_signature(name, function):
    yield name
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        kind, argument = parameter.kind, f"{name}({parameter.name})"
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{argument} is {kind.description}"
            continue
        # A command's `type` tag is its last field, and nobody passes it by position.
        if kind != parameter.KEYWORD_ONLY and parameter.name != "type":
            yield f"{argument} is at {index}"
        if kind != parameter.POSITIONAL_ONLY:
            yield f"{argument} is a keyword"
        if parameter.default is parameter.empty:
            yield f"{name}{REQUIRES}{parameter.name}"
        else:
            yield from of_value(argument, parameter.default)


def of_attributes(name, instance):
    """Fields, properties and methods of a real object."""
    for attribute in dir(instance):
        if not attribute.startswith("_"):
            yield f"{name}.{attribute}"


def of_json(name, value):
    """The keys of a JSON document, at every depth."""
    yield name
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from of_json(f"{name}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from of_json(f"{name}[]", inner)


def of_type(name, annotation, *, read):
    """A type as JSON, without class names. One that is `read` may not require a new field."""
    schema = TypeAdapter(annotation).json_schema(mode="validation" if read else "serialization")

    def walk(path, node):
        if "default" in node:
            yield from of_value(path, node["default"])
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        fields = node.get("properties", {})
        if tag := fields.get("type", {}).get("const"):
            path = f"{path}<{tag}>"
            fields = {key: field for key, field in fields.items() if key != "type"}
        for choice in node.get("anyOf", []) + node.get("oneOf", []):
            yield from walk(path, choice)
        for choice in node.get("enum", [node["const"]] if "const" in node else []):
            yield f"{path} may be {json.dumps(choice)}"
        if node.get("type") == "object":
            yield path
        elif "type" in node:
            yield f"{path}: {node['type']}"
        for key, field in fields.items():
            yield from walk(f"{path}.{key}", field)
        if read:
            yield from (f"{path}{REQUIRES}{key}" for key in node.get("required", []))
        for item in [node.get("items"), *node.get("prefixItems", [])]:
            if item:
                yield from walk(f"{path}[]", item)

    return walk(name, schema)


def of_command(name, command):
    """A Typer command, with its arguments, flags and subcommands."""
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for parameter in command.params:
        if parameter in arguments:
            spellings = [f"argument {arguments.index(parameter)}"]
        else:
            spellings = parameter.opts + parameter.secondary_opts
        for spelling in spellings:
            flag = f"{name} {spelling}"
            yield f"{flag} takes {0 if getattr(parameter, 'is_flag', False) else parameter.nargs}"
            if isinstance(choices := parameter.type_descriptor.annotation, EnumType):
                yield from (f"{flag} may be {choice.value}" for choice in choices)
            if parameter.required:
                yield f"{name}{REQUIRES}{spelling}"
            else:
                yield from of_value(flag, parameter.default)
    for word, inner in getattr(command, "commands", {}).items():
        yield from of_command(f"{name} {word}", inner)
