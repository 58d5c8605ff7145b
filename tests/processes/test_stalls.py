"""An editor's long work, beside players on the same worker. The benchmark times the waits."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import product

from benchmark.editor import Editor
from tests.processes.servers import Browser, eventually
from tests.support import PASSWORD
from wordchain.serving.gateway import MAX_EDITORS

GAMES = "/admin/puzzles/game/import/"


def editor_of(site):
    site.env["WORDCHAIN_EDITOR_PASSWORD"] = PASSWORD
    site.manage("create_editor", "editor")
    return Editor(site.port, "editor", PASSWORD)


def test_players_play_on_during_a_preview_whose_progress_the_editor_sees(new_site, kind, tmp_path):
    site, file = new_site(kind).start("--workers", 1), tmp_path / "games.csv"
    editor, answer = editor_of(site), site.answer()
    days = (datetime.now(UTC).date() + timedelta(days=n) for n in range(2, 17_000))
    rows = "".join(f"{day},cow,cheese\n" for day in days)
    file.write_text(f"date,start,end\n{rows}", encoding="utf-8")

    def progress():
        return json.loads(editor.get("/admin/progress/"))["progress"]

    with ThreadPoolExecutor(1) as pool:
        preview = pool.submit(editor.preview, GAMES, file)
        eventually(lambda: "of 16,998" in progress())
        assert Browser(site).solve(answer)[1]["stats"]["solved"] == 1
        assert "of 16,998" in progress()  # so the player was answered in the middle of it
        assert preview.result()["confirm"]
    assert progress() == ""


def test_a_large_import_reaches_the_workers_and_history(new_site, kind, tmp_path):
    site, file = new_site(kind).start(), tmp_path / "words.csv"
    editor, path = editor_of(site), "/admin/dictionary/compound/import/"
    halves = [f"qz{a}{b}" for a, b in product("bcdfghjklmn", repeat=2)]
    file.write_text("\n".join(map(",".join, product(halves, halves))), encoding="utf-8")
    assert "14,641 added" in editor.post(path, **editor.preview(path, file))
    eventually(lambda: all(Browser(site).links("qzbb", "qznn") for _ in range(20)))
    logged = "django_admin_log JOIN dictionary_compound c ON object_id = CAST(c.id AS text)"
    assert site.query(f"SELECT count(*) FROM {logged} WHERE object_repr = written") == [(14_641,)]


def test_slow_uploads_with_a_made_up_session_keep_no_editor_out(new_site):
    site = new_site().start("--workers", 1)
    editor = editor_of(site)
    head = f"POST {GAMES} HTTP/1.1\r\nHost: x\r\nCookie: sessionid={'x' * 32}\r\nContent-Length: 9"
    with ExitStack() as stack:
        for _ in range(MAX_EDITORS + 1):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 60))
            slow.sendall(f"{head}\r\n\r\n-".encode())
        assert Browser(site).request("GET", "/game")[0] == 200  # by now they have all arrived
        assert "header row" in editor.get(GAMES)
