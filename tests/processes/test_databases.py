import json
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPException

from django.core.files import locks

from tests.processes.servers import Browser, eventually


def assert_counters_equal_solutions(site):
    ((solutions, players, won, played),) = site.query(
        "SELECT (SELECT count(*) FROM puzzles_solution), count(*), sum(won), sum(played) "
        "FROM accounts_player"
    )
    assert solutions == players == won == played
    return solutions


def lock_writes(site):
    connection = site.connect()
    connection.execute("BEGIN; LOCK accounts_player" if site.database_url else "BEGIN IMMEDIATE")
    return closing(connection)


def test_two_servers_starting_at_once_seed_once(seeded, kind):
    output = "".join(seeded(kind)[1])
    steps = ("Loading the", "Building the", "new games", "new Journeys")
    assert [output.count(step) for step in steps] == [1, 1, 1, 1]


def test_two_hundred_players_finish_at_once(new_site, kind):
    site = new_site(kind).start()
    answer, together = site.answer(), threading.Barrier(200)

    def finish(_):
        together.wait()
        status, outcome = Browser(site).solve(answer)
        return status, outcome["stats"]["solved"]

    with ThreadPoolExecutor(200) as pool:
        assert set(pool.map(finish, range(200))) == {(200, 1)}
    assert assert_counters_equal_solutions(site) == 200


def test_a_killed_server_keeps_every_acknowledged_result(new_site, kind):
    site = new_site(kind).start()
    answer, acknowledged = site.answer(), []

    def submit_until_killed():
        with suppress(OSError, HTTPException, ValueError):
            for _ in range(500):
                player = Browser(site)
                if player.solve(answer)[0] == 200:
                    acknowledged.append(player)

    with ThreadPoolExecutor(8) as pool:
        for _ in range(8):
            pool.submit(submit_until_killed)
        eventually(lambda: len(acknowledged) >= 60)
        site.kill()

    site.start()
    assert {player.solved() for player in acknowledged} == {1}
    assert assert_counters_equal_solutions(site) >= len(acknowledged)


def test_a_killed_import_leaves_nothing_half_done(new_site, kind, tmp_path):
    site, file = new_site(kind), tmp_path / "games.csv"
    days = (datetime.now(UTC).date() + timedelta(days=n) for n in range(2, 3000))
    file.write_text(
        "date,start,end,chain\n" + "".join(f"{day},cow,hop,cow zzz hop\n" for day in days),
        encoding="utf-8",
    )
    imported = "SELECT count(*) FROM puzzles_game WHERE NOT generated"
    links = "SELECT count(*) FROM dictionary_compound WHERE source = 'editor'"

    def is_writing():
        if site.database_url:
            held = (
                "pg_locks WHERE relation = 'puzzles_game'::regclass AND mode = 'RowExclusiveLock'"
            )
            return site.query(f"SELECT 1 FROM {held}")
        with (site.folder / "wordchain.sqlite3.lock").open("ab") as turn:
            return not locks.lock(turn, locks.LOCK_EX | locks.LOCK_NB)

    with site.spawn("seed_games", file, "--add-links", stdout=subprocess.DEVNULL) as importer:
        eventually(is_writing)
        importer.kill()
    assert (site.query(imported), site.query(links)) in [([(0,)], [(0,)]), ([(2998,)], [(2,)])]

    site.manage("seed_games", file, "--add-links")
    assert (site.query(imported), site.query(links)) == ([(2998,)], [(2,)])


def test_sigterm_finishes_the_requests_in_flight(new_site, kind):
    site = new_site(kind).start()
    answer = site.answer()
    with ThreadPoolExecutor(1) as pool:
        with lock_writes(site):
            request = pool.submit(Browser(site).solve, answer)
            time.sleep(2)  # to let the request reach the lock
            site.process.send_signal(signal.SIGTERM)
            time.sleep(1)
            assert not request.done()
        assert request.result()[1]["success"]
    assert site.process.wait(60) == 0


def test_an_unreachable_database_is_a_503_and_a_retry_succeeds(new_site, postgres):
    site = new_site("postgresql").start()
    answer, player = site.answer(), Browser(site)
    postgres.stop()
    try:
        status, body = player.solve(answer)
        assert (status, body["error"]["code"], player.headers["Retry-After"]) == (
            503,
            "unavailable",
            "5",
        )
        assert player.request("GET", "/healthz")[1]["database"] == "down"
        assert player.request("GET", "/archive/1")[0] == 503
    finally:
        postgres.start()
    assert player.solve(answer)[1]["stats"]["solved"] == 1

    for _ in range(3):
        postgres.stop()
        postgres.start()
        assert {player.solved() for _ in range(10)} == {1}  # no worker trips on a dead connection


def test_a_frozen_database_is_a_503_and_holds_up_nothing_else(new_site, postgres):
    site = new_site("postgresql").start()
    answer, player = site.answer(), Browser(site)
    with postgres.frozen(), ThreadPoolExecutor(20) as pool:
        assert set(pool.map(lambda _: Browser(site).solve(answer)[0], range(60))) == {503}
        assert player.request("GET", "/healthz")[1]["database"] == "down"
        assert player.request("GET", "/offline")[0] == 200
        assert player.request("GET", "/q?w[]=cow&w[]=bell") == (200, {"result": 1})
    eventually(lambda: all(player.solve(answer)[0] == 200 for _ in range(10)))
    assert "PostgreSQL does not answer" in site.output()


def test_through_pgbouncer_a_site_starts_twice_plays_and_backs_up(new_site, pgbouncer, tmp_path):
    site = new_site("postgresql")
    site.env["DATABASE_URL"] = pgbouncer.url(site.database_url.rpartition("/")[2])
    site.start().kill()
    assert site.query("SELECT * FROM pg_locks WHERE locktype = 'advisory'") == []
    answer = site.start().answer()

    def play(_):
        player = Browser(site)
        assert player.solve(answer)[0] == 200
        return player.solved()

    assert set(map(play, range(40))) == {1}
    assert assert_counters_equal_solutions(site) == 40
    assert len(json.loads(site.manage("dumpdata", "puzzles.Solution"))) == 40  # by .iterator()
    site.manage("backup", tmp_path / "backup.zip")


def test_a_dictionary_change_reaches_every_worker(new_site, tmp_path):
    site = new_site().start()
    (tmp_path / "words.txt").write_text("zebra piano\n", encoding="utf-8")
    site.manage("seed_dictionary", tmp_path / "words.txt")
    eventually(lambda: all(Browser(site).links("zebra", "piano") for _ in range(30)))


def test_deleting_a_player_beside_their_other_requests_fails_none(new_site, postgres):
    site = new_site("postgresql").start()
    answer = site.answer()

    def race(_):
        owner, joined = Browser(site), Browser(site)
        joined.request("POST", "/chain", {"game": answer[0], "chain": answer[1][:2]})
        old_cookie = joined.cookie
        joined.request("POST", "/transfer/claim", owner.request("POST", "/transfer", {})[1])
        round_ = owner.request("POST", "/lastletter/rounds", {})[1]["id"]
        requests = (
            (owner.cookie, "POST", f"/lastletter/rounds/{round_}/messages", {"text": "hint"}),
            (owner.cookie, "DELETE", "/me", None),
            (old_cookie, "PUT", "/soln", {"chain": answer[1]}),
        )
        with ThreadPoolExecutor(3) as pool:
            return list(pool.map(lambda r: Browser(site, r[0]).request(*r[1:])[0], requests))

    messages, deletes, solves = map(set, zip(*map(race, range(40)), strict=True))
    assert (messages - {200, 404}, deletes, solves) == (set(), {204}, {200})
