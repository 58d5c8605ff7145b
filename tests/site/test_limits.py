import pytest

from wordchain.limits import LIMITS


@pytest.mark.parametrize(
    ("scope", "path"),
    [
        ("moves", "/chain"),
        ("moves", "/lastletter/rounds"),
        ("reports", "/report"),
        ("transfers", "/transfer"),
        ("claims", "/transfer/claim"),
        ("logins", "/admin/login/"),
    ],
)
def test_a_429_says_when_to_retry(words, client, monkeypatch, travel, scope, path):
    monkeypatch.setitem(LIMITS, scope, (2, 60))
    responses = [client.post(path, {"level": 0}, "application/json") for _ in range(3)]
    assert [response.status_code == 429 for response in responses] == [False, False, True]
    assert 0 < int(responses[2]["Retry-After"]) <= 60
    travel("2027-01-05 09:01:01")
    assert client.post(path, {"level": 0}, "application/json").status_code != 429


@pytest.mark.parametrize(
    ("proxies", "forwarded", "shared"),
    [
        (0, ["192.0.2.1", "192.0.2.2"], True),
        (1, ["192.0.2.1", "192.0.2.2"], False),
        (1, ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], True),
        (1, ["2001:db8::1", "2001:db8::2"], True),
    ],
)
def test_only_trusted_proxies_name_the_client(
    words, client, settings, monkeypatch, proxies, forwarded, shared
):
    settings.PROXY_COUNT = proxies
    monkeypatch.setitem(LIMITS, "transfers", (1, 60))
    for hops in forwarded:
        response = client.post(
            "/transfer", {}, "application/json", headers={"X-Forwarded-For": hops}
        )
    assert (response.status_code == 429) == shared
