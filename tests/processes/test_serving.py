"""What only the real server shows."""

from tests.processes.servers import Browser

SPAWN = """
import multiprocessing, os, pathlib
multiprocessing.set_start_method("spawn", force=True)
(pathlib.Path(__file__).parent / f"{os.getpid()}.started").touch()
"""


def test_spawned_workers_serve_a_game(new_site, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPAWN, encoding="utf-8")
    site = new_site(PYTHONPATH=str(tmp_path)).start()
    assert Browser(site).solve(site.answer())[1]["stats"]["solved"] == 1
    assert len(list(tmp_path.glob("*.started"))) >= 3  # a forked worker runs no sitecustomize


def test_a_request_that_cannot_be_read_costs_the_player_nothing(new_site):
    site = new_site().start()
    player = Browser(site)
    number, route = site.answer()
    player.request("POST", "/chain", {"game": number, "chain": route[:2]})

    status, body = player.request("POST", "/reveal", [b'{"game":', b"999}"])
    assert (status, body["error"]["code"]) == (411, "length_required")

    abroad = Browser(site, f"city=Zürich; {player.cookie}")
    assert "Your games are safe" in abroad.request("GET", "/progress")[1]["cookie_problem"]
    assert "Set-Cookie" not in abroad.headers
    assert abroad.solve((number, route))[1]["success"]
    assert "Set-Cookie" not in abroad.headers
    assert abroad.request("DELETE", "/me")[1]["error"]["code"] == "unreadable_cookie"

    progress = player.request("GET", "/progress")[1]
    assert (progress["chain"], progress["revealed"]) == (route[:2], False)
