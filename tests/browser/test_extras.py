"""What surrounds the board: hints, review, sharing, more games, transfer and installing."""

import json

import pytest
from playwright.sync_api import expect

from dictionary.compounds import bundle, meanings
from puzzles.models import Report
from tests.browser.actions import enter, expect_chain, press
from tests.support import JOURNEY, PAR, PLUS_ONE, day, make_game, make_journey


@pytest.fixture(autouse=True)
def _two_days(words):
    make_game(day(-1), "gun", "truck")
    make_game(day(0))


def solve(page, chain=PAR):
    page.goto("/")
    enter(page, *chain[1:])
    expect(page.locator("#results")).to_be_visible()


def test_hints_then_giving_up(page):
    page.goto("/")
    for expected in ("4 steps remain", "starts with “b”"):
        press(page, "Hint")
        expect(page.locator("#feedback")).to_contain_text(expected)
    enter(page, "table")
    page.reload()
    expect(page.locator("#feedback")).to_contain_text("starts with “b”")
    press(page, "Give up")
    press(page, "Keep trying")
    enter(page, "hide")
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.locator("#best-trail .trail-word")).to_have_text(PAR)
    expect(page.locator("#best-trail .start")).to_be_in_viewport()
    answer = "The board now shows a chain that makes par."
    expect(page.locator("#results-text")).to_have_text(answer)
    page.reload()
    expect_chain(page, *PAR[1:-1])
    expect(page.locator("#feedback")).to_have_text(answer)


def test_a_hint_without_a_clue_promises_letters_only_if_they_follow(page, monkeypatch):
    monkeypatch.setattr(meanings, "clue", lambda *_: None)
    page.goto("/")
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("no clue. Another hint gives letters.")
    press(page, "Hint")
    expect(page.locator("#feedback")).to_have_text(
        "The next word has 4 letters and starts with “b”."
    )
    enter(page, *PAR[1:-1])
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("Just 1 step remains")
    expect(page.locator("#feedback")).not_to_contain_text("Another hint")


def test_the_review_hides_the_answer_until_asked(page):
    solve(page, PLUS_ONE)
    expect(page.locator("#own-trail .level")).to_contain_text("tower block")
    expect(page.locator("#best-trail")).to_contain_text("Hidden")
    expect(page.locator("#community-text")).to_have_text(
        "1 player solved it on its day, 0% at par."
    )
    expect(page.locator("#meanings")).to_contain_text(bundle.meanings()["cow", "bell"])
    press(page, "Show the answer")
    page.locator("#reveal").click()
    expect(page.locator("#best-trail .trail-word")).to_have_text(PAR)
    expect(page.locator("#legend-spare")).to_have_text("Shortest routes")


@pytest.mark.parametrize("way", ["share sheet", "clipboard", "by hand"])
def test_sharing(new_page, live_server, way):
    page = new_page(
        has_touch=True,
        is_mobile=way != "clipboard",
        permissions=["clipboard-read", "clipboard-write"],
    )
    script, shared = {
        "share sheet": ("navigator.share = async ({text}) => (window.sent = text)", "window.sent"),
        "clipboard": ("", "navigator.clipboard.readText()"),
        "by hand": ("delete Navigator.prototype.clipboard", "document.activeElement.value"),
    }[way]
    page.add_init_script(script or ";")
    page.goto("/")
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("remain")
    solve(page, PLUS_ONE)
    press(page, "Share")
    if way != "share sheet":
        expect(page.locator("#share-status")).to_contain_text("Cop")
    assert (
        page.evaluate(shared)
        == f"Word Chain #2\ncow → house\n🟢🟢🟨🟢🟢\n5 steps, par 4, 1 hint\n{live_server.url}"
    )


def test_a_link_tells_its_meaning_in_play_and_in_the_review(page):
    meaning = bundle.meanings()["cow", "bell"]
    page.goto("/")
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text(f"Clue for cow + …: {meaning}")
    enter(page, "bell")
    press(page, "cowbell")
    expect(page.locator("#feedback")).to_have_text(f"cowbell: {meaning}")
    enter(page, *PAR[2:])
    page.locator("#own-trail").get_by_text("cowbell").click()
    expect(page.locator("#own-trail").get_by_text(meaning)).to_be_visible()


def test_the_archive(page):
    page.goto("/archive")
    page.get_by_role("link", name="gun → truck").click()
    enter(page, "dog", "food", "truck")
    page.goto("/archive")
    expect(page.locator(".state")).to_have_text(["✓ Solved at par"])
    with page.expect_request("**/puzzle?steps=3*"):
        page.get_by_role("link", name="Play a practice puzzle").click()


def test_last_nights_game_is_offered_after_a_reload(page, travel):
    travel("2027-01-04 23:58")
    page.goto("/")
    enter(page, "dog")
    travel("2027-01-05 00:02")
    page.reload()
    page.get_by_role("link", name="Finish it").click()
    enter(page, "food", "truck")
    expect(page.locator("#streak")).to_have_text("1")


def test_practice_and_a_challenge(page, new_page):
    page.goto("/practice")
    press(page, "Par 2")
    expect(page.locator("#steps")).to_have_text("0 steps · par 2")
    press(page, "Give up")
    press(page, "Show the answer")
    with page.expect_request("**/puzzle?steps=2*"):
        page.get_by_role("link", name="Next puzzle").click()
    page.wait_for_url("**/practice/*/*")

    page.goto("/practice")
    page.get_by_label("Start").fill("Cow")
    page.get_by_label("Target").fill("hop")
    press(page, "Make a link")
    expect(page.locator("#challenge-status")).to_contain_text("par 2")
    friend = new_page()
    friend.goto(page.locator("#challenge-link").get_attribute("href"))
    enter(friend, "bell", "hop")
    expect(friend.get_by_role("dialog", name="Perfect chain!")).to_be_visible()


def test_a_challenges_outcome_shows_under_the_form_that_asked(page):
    page.goto("/practice")
    page.get_by_label("Your chain").fill(" ".join(PLUS_ONE))
    page.get_by_label("Start").fill("cow")
    for target, button, form, outcome in [
        ("cow", "Make a link", "challenge", "must be different"),
        ("hop", "Make a Journey", "own-chain", "by way of"),
        ("hop", "Make a link", "challenge", "par 2"),
    ]:
        page.get_by_label("Target").fill(target)
        press(page, button)
        expect(page.locator(f"#{form} + #challenge-status")).to_contain_text(outcome)
    expect(page.locator("#challenge-status + #made")).to_be_in_viewport(ratio=0.99)


def test_that_should_count(page):
    page.goto("/")
    enter(page, "table")
    press(page, "That should count")
    expect(page.locator(".reason")).to_contain_text("Reported")
    assert str(Report.objects.get()) == "cow + table"


def test_a_streak_moves_to_a_new_phone_and_can_be_deleted(page, new_page):
    solve(page)
    page.goto("/account")
    press(page, "Get a code")
    expect(page.locator("#code")).to_contain_text("-")
    phone = new_page()
    phone.goto("/account")
    phone.get_by_label("Code from").fill(page.locator("#code").inner_text())
    press(phone, "Join")
    expect(phone.locator("#claim-status")).to_have_text(
        "Joined. You have solved 1 daily game, and your daily streak is 1."
    )

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download").click()
    assert (
        json.loads(download.value.path().read_text(encoding="utf-8"))["solutions"][0]["chain"]
        == PAR
    )
    press(phone, "Delete…")
    press(phone, "Delete everything")
    expect(phone.locator("#delete-status")).to_contain_text("deleted")
    page.goto("/")
    expect_chain(page)


def test_joining_names_the_journeys_too(page, new_page):
    make_journey()
    page.goto("/journey")
    enter(page, *JOURNEY[1:])
    phone = new_page()
    phone.goto("/account")
    phone.get_by_label("Code from").fill(page.request.post("/transfer", data={}).json()["code"])
    press(phone, "Join")
    expect(phone.locator("#claim-status")).to_contain_text("solved 0 daily games and 1 Journey,")


def test_clearing_local_storage_loses_nothing(page):
    page.goto("/")
    enter(page, "bell", "tower")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect_chain(page, "bell", "tower")


def test_it_installs_and_is_honest_offline(new_page):
    page = new_page(service_workers="allow")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    for icon in page.request.get("/manifest.webmanifest").json()["icons"]:
        assert page.request.get(icon["src"]).headers["content-type"] == "image/png"
    cached = page.evaluate(
        """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map((request) => request.url);
    }"""
    )
    assert cached and not any(url.endswith(".js") for url in cached)

    page.context.set_offline(True)
    page.goto("/archive")
    expect(page.get_by_role("heading", name="We can’t reach Word Chain")).to_be_visible()


def test_the_first_load_is_small_and_all_ours(page, live_server):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/", wait_until="networkidle")
    assert all(response.url.startswith(live_server.url) for response in responses)
    assert 0 < sum(r.request.sizes()["responseBodySize"] for r in responses) < 100_000
    policy = responses[0].headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
