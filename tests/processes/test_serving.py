"""What only the real server shows."""

import errno
import select
import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection

import pytest

from benchmark import proxy
from tests.processes.servers import Browser, eventually, free_port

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
    assert abroad.request("GET", "/progress")[1]["chain"] == route[:2]

    progress = player.request("GET", "/progress")[1]
    assert (progress["chain"], progress["revealed"]) == (route[:2], False)


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == errno.ECONNREFUSED


def test_after_serve_is_killed_its_workers_go_and_it_starts_again(new_site):
    site = new_site().start()
    site.process.kill()  # that process alone
    site.process.wait()
    eventually(lambda: is_closed(site.port), seconds=30)
    assert Browser(site.start()).request("GET", "/game")[0] == 200


def test_half_sent_bodies_hold_up_nobody_and_are_cut_off(new_site):
    site = new_site().start("--workers", 1)
    head = b"POST /chain HTTP/1.1\r\nHost: x\r\nContent-Length: 99"
    with ExitStack() as stack:
        address = "127.0.0.1", site.port
        slow = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(10)]
        for each in slow:
            each.sendall(head + b"\r\n\r\n{")
        assert Browser(site).solve(site.answer())[1]["success"]
        assert select.select(slow, [], [], 0)[0] == []  # they are all still waiting
        assert {each.makefile("rb").read()[:12] for each in slow} == {b"HTTP/1.1 408"}


def test_a_write_that_waits_for_the_database_keeps_no_read_waiting(new_site):
    site = new_site().start("--workers", 1)
    answer = site.answer()
    with ThreadPoolExecutor(1) as pool, closing(site.connect()) as holder:
        holder.execute("BEGIN IMMEDIATE")
        waiting = pool.submit(Browser(site).solve, answer)
        time.sleep(1)  # to let it reach the lock
        assert Browser(site).request("GET", "/games")[0] == 200
        assert not waiting.done()
        holder.rollback()
        assert waiting.result()[1]["success"]
    eventually(lambda: "Slow: PUT /soln 200" in site.output())


def test_metrics_sum_the_workers_and_no_log_holds_a_secret(new_site):
    port = free_port()
    site = new_site(WORDCHAIN_ACCESS_LOG="on", WORDCHAIN_ALLOWED_HOSTS="127.0.0.1")
    player = Browser(site.start("--metrics-port", port))
    invite = player.request("POST", "/leagues", {"name": "A", "nickname": "B"})[1]["invite"]
    code = player.request("POST", "/transfer", {})[1]["code"]
    round_ = player.request("POST", "/lastletter/rounds", {})[1]["id"]
    player.request("POST", f"/lastletter/rounds/{round_}/messages", {"text": "hint"})
    player.request("GET", f"/nowhere/{invite}?code={code}")
    assert player.request("GET", "/game", Host="evil.example")[0] == 400
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: Browser(site).request("GET", "/game"), range(40)))

    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/metrics")
        metrics = connection.getresponse().read().decode()
    for line in (
        'wordchain_requests_total{method="GET",route="/game",status="200"} 40.0',
        'wordchain_request_seconds_count{route="/lastletter/rounds/<uuid:id>/messages"} 1.0',
        'wordchain_errors_total{route="/game"} 0.0',
        'wordchain_part_ok{part="database"} 1.0',
        "wordchain_days_scheduled 36",
    ):
        assert line in metrics
    log = site.output()
    assert log.count("GET /game 200") == 40
    assert (log.count("evil.example"), "Traceback" in log) == (2, False)
    secrets = invite, code, round_, player.cookie.partition("=")[2][:32]
    assert [secret for secret in secrets if secret in log + metrics] == []


def test_through_nginx_public_routes_are_cached_and_a_players_are_not(new_site):
    if not proxy.PROGRAM:
        pytest.skip("This test needs nginx (apt install nginx-light).")
    settings = {"WORDCHAIN_HTTPS": "on", "WORDCHAIN_PROXY_COUNT": "1"}
    site = new_site(**settings, WORDCHAIN_PUBLIC_HOST="words.example.com").start()
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with proxy.running(site.port) as port:

        def get(path, host="words.example.com"):
            with closing(HTTPSConnection("127.0.0.1", port, context=trusting)) as connection:
                connection.request("GET", path, headers={"Host": host})
                response = connection.getresponse()
                return response.status, response.headers

        for path in ("/game", "/game?kind=journey", "/q?w[]=cow&w[]=bell", "/compounds/cow/bell"):
            assert [get(path)[1]["X-Cache"] for _ in range(2)] == ["MISS", "HIT"]
        first, second = (get("/games")[1] for _ in range(2))
        assert "Secure" in first["Set-Cookie"] != second["Set-Cookie"]
        status, headers = get("/game?tz=UTC", "www.example.com")
        assert (status, headers["Location"]) == (301, "https://words.example.com/game?tz=UTC")
