"""Prints the public names: with a file of recorded ones, what those are today."""

import ast
import inspect
import json
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

APPS = ("wordchain", "puzzles", "lastletter", "accounts", "dictionary")


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((n.id, node) for n in ast.walk(target) if isinstance(n, ast.Name))


def public_names():
    """Such as puzzles.days, puzzles.days:Clock and puzzles.days:Clock.today."""
    root = Path(settings.BASE_DIR)
    for path in sorted(path for app in APPS for path in (root / app).rglob("*.py")):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if ".migrations" in module or "._" in module:
            continue
        yield module
        for name, node in defined_in(ast.parse(path.read_bytes()).body):
            if not name.startswith("_"):
                yield f"{module}:{name}"
                members = defined_in(node.body) if isinstance(node, ast.ClassDef) else ()
                yield from (f"{module}:{name}.{m}" for m, _ in members if not m.startswith("_"))


def describe(name):
    """Its parameters if it is one of our functions or classes, else just that it exists."""
    module, _, path = name.partition(":")
    found = import_module(module)
    for part in filter(None, path.split(".")):
        fields = {**getattr(found, "_declared_fields", {}), **getattr(found, "base_fields", {})}
        if part in fields or part in getattr(found, "__dataclass_fields__", ()):
            return "exists"
        if part == "Meta":  # Django takes it off its class
            return "exists"
        found = getattr(found, part)
    if not has_own_signature(found):
        return "exists"
    return " ".join(map(parameter, inspect.signature(found).parameters.values()))


def has_own_signature(found):
    if not inspect.isclass(found) or issubclass(found, Enum):
        return inspect.isfunction(inspect.unwrap(found)) or inspect.ismethod(found)
    ours = (each for each in found.__mro__ if each.__module__.startswith((*APPS, "common")))
    return any({"__init__", "__new__"} & vars(each).keys() for each in ours)


def parameter(p):
    """Such as `name`, `name=` with a default, `:name` by keyword only, `*args` and `**kwargs`."""
    prefix = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**", p.KEYWORD_ONLY: ":"}.get(p.kind, "")
    return prefix + p.name + ("" if p.default is p.empty else "=")


def attempt(name):
    try:
        return describe(name)
    except (ImportError, AttributeError):
        return None


def flags():
    for name, app in get_commands().items():
        if app in APPS:
            parser = load_command_class(app, name).create_parser("", name)
            for action in parser._actions:
                yield from (f"{name} {flag}" for flag in action.option_strings or [action.dest])


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route)
        else:
            yield f"/{route} {pattern.name or ''}".strip()


django.setup()
names = json.loads(Path(sys.argv[1]).read_bytes())["names"] if sys.argv[1:] else public_names()
record = {
    "names": {name: attempt(name) for name in names},
    "flags": sorted(flags()),
    "routes": sorted(routes(get_resolver().url_patterns)),
    "settings": sorted(filter(settings.is_overridden, filter(str.isupper, dir(settings)))),
}
print(json.dumps(record))
