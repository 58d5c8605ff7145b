import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player as PlayerRow
from dictionary.compounds import store
from leagues import membership
from leagues.models import League, Member
from puzzles.schedule import lookup
from tests.support import JOURNEY, LONG, PAR, PLUS_ONE, Player, day, make_game, make_journey, run

pytestmark = pytest.mark.usefixtures("game")


class Friend(Player):
    def start(self, nickname="Ada", name="Office"):
        self.league = self.send("/leagues", name=name, nickname=nickname).json()
        return self

    def join(self, founder, nickname):
        self.league = founder.league
        self.joined = self.send("/leagues/join", invite=self.league["invite"], nickname=nickname)
        return self

    @property
    def url(self):
        return f"/leagues/{self.league['id']}"

    def table(self):
        return self.get(self.url).json()

    def points(self):
        return [(each["nickname"], each["points"]) for each in self.table()["members"]]

    def chains(self):
        today = (each["today"] for each in self.table()["members"])
        return [{kind: result["chain"] for kind, result in each.items()} for each in today if each]


@pytest.fixture
def ada():
    return Friend().start()


@pytest.fixture
def bo(ada):
    return Friend().join(ada, "Bo")


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def test_points_for_both_series_by_steps_and_hints(ada, bo):
    make_journey()
    cy = Friend().join(ada, "Cy")
    ada.solve(LONG)
    bo.send("/hint", chain=["cow"])
    bo.solve(PLUS_ONE)
    cy.solve(PAR)
    cy.kind = "journey"
    cy.solve(JOURNEY)
    assert bo.points() == [("Cy", 12), ("Bo", 4), ("Ada", 1)]
    assert [each["you"] for each in bo.table()["members"]] == [False, True, False]


def test_a_week_runs_from_monday_and_last_weeks_winner_was_a_member_then(ada, bo, travel):
    for offset in (4, 5, 6):
        make_game(day(offset))
    outsider = Friend()
    for moment in ("2027-01-05 09:00", "2027-01-10 23:00"):  # a Tuesday and the Sunday
        travel(moment)
        outsider.solve(PAR)
        bo.solve(PLUS_ONE)
    ada.solve(PAR, game=5)  # Saturday's, a day late
    assert (ada.points(), ada.table()["last_week"]) == ([("Bo", 10), ("Ada", 0)], None)

    travel("2027-01-11 00:30")
    ada.solve(PAR)
    outsider.join(ada, "New")
    assert ada.points() == [("Ada", 6), ("Bo", 0), ("New", 0)]
    assert ada.table()["last_week"] == {"winners": ["Bo"], "points": 10}
    bo.tz = "America/New_York"  # where it is still Sunday
    assert bo.points() == [("New", 12), ("Bo", 10), ("Ada", 0)]


def test_chains_show_series_by_series_once_the_viewer_cannot_improve(ada, bo):
    make_journey()
    bo.solve(PAR)
    bo.kind = "journey"
    bo.solve(JOURNEY)
    ada.solve(PLUS_ONE)
    assert "pepper" not in ada.get(ada.url).text
    ada.send("/reveal")
    assert ada.chains() == [{"daily": PAR, "journey": None}, {"daily": PLUS_ONE}]


def test_a_league_is_its_members_alone_and_holds_no_uuid(ada, bo):
    for stranger in (Friend(), Friend().start()):
        attempts = (
            stranger.get(ada.url),
            stranger.send(ada.url, "put", name="Mine"),
            stranger.send(f"{ada.url}/invite"),
            stranger.client.delete(f"{ada.url}/me"),
            stranger.get(f"/leagues/{10**30}"),
            stranger.send("/leagues/join", invite=str(ada.league["id"]), nickname="X"),
        )
        assert set(map(code_of, attempts)) == {(404, "no_league")}
    assert not re.search(r"[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}", bo.get(bo.url).text)
    assert len(ada.league["invite"]) >= 22


def test_only_the_founder_runs_it_and_the_next_member_takes_over(ada, bo):
    cy = Friend().join(ada, "Cy")
    cys_place = f"{ada.url}/members/{ada.table()['members'][2]['id']}"
    refused = bo.send(bo.url, "put", name="Ours"), bo.client.delete(cys_place)
    assert set(map(code_of, (*refused, bo.send(f"{bo.url}/invite")))) == {(403, "not_founder")}

    ada.client.delete("/me")
    bo.send(bo.url, "put", name="Ours")
    bo.client.delete(cys_place)
    bo.send(f"{bo.url}/invite")
    assert (bo.table()["name"], bo.points()) == ("Ours", [("Bo", 0)])
    assert cy.get(cy.url).status_code == cy.join(ada, "Cy").joined.status_code == 404
    bo.client.delete(f"{bo.url}/me")
    assert not League.objects.exists()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  李 \n 雷 ", "李 雷"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("=1+1<b>", "=1+1<b>"),
        ("\u202eevil\x00", "evil"),
        ("\u200b\u3164", None),
        ("x" * 25, None),
        ("\ud800", None),
        (7, None),
    ],
)
def test_a_nickname_is_one_visible_line_in_any_script(ada, typed, kept):
    joined = Friend().join(ada, typed).joined
    assert joined.status_code == (200 if kept else 400)
    assert [name for name, _ in ada.points()[1:]] == ([kept] if kept else [])


def test_a_nickname_cannot_pass_for_another_and_joining_twice_changes_nothing(ada, bo):
    assert code_of(Friend().join(ada, "ＡD\u200bA").joined) == (409, "nickname_taken")
    assert code_of(bo.send(f"{bo.url}/me", "put", nickname="ada")) == (409, "nickname_taken")
    link = f" https://example.com/friends#invite={ada.league['invite']} "
    assert bo.send("/leagues/join", invite=link, nickname="Other").json() == {
        "id": ada.league["id"]
    }
    bo.send(f"{bo.url}/me", "put", nickname="BO")
    assert ada.points() == [("Ada", 0), ("BO", 0)]


def test_the_limits_and_the_same_queries_for_a_full_league(ada, bo, monkeypatch):
    # What a worker keeps for a second must not run out in the middle of a count.
    monkeypatch.setattr(lookup, "_second", lambda: 0)
    monkeypatch.setattr(store, "FRESH_SECONDS", 3600)

    def queries():
        store.expire()
        ada.table()
        with CaptureQueriesContext(connection) as captured:
            ada.table()
        return len(captured)

    ada.solve(PAR)
    few = queries()
    for number in range(membership.MAX_MEMBERS - 2):
        Friend().join(ada, f"No. {number}").solve(PLUS_ONE)
    assert (queries(), len(ada.points())) == (few, 200)
    assert code_of(Friend().join(ada, "Late").joined) == (409, "league_full")

    for _ in range(membership.MAX_LEAGUES - 1):
        bo.start()
    assert code_of(bo.send("/leagues", name="More", nickname="Bo")) == (409, "too_many_leagues")
    assert code_of(bo.join(Friend().start(), "Bo").joined) == (409, "too_many_leagues")


@pytest.mark.parametrize("founder_claims", [True, False])
def test_membership_follows_a_transfer_into_the_download(ada, bo, founder_claims):
    bo.start("Bobby", "Family")
    claimer, issuer = (ada, bo) if founder_claims else (bo, ada)
    claimer.send("/transfer/claim", code=issuer.send("/transfer").json()["code"])
    own = [(each["name"], each["nickname"]) for each in bo.get("/me").json()["leagues"]]
    assert own == [("Office", "Ada"), ("Family", "Bobby")]
    assert bo.send(ada.url, "put", name="Still mine").status_code == 204


def test_prune_spares_a_living_leagues_onlooker_and_takes_a_dead_league(ada, bo, travel):
    Friend().start("Gone", "Dead")
    make_game(day(200))
    travel(f"{day(200)} 09:00")
    bo.solve(PAR)
    run("prune")
    assert list(Member.objects.values_list("nickname", flat=True)) == ["Ada", "Bo"]
    assert (League.objects.count(), PlayerRow.objects.count()) == (1, 2)
