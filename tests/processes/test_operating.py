import pytest

from tests.processes.servers import ROOT, Browser, Site


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_live_backup_restores_into_an_empty_site(new_site, source, target, tmp_path):
    old, file = (
        new_site(source, WORDCHAIN_EDITOR_PASSWORD="a-long-test-phrase").start(),
        tmp_path / "site.zip",
    )
    player, answer = Browser(old), old.answer()
    player.solve(answer)
    player.request("POST", "/report", {"first": "zebra", "second": "piano"})
    player.request("POST", "/lastletter/rounds", {"level": "hard"})
    old.manage("create_editor", "editor")
    old.manage("backup", file)
    assert "--replace" in old.manage("restore", file, status=1)

    new = new_site(target, empty=True)
    new.manage("restore", file)
    new.start()

    assert Browser(new, player.cookie).request("GET", "/me") == player.request("GET", "/me")
    assert Browser(new, player.cookie).solved() == 1
    assert Browser(new).solve(answer)[1]["success"]
    assert new.manage("export_games") == old.manage("export_games")
    editors = "SELECT password, group_id FROM auth_user u JOIN auth_user_groups ON user_id = u.id"
    assert new.query(editors) == old.query(editors) != []


def test_a_file_that_is_no_backup_is_refused(new_site):
    assert "not a whole Word Chain backup" in new_site(empty=True).manage(
        "restore", ROOT / "README.md", status=1
    )


def test_the_documented_https_set_up_passes_the_deployment_check(tmp_path):
    settings = {"WORDCHAIN_HTTPS": "on", "WORDCHAIN_ALLOWED_HOSTS": "words.example.com"}
    assert "WORDCHAIN_PROXY_COUNT" in Site(tmp_path, **settings).manage("serve", status=1)
    site = Site(tmp_path, WORDCHAIN_PROXY_COUNT="1", **settings)
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_a_bad_setting_or_a_busy_port_stops_the_start(new_site, tmp_path):
    assert "Set it to an IANA name" in Site(tmp_path, WORDCHAIN_TIME_ZONE="Mars").manage(
        "serve", status=1
    )
    site = new_site().start()
    assert "Cannot listen" in site.manage("serve", "--port", site.port, status=1)
