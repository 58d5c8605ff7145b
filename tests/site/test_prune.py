from accounts.models import Player as PlayerRow
from lastletter.models import Round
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
