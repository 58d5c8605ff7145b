import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.processes.servers import Browser, eventually, free_port
from wordchain.limits import LIMITS


@pytest.fixture
def site(new_site, redis):
    site = new_site(REDIS_URL=redis.url, WORDCHAIN_RATE_LIMITS="on").start()
    eventually(redis.has_compounds)
    return site


def test_a_chain_is_checked_against_the_set_in_one_round_trip(site, redis):
    redis.client.sadd(redis.sets()[0], "hop zebra")
    redis.client.config_resetstat()
    assert Browser(site).request("POST", "/chain", {"chain": ["cow", "bell", "hop", "zebra"]})[1][
        "valid"
    ]
    assert redis.client.info("commandstats")["cmdstat_smismember"]["calls"] == 1


def test_editors_changes_reach_the_set(site, redis, tmp_path):
    (tmp_path / "words.txt").write_text("zebra piano\n", encoding="utf-8")
    site.manage("seed_dictionary", tmp_path / "words.txt")
    assert redis.client.sismember(redis.sets()[0], "zebra piano")
    assert redis.client.ttl(redis.sets()[0]) == -1


@pytest.mark.parametrize("fault", ["stopped", "frozen", "flushed", "restarted"])
def test_play_goes_on_and_redis_is_refilled(site, redis, fault):
    player, answer = Browser(site), site.answer()
    if fault == "frozen":
        redis.process.send_signal(signal.SIGSTOP)
    elif fault == "flushed":
        redis.client.flushall()
    else:
        redis.stop()
    if fault == "restarted":
        redis.start()

    assert {(player.links("cow", "bell"), player.links("bell", "cow")) for _ in range(50)} == {
        (1, 0)
    }
    assert player.solve(answer)[1]["stats"]["solved"] == 1
    assert player.request("GET", "/review")[1]["community"]["solved"] == 1
    # Each warning is one failed attempt: far fewer than the hundred requests.
    assert site.output().count("Redis did not answer") < 20

    if fault == "frozen":
        redis.process.send_signal(signal.SIGCONT)
    elif fault == "stopped":
        redis.start()
    eventually(lambda: player.request("GET", "/healthz")[1]["redis"] == "ok")
    assert redis.has_compounds()


def test_a_limit_is_exact_across_workers(site, redis):
    def guess(_):
        return Browser(site).request("POST", "/transfer/claim", {"code": "AAAA-AAAA"})[0]

    allowed, _ = LIMITS["claims"]
    with ThreadPoolExecutor(20) as pool:
        statuses = list(pool.map(guess, range(3 * allowed)))
    # The burst may straddle two windows.
    windows = [int(redis.client.get(key)) for key in redis.client.keys("*limit:claims*")]
    assert sum(windows) == len(statuses)
    assert statuses.count(400) == sum(min(count, allowed) for count in windows)
    assert set(statuses) == {400, 429}


def test_two_sites_on_one_redis_keep_apart(site, new_site, redis, tmp_path):
    other = new_site(REDIS_URL=redis.url)
    (tmp_path / "words.txt").write_text("zebra piano\n", encoding="utf-8")
    other.manage("seed_dictionary", tmp_path / "words.txt")
    assert sorted(redis.client.sismember(key, "zebra piano") for key in redis.sets()) == [0, 1]
    assert Browser(site).request("GET", "/healthz")[1]["redis"] == "ok"
    assert all(key.startswith(b"wordchain:{") for key in redis.client.scan_iter())


@pytest.mark.parametrize(
    ("options", "state"),
    [
        (("--maxmemory", "1200kb"), "unusable"),
        (("--maxmemory", "1200kb", "--maxmemory-policy", "allkeys-lru"), "unusable"),
        (("--cluster-enabled", "yes", "--cluster-port", "{port}"), "unusable"),  # it has no slots
        (("--cluster-enabled", "yes", "--cluster-port", "{port}"), "ok"),
    ],
)
def test_a_redis_that_cannot_hold_the_set_is_named_and_play_goes_on(
    new_site, redis, options, state
):
    redis.stop()
    redis.start(*(option.format(port=free_port()) for option in options))
    if state == "ok":
        redis.client.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: redis.client.set("ready", 1))
    site = new_site(REDIS_URL=redis.url).start()
    eventually(lambda: Browser(site).request("GET", "/healthz")[1]["redis"] == state)
    assert Browser(site).solve(site.answer())[1]["success"]
    assert ("Play goes on from memory" in site.output()) == (state == "unusable")
