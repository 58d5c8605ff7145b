"""The page says only what happened."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter, expect_chain, press, settle
from tests.support import PAR, PLUS_ONE, Player, day, make_game

pytestmark = pytest.mark.usefixtures("game")


def solve(page, chain, path="/"):
    page.goto(path)
    enter(page, *chain[1:])
    press(page, "Close")


@pytest.mark.parametrize("begun", [False, True])
def test_a_game_that_can_no_longer_count_says_so_before_and_after(page, travel, begun):
    travel("2027-01-05 23:59")
    page.clock.install()
    page.goto("/")
    settle(page)
    if begun:
        enter(page, "bell")
    travel("2027-01-06 00:01")
    page.clock.fast_forward("02:00")
    if begun:
        expect(page.locator("#new-game")).to_contain_text("by 1:00")
        travel("2027-01-06 01:02")
        page.clock.fast_forward("01:01:00")
    else:
        enter(page, "bell")
    expect(page.locator("#new-game")).to_contain_text("won’t count")
    enter(page, *PAR[2:])
    expect(page.locator("#results-text")).to_contain_text("not in your stats")
    expect(page.locator("[data-stat=solved]")).to_have_text("0")


def test_tomorrows_game_waits_for_its_day(page, travel):
    make_game(day(1), "gun", "truck")
    travel("2027-01-05 20:00")
    page.goto("/archive/2")
    expect(page.get_by_role("heading", name="Not yet")).to_be_visible()
    expect(page.locator("#game")).to_be_hidden()


def test_a_shorter_chain_on_a_later_day_is_acknowledged(page, travel):
    solve(page, PLUS_ONE)
    travel("2027-01-06 09:00")
    page.goto("/archive/1")
    page.locator("#try-shorter").click()
    expect(page.locator("#new-game")).to_contain_text("won’t change your stats")
    enter(page, *PAR[1:])
    expect(page.locator("#results-text")).to_contain_text("stats hold the earlier result, 1 over")
    expect(page.locator("#distribution li").nth(1)).to_contain_text("this game")
    page.reload()
    expect_chain(page, *PAR[1:-1])


def test_during_a_retry_the_result_and_its_hints_stand(new_page):
    page = new_page(
        permissions=["clipboard-read", "clipboard-write"], reduced_motion="no-preference"
    )
    solve(page, PLUS_ONE)
    page.locator("#try-shorter").click()
    press(page, "Hint")
    press(page, "Results and Share")
    press(page, "Share")
    expect(page.locator("#share-status")).to_contain_text("Copied")
    assert "5 steps, par 4, no hints" in page.evaluate("navigator.clipboard.readText()")
    press(page, "Close")
    enter(page, *PLUS_ONE[1:])
    expect(page.locator("#feedback")).to_contain_text("Your earlier chain stands")
    assert page.locator(".confetti").count() == 0


def test_no_confetti_after_a_joined_device_gave_up(new_page):
    page = new_page(reduced_motion="no-preference")
    page.goto("/")
    enter(page, *PAR[1:-1])
    other = Player()
    other.send("/transfer/claim", code=page.request.post("/transfer", data={}).json()["code"])
    other.send("/reveal")
    enter(page, "house")
    expect(page.locator("#feedback")).to_contain_text("not recorded")
    assert page.locator(".confetti").count() == 0


@pytest.mark.parametrize("action", ["move", "hint", "come back"])
def test_a_game_that_an_editor_changed_reloads_and_says_why(page, action):
    page.goto("/")
    settle(page)
    make_game(day(0), "cow", "mill")
    if action == "move":
        page.keyboard.type("bell\n")
    elif action == "hint":
        press(page, "Hint")
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#target")).to_have_text("mill")
    expect(page.locator("#changed")).to_contain_text("An editor changed this puzzle")


@pytest.mark.parametrize("how", ["double click", "two taps on a slow line"])
def test_no_button_sends_twice(page, how):
    def twice(name):
        button = page.get_by_role("button", name=name, exact=True)
        if how == "double click":
            button.dblclick(delay=80)
        else:
            button.evaluate("(button) => { button.click(); button.click() }")

    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.goto("/")
    settle(page)
    twice("Hint")
    expect(page.locator("#feedback")).to_contain_text("4 steps remain")
    page.goto("/account")
    page.get_by_label("Code from").fill(Player().send("/transfer").json()["code"])
    twice("Join")
    expect(page.locator("#claim-status")).to_contain_text("Joined")
    twice("Get a code")
    expect(page.locator("#code")).to_contain_text("-")
    assert len(sent) == 3


def test_ones_own_code_is_refused_and_goes_with_ones_data(page):
    page.goto("/account")
    press(page, "Get a code")
    expect(page.locator("#code")).to_contain_text("-")
    page.get_by_label("Code from").fill(page.locator("#code").inner_text())
    press(page, "Join")
    expect(page.locator("#claim-status")).to_contain_text("your own code")
    press(page, "Delete…")
    press(page, "Delete everything")
    expect(page.locator("#code")).to_be_empty()


def test_the_download_has_the_streak_of_the_players_own_day(new_page, travel):
    make_game(day(1), "gun", "truck")
    page = new_page(timezone_id="America/Los_Angeles")
    solve(page, PAR)
    travel("2027-01-07 03:00")  # 7 pm on the 6th there
    page.context.clear_cookies(name="wordchain_tz")
    page.goto("/account")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    data = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert data["stats"]["current_streak"] == 1
