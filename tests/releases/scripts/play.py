"""Fills an empty site as its players and an editor would. Prints each browser's cookie."""

import io
import json
import os
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import django
import time_machine
from django.apps import apps
from django.core.management import call_command
from django.test import Client

BUNDLE = """\
bell: +boy* +hop* pepper* tower*
block: party*
cow: +bell* +boy* pat
mill: house* pond*
party: hat* house*
pepper: mill*
tower: block*
"""
GAMES = """\
date,start,end
2026-12-01,cow,house
2026-12-02,bell,pond
2026-12-03,cow,hat
2026-12-09,tower,hat
"""


def run(*command):
    call_command(*map(str, command), stdout=io.StringIO())


def send(browser, path, **body):
    response = browser.post(path, body, "application/json")
    assert response.status_code == 200, response.text
    return response.json()


def edit(editor, path, **form):
    assert editor.post(f"/admin/{path}", form).status_code == 302


def seed(folder):
    (folder / "bundle.txt").write_text(BUNDLE, encoding="utf-8")
    (folder / "games.csv").write_text(GAMES, encoding="utf-8")
    run("migrate")
    files = {"written": [folder / "bundle.txt"], "wordnet": []}
    with patch("dictionary.bundle.files", files.get):
        run("seed_dictionary")
    run("seed_games", folder / "games.csv")
    os.environ["WORDCHAIN_EDITOR_PASSWORD"] = "a-long-test-phrase"
    run("create_editor", "editor")


def play(clock):
    laptop, phone, quitter = Client(), Client(), Client()
    send(laptop, "/soln", chain=["cow", "bell", "tower", "block", "party", "house"])
    send(quitter, "/chain", game=1, chain=["cow", "bell"])
    send(quitter, "/reveal", game=1)
    clock.shift(86400)
    send(phone, "/hint", game=2, chain=["bell"])
    send(phone, "/soln", chain=["bell", "pepper", "mill", "pond"])
    send(phone, "/soln", pair="cow-hop", chain=["cow", "bell", "hop"])
    send(phone, "/report", first="zebra", second="piano")
    round_ = send(phone, "/lastletter/rounds", level="medium")
    cards = apps.get_model("dictionary.Word").objects.filter(level="easy")
    word = cards.filter(spelling__startswith=round_["letter"]).first().spelling
    for text in (word, "qqq", "hint", "stop"):
        send(phone, f"/lastletter/rounds/{round_['id']}/messages", text=text)
    merged_cookie = phone.cookies["wordchain_player"].value
    send(phone, "/transfer/claim", code=send(laptop, "/transfer")["code"])
    clock.shift(86400)
    send(laptop, "/chain", game=3, chain=["cow", "bell", "tower"])
    send(quitter, "/soln", game=2, chain=["bell", "pepper", "mill", "pond"])
    return {
        "laptop": laptop.cookies["wordchain_player"].value,
        "merged": merged_cookie,
        "quitter": quitter.cookies["wordchain_player"].value,
    }


def make_edits():
    editor, compounds = Client(), apps.get_model("dictionary.Compound").objects
    assert editor.login(username="editor", password="a-long-test-phrase")
    edit(editor, "dictionary/compound/add/", first="zebra", second="robot", familiar="on")
    for action, second in (("remove", "pat"), ("mark_unfamiliar", "boy")):
        chosen = compounds.get(first="cow", second=second).pk
        edit(editor, "dictionary/compound/", action=action, _selected_action=chosen)
    edit(editor, "puzzles/game/add/", date="2026-12-10", start_word="cow", end_word="pond")


django.setup()
with (
    time_machine.travel(datetime(2026, 12, 1, 9, tzinfo=UTC)) as traveller,
    tempfile.TemporaryDirectory() as scratch,
):
    seed(Path(scratch))
    cookies = play(traveller)
    make_edits()
# To keep the record small. A start builds the cards again.
for name in ("Word", "Pronunciation"):
    apps.get_model("dictionary", name).objects.all().delete()
apps.get_model("dictionary.Edition").objects.update(words_digest="")
print(json.dumps(cookies))
