"""A process with the wrong secret key must not cost a player their history."""

from tests.processes.servers import Browser, Site, eventually
from tests.releases.freeze import RELEASES
from tests.releases.test_stored import stored_by

OTHER_KEY = "another-key-" * 5


def test_commands_stop_when_a_fresh_data_folder_invents_a_key(new_site, postgres, tmp_path):
    stray = Site(tmp_path / "fresh", new_site("postgresql").database_url)
    for command in (["backup", tmp_path / "site.zip"], ["check", "--deploy"]):
        assert "--accept-new-key" in stray.manage(*command, status=1)
    assert "--accept-new-key" in stray.manage("serve", "--port", stray.port, status=1)
    assert not (tmp_path / "site.zip").exists()


def test_a_new_key_is_accepted_only_on_purpose(new_site):
    first = new_site().start()
    player = Browser(first)
    player.solve(first.answer())
    cookie = player.cookie

    second = Site(first.folder, WORDCHAIN_SECRET_KEY=OTHER_KEY)
    assert "WORDCHAIN_SECRET_KEY" in second.manage("serve", "--port", second.port, status=1)
    assert player.solved() == 1
    try:
        newcomer = Browser(second.start("--accept-new-key"))
        assert newcomer.solve(second.answer())[1]["stats"]["solved"] == 1
    finally:
        second.kill()

    # The first node now has the wrong key, and must leave the newcomer's cookie alone.
    visitor = Browser(first, newcomer.cookie)
    eventually(lambda: visitor.request("GET", "/stats")[0] == 503)
    assert visitor.cookie == newcomer.cookie != cookie


def test_a_database_with_no_recorded_key_still_refuses_an_invented_one(new_site, tmp_path):
    site = stored_by(RELEASES[0], new_site(empty=True), "sqlite")
    # Its frozen dates may lie ahead of this machine's clock.
    site.query("UPDATE accounts_player SET created = '2020-01-01 00:00:00'")
    key = site.folder / "secret_key"
    key.rename(tmp_path / "kept")
    assert "--accept-new-key" in site.manage("backup", tmp_path / "site.zip", status=1)
    (tmp_path / "kept").replace(key)
    site.manage("backup", tmp_path / "site.zip")


def test_rotating_the_key_loses_no_player(new_site):
    site = new_site().start()
    player = Browser(site)
    player.solve(site.answer())
    cookie = player.cookie
    site.kill()
    site.manage("rotate_secret_key")
    site.start()
    assert player.solved() == 1
    assert player.cookie != cookie
