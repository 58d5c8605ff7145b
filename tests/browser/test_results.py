"""The moment after the solve: the map, the layout, a challenge's score, and the calendar."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from dictionary.compounds import editing
from dictionary.compounds.lexicon import Entry
from tests.browser.actions import enter, expect_accessible, expect_legible, press
from tests.support import JOURNEY, LONG, PAR, PLUS_ONE, Player, day, make_game, make_journey

pytestmark = pytest.mark.usefixtures("words")

DESKTOP = {"width": 1280, "height": 800}


def solve(page, chain=PAR, path="/"):
    page.goto(path)
    enter(page, *chain[1:])
    expect(page.locator("#results")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_map_opens_with_the_answer_and_shows_the_crowd(new_page, scheme):
    make_game()
    for chain in (PAR, PAR, PAR, PLUS_ONE):
        Player().solve(chain)
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    solve(page, PLUS_ONE)
    expect(page.locator("#map")).not_to_contain_text("pepper")
    expect(page.locator("#own-trail")).not_to_contain_text("Better")
    press(page, "Show the answer")
    page.locator("#reveal").click()

    expect(page.locator("#rarity")).to_have_text("40% went your way: 2 of 5 solvers.")
    expect(page.locator("#par-routes")).to_have_text("3 routes make par.")
    expect(page.locator("#drawing g.own")).to_have_text(PLUS_ONE[1:-1])
    expect(page.locator("#route-list li").nth(1)).to_have_text(
        f"{' → '.join(PAR)} (3 players, a shortest route)"
    )
    widths = {
        kind: [float(path.get_attribute("stroke-width")) for path in paths.all()]
        for kind in ("own", "crowd", "spare")
        if (paths := page.locator(f"#drawing path.{kind}"))
    }
    assert max(widths["own"]) > widths["crowd"][0] > min(widths["own"]) > max(widths["spare"])
    expect(page.locator("#own-trail .level")).to_contain_text("🟨 levelBetter: tower bridge")
    expect_accessible(page)
    expect_legible(page)


def test_on_a_quiet_site_the_map_shows_other_par_routes_with_no_word_on_another(page):
    make_journey()
    solve(page, JOURNEY, "/journey")
    expect(page.locator("#rarity")).to_have_text("You’re the only one to solve it so far.")
    expect(page.locator("#drawing .stop")).to_have_text(["house", "food"])
    boxes = [rect.bounding_box() for rect in page.locator("#drawing rect").all()]
    assert len(boxes) > len(JOURNEY)
    boxes.sort(key=lambda box: (round(box["y"] / 10), box["x"]))
    for left, right in pairwise(boxes):
        assert right["y"] > left["y"] + left["height"] or right["x"] > left["x"] + left["width"]


def test_what_matters_fits_a_phones_first_screen(new_page):
    make_game()
    make_journey()
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("/")
    for name in ("Daily", "Journey", "Last Letter"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport(ratio=0.99)
    press(page, "Hint")
    expect(page.locator("#feedback")).to_contain_text("remain")
    solve(page)
    expect(page.locator("#results-title")).to_have_text("You made par!")
    expect(page.locator("[data-stat=pars_without_hints]")).to_have_text("0")
    expect(page.locator("#up-next")).to_have_text("Today’s Journey")
    for part in ("#results-title", "#streak", "#share", "#up-next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_on_a_desktop_the_results_lie_beside_the_board(new_page):
    make_game()
    page = new_page(viewport=DESKTOP)
    solve(page, PLUS_ONE)
    page.reload()
    expect(page.locator("#results")).to_be_visible()
    board, results = (page.locator(part).bounding_box() for part in ("#game", "#results"))
    assert board["x"] + board["width"] < results["x"]
    press(page, "cowbell")  # the board is not behind a backdrop
    expect_accessible(page)
    press(page, "Try for shorter")
    expect(page.locator("#results")).to_be_hidden()
    enter(page, *PAR[1:])
    expect(page.locator("#results-title")).to_have_text("Perfect chain!")


@pytest.mark.parametrize("height", [330, 568, 667, 900])
def test_the_ends_are_never_smaller_than_the_players_words(new_page, height):
    editing.add([Entry("photography", "cow", "photography cow", familiar=True)])
    make_game(start="photography")
    page = new_page(viewport={"width": 320, "height": height})
    page.goto("/")
    enter(page, *LONG[:4], "nonsense")
    size = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    ends, own = (page.locator(s).evaluate_all(size) for s in ("#start, #target", ".tile, #word"))
    assert min(ends) >= max(own)
    expect_legible(page)


def test_the_share_names_the_title_and_the_ends_and_nothing_between(new_page):
    make_journey(title="All aboard")
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    solve(page, JOURNEY, "/journey")
    press(page, "Share")
    expect(page.locator("#share-status")).to_contain_text("Copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[:2] == ["Word Chain Journey #1 “All aboard”", "cow → stop"]
    assert not any(word in " ".join(lines) for word in JOURNEY[1:-1])


@pytest.mark.parametrize(
    ("chain", "outcome"), [(PAR, "You win!"), (PLUS_ONE, "A tie!"), (LONG, "Your friend wins.")]
)
def test_a_challenge_carries_the_score_to_beat(new_page, chain, outcome):
    sender = new_page(permissions=["clipboard-read", "clipboard-write"])
    solve(sender, PLUS_ONE, "/challenge/cow/house")
    press(sender, "Share")
    expect(sender.locator("#share-status")).to_contain_text("Copied")
    link = sender.evaluate("navigator.clipboard.readText()").splitlines()[-1]

    friend = new_page()
    solve(friend, chain, link)
    expect(friend.locator("#to-beat")).to_have_text("Your friend took 5 steps with no hints.")
    expect(friend.locator("#versus")).to_contain_text(outcome)
    friend.goto("/challenge/cow/house?beat=1")  # under par, so nobody's
    expect(friend.locator("#start")).to_be_visible()
    expect(friend.locator("#to-beat")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_calendar_shows_results_and_opens_past_games(new_page, travel, scheme):
    for offset in range(-6, 1):
        make_game(day(offset))
    page = new_page(color_scheme=scheme)
    for offset, chain in ((-2, PAR), (-1, PLUS_ONE)):
        travel(f"{day(offset)} 09:00")
        solve(page, chain)
    travel("2027-01-05 09:00")
    page.goto("/archive")
    expect(page.locator(".calendar .streak")).to_have_text(["3★", "4+1"])
    expect(page.locator("[data-stat]")).to_have_text(["2", "2", "2", "1"])
    expect(page.locator("#days tr:first-child td").nth(4)).to_have_text("1")  # a Friday
    expect_accessible(page)
    expect_legible(page)
    press(page, "The month before")
    page.get_by_role("link", name="Dec 30: not solved").click()
    expect(page.locator("#game-title")).to_have_text("No. 1 · Dec 30")
