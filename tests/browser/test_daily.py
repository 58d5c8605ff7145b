import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter, expect_chain, press, settle
from tests.browser.conftest import QUIET, chromium_path
from tests.support import PAR, PLUS_ONE, day, make_game

pytestmark = pytest.mark.usefixtures("game")


def test_a_whole_game_with_a_wrong_word(new_page):
    page = new_page(first_visit=True, reduced_motion="no-preference")
    page.goto("/")
    press(page, "spoon")
    expect(page.get_by_role("dialog")).to_contain_text("“cow spoon” isn’t a compound")
    press(page, "bell")
    press(page, "Play")

    enter(page, "Cowbell", "<b>table</b>", "table")
    expect(page.locator(".wrong s")).to_have_text(["table"])
    expect(page.locator(".reason")).to_contain_text("“bell table” isn’t a compound")
    page.reload()
    expect(page.locator(".wrong s")).to_have_text("table")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Clear the wrong word")

    enter(page, "tower")
    press(page, "Undo")
    enter(page, "pepper", "mill")
    expect(page.locator("#chain .link")).to_have_text(["cowbell", "bell pepper", "pepper mill"])
    expect(page.locator("#steps")).to_have_text("3 steps · par 4")
    page.locator("#target-button").click()

    expect(page.locator(".confetti")).to_be_attached()
    expect(page.get_by_role("dialog", name="Perfect chain!")).to_be_visible()
    expect(page.locator("[data-stat]")).to_have_text(["1"] * 5)
    expect(page.locator("#distribution li").first).to_have_text(re.compile("Par 1 incl. this game"))
    expect(page.locator("#countdown")).to_have_text(re.compile(r"14:5\d:\d\d"))


def test_a_returning_players_game_takes_one_request_a_move(new_page):
    page = new_page(timezone_id="Asia/Tokyo")
    page.goto("/")
    enter(page, "bell")
    asked = []
    page.on("request", lambda request: request.resource_type == "fetch" and asked.append(request))
    page.reload()
    expect_chain(page, "bell")
    enter(page, *PAR[2:])
    expect(page.locator("#best-trail .trail-word")).to_have_text(PAR)
    expect(page.locator("[data-stat]")).to_have_text(["1"] * 5)
    assert [request.method for request in asked] == ["POST"] * 3


def test_a_page_made_for_another_zone_shows_the_players_own_day(new_page, travel):
    make_game(day(1), "gun", "truck")
    travel("2027-01-05 20:00")
    page = new_page(timezone_id="Asia/Tokyo")
    page.goto("/")
    expect(page.locator("#start")).to_have_text("gun")


def test_a_whole_chain_that_was_never_submitted_is_recorded(page):
    page.goto("/")
    page.request.post("/chain", data={"game": 1, "chain": PAR})
    page.reload()
    expect(page.locator("[data-stat=solved]")).to_have_text("1")


def test_trying_for_shorter_survives_a_reload(page):
    page.goto("/")
    enter(page, *PLUS_ONE[1:])
    press(page, "Close")
    page.locator("#try-shorter").click()
    enter(page, "bell")
    page.reload()
    expect_chain(page, "bell")
    enter(page, *PAR[2:])
    expect(page.get_by_role("dialog", name="Perfect chain!")).to_be_visible()


@pytest.mark.parametrize("fault", ["offline", "error page", "captive portal"])
def test_a_failed_request_is_never_a_wrong_word(page, fault):
    def fail(route):
        if fault == "offline":
            route.abort()
        else:
            route.fulfill(status=502 if fault == "error page" else 200, body="<h1>Hello</h1>")

    page.goto("/")
    enter(page, "bell")
    page.route("**/chain?*", fail)
    enter(page, "pepper")
    expect(page.locator("#feedback")).to_contain_text("Your chain is safe")
    expect(page.locator(".wrong")).to_have_count(0)
    expect(page.locator("#word")).to_have_value("pepper")
    expect_chain(page, "bell")

    page.unroute("**/chain?*")
    enter(page, *PAR[2:-1])
    page.route("**/chain?*", fail)
    enter(page, PAR[-1])
    page.unroute("**/chain?*")
    page.locator("#word").press("Enter")
    expect(page.locator("[data-stat=solved]")).to_have_text("1")


def test_a_tab_left_open_overnight_offers_the_new_game(page, travel):
    make_game(day(1), "gun", "truck")
    page.clock.install()
    page.goto("/")
    enter(page, "bell")
    travel("2027-01-06 08:00")
    page.clock.fast_forward("23:00:00")
    page.get_by_role("link", name="Play the new puzzle").click()
    expect(page.locator("#start")).to_have_text("gun")
    expect_chain(page)


def test_a_game_finished_just_after_midnight_counts(page, travel):
    make_game(day(1), "gun", "truck")
    travel("2027-01-05 23:58")
    page.clock.install()
    page.goto("/")
    enter(page, "bell")
    travel("2027-01-06 00:02")
    page.clock.fast_forward("04:00")
    expect(page.locator("#new-game")).to_contain_text("still counts")
    enter(page, *PAR[2:])
    expect(page.locator("#streak")).to_have_text("1")


def test_a_stale_tab_does_not_undo_a_finished_game(page):
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    page.goto("/")
    settle(page)
    other = page.context.new_page()
    other.goto("/")
    enter(other, *PAR[1:])

    enter(page, "hide")
    for tab in (page, other):
        tab.reload()
        expect(tab.locator("#feedback")).to_contain_text("Solved in 4 steps")
        expect_chain(tab, *PAR[1:-1])


def test_a_day_without_a_game_is_friendly(page, travel):
    travel("2027-01-06 12:00")
    page.goto("/")
    expect(page.get_by_role("heading", name="No puzzle today")).to_be_visible()


def test_with_cookies_blocked_it_plays_and_says_so(chromium, live_server, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    (tmp_path / "Default" / "Preferences").write_text(blocked, encoding="utf-8")
    options = {"executable_path": chromium_path(), "args": QUIET, "timezone_id": "UTC"}
    with chromium.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(live_server.url)
        press(page, "Skip")
        expect(page.locator("#no-cookies")).to_contain_text("stats will not be kept")
        enter(page, *PAR[1:])
        expect(page.get_by_role("dialog", name="Perfect chain!")).to_contain_text("not be kept")
        page.goto(f"{live_server.url}/account")
        press(page, "Get a code")
        expect(page.locator("#code-status")).to_contain_text("not keeping our cookie")
        assert context.cookies() == []


def test_the_api_page_works_from_local_assets(page, live_server):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/api/docs")
    expect(page.locator("[data-path='/soln']").first).to_be_visible()
    assert all(url.startswith((live_server.url, "data:")) for url in requested)
