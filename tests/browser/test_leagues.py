import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter, expect_accessible, expect_legible, press
from tests.support import PAR, PLUS_ONE

pytestmark = pytest.mark.usefixtures("game")

MARKUP = "<img src=x>سارة"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_two_friends_play_beside_each_other(new_page, scheme):
    founder, friend = new_page(color_scheme=scheme), new_page(color_scheme=scheme)
    founder.goto("/friends")
    founder.get_by_label("Its name").fill("<b>Office</b>")
    founder.locator("#start").get_by_label("Your nickname").fill("Ada")
    press(founder, "Start the league")
    expect(founder.locator("#league-name")).to_have_text("<b>Office</b>")
    link = founder.locator("#invite-link").input_value()

    friend.goto(link)
    expect(friend.locator("#join h2")).to_have_text("You’re invited to <b>Office</b>")
    expect_accessible(friend)
    friend.locator("#join input").fill("ADA")
    press(friend, "Join")
    expect(friend.locator("#join-status")).to_contain_text("has that nickname")
    friend.locator("#join input").fill(MARKUP)
    press(friend, "Join")
    expect(friend.locator(".standings bdi")).to_have_text(["Ada", MARKUP])

    for page, chain, chains in ((friend, PLUS_ONE, [PLUS_ONE]), (founder, PAR, [PAR, PLUS_ONE])):
        page.goto("/")
        enter(page, *chain[1:])
        page.locator("#league").scroll_into_view_if_needed()
        expect(page.locator(".you .points")).to_have_text("6" if chain == PAR else "5")
        expect(page.locator(".their-chain")).to_have_text([" → ".join(each) for each in chains])
    expect_accessible(founder)

    founder.goto("/friends")
    founder.get_by_text("League settings").click()
    expect_accessible(founder)
    expect_legible(founder)
    press(founder, f"Remove {MARKUP}")
    press(founder, "Remove")
    expect(founder.locator(".standings bdi")).to_have_text(["Ada"])
    press(founder, "Replace the link…")
    press(founder, "Replace")
    expect(founder.locator("#invite-link")).not_to_have_value(link)
    friend.goto(link)
    expect(friend.locator("#status")).to_contain_text("ask for a new link")
    press(founder, "Leave…")
    press(founder, "Leave")
    expect(founder.locator("#pitch")).to_be_visible()
