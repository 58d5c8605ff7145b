import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.processes.servers import Browser, eventually
from wordchain.limits import LIMITS


@pytest.fixture
def site(new_site, redis):
    site = new_site(REDIS_URL=redis.url, WORDCHAIN_RATE_LIMITS="on").start()
    eventually(redis.has_compounds)
    return site


def test_a_chain_is_checked_against_the_set_in_one_round_trip(site, redis):
    redis.client.sadd("wordchain:1:compounds", "hop zebra")
    redis.client.config_resetstat()
    assert Browser(site).request("POST", "/chain", {"chain": ["cow", "bell", "hop", "zebra"]})[1][
        "valid"
    ]
    assert redis.client.info("commandstats")["cmdstat_smismember"]["calls"] == 1


def test_editors_changes_reach_the_set(site, redis, tmp_path):
    (tmp_path / "words.txt").write_text("zebra piano\n", encoding="utf-8")
    site.manage("seed_dictionary", tmp_path / "words.txt")
    assert redis.client.sismember("wordchain:1:compounds", "zebra piano")
    assert redis.client.ttl("wordchain:1:compounds") == -1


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
