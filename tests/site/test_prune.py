from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player as PlayerRow
from accounts.models import TransferCode
from lastletter.models import Round
from puzzles.models import Report
from tests.support import PAR, Player, run


def test_only_idle_players_who_never_finished_are_pruned(game, travel):
    finisher, practiser, returner, dabbler = Player(), Player(), Player(), Player()
    finisher.solve()
    practiser.solve(["cow", "bell", "hop"], pair="cow-hop")
    for each in (returner, dabbler):
        each.move(PAR[:2])
    for ended in (True, False):
        Round.objects.create(player=PlayerRow.objects.first(), ended=ended)
    travel("2027-05-01 12:00")
    returner.move(PAR[:3], game=1)

    assert run("prune", "--dry-run") == "Would delete 1 rounds and 1 players.\n"
    assert PlayerRow.objects.count() == 4
    run("prune")

    assert [bool(each.get("/me").json()) for each in (finisher, practiser, returner, dabbler)] == [
        True,
        True,
        True,
        False,
    ]
    assert Round.objects.get().ended


def open_round(_player):
    Round.objects.create(player=PlayerRow.objects.get())


def ended_round(_player):
    Round.objects.create(player=PlayerRow.objects.get(), ended=True)


def report(player):
    player.send("/report", first="cow", second="tower")


def rejected_report(player):
    report(player)
    assert Report.objects.update(status="rejected") == 1


DEEDS = {
    # What they did: whether it keeps them when long ago, and when just now.
    "solved": (lambda player: player.solve(game=1), True, True),
    "moved": (lambda player: player.move(PAR[:3], game=1), False, True),
    "practised": (lambda player: player.move(PAR[:2], pair="cow-hop"), False, True),
    "finished practice": (lambda p: p.solve(["cow", "bell", "hop"], pair="cow-hop"), True, True),
    "began a round": (open_round, False, True),
    "ended a round": (ended_round, True, True),
    "got a code": (lambda player: player.send("/transfer"), False, True),
    "reported": (report, True, True),
    "was rejected": (rejected_report, False, False),
}


@pytest.mark.parametrize("recently", [False, True])
@pytest.mark.parametrize("deed", DEEDS)
def test_each_reason_to_keep_a_player(game, travel, player, deed, recently):
    act, *kept = DEEDS[deed]
    player.move(PAR[:2])
    if not recently:
        act(player)
    travel("2027-05-01 12:00")
    if recently:
        act(player)
    run("prune")
    assert PlayerRow.objects.exists() == kept[recently]
    assert not TransferCode.objects.filter(expires__lt=timezone.now()).exists()


def test_a_new_player_is_kept_with_nothing_to_show(db):
    PlayerRow.objects.create(uuid="0" * 32)
    PlayerRow.objects.update(created=timezone.now() - timedelta(days=89))
    run("prune")
    assert PlayerRow.objects.exists()


def test_a_merged_browser_keeps_its_way_to_the_player(game, travel):
    owner, joined, old_tab = Player(), Player(), Player()
    owner.solve()
    joined.move(PAR[:2])
    old_tab.client.cookies.load(joined.client.cookies.output(attrs=[], header=""))
    joined.send("/transfer/claim", code=owner.send("/transfer").json()["code"])
    travel("2027-05-01 12:00")
    run("prune")
    assert old_tab.stats()["solved"] == 1
