"""Prints what a site holds, and what it tells each browser in a file of cookies."""

import io
import json
import sys
from datetime import UTC, datetime
from pathlib import Path

import django
import time_machine
from django.core.management import call_command
from django.test import Client

PATHS = [
    *("/me", "/stats", "/games", "/lastletter/rounds/latest", "/progress?pair=cow-hop"),
    *(f"/progress?game={number}" for number in (1, 2, 3)),
]
REBUILT = [
    *("dictionary.Word", "dictionary.Pronunciation", "dictionary.Edition"),
    *("contenttypes", "auth.Permission", "sessions"),
]


def output(*command):
    out = io.StringIO()
    call_command(*command, stdout=out)
    return out.getvalue()


django.setup()
cookies = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
rows = json.loads(output("dumpdata", "--natural-foreign", *(f"-e{name}" for name in REBUILT)))
answers = {"rows": {f"{row['model']} {row['pk']}": row["fields"] for row in rows}}
with time_machine.travel(datetime(2026, 12, 3, 12, tzinfo=UTC), tick=False):
    for name, cookie in cookies.items():
        browser = Client(headers={"Cookie": f"wordchain_player={cookie}"})
        answers[name] = {path: browser.get(path).json() for path in PATHS}
    answers["exports"] = [output(name) for name in ("export_games", "export_dictionary")]
print(json.dumps(answers))
