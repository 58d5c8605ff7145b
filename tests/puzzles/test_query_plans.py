"""With many results stored, the database must reach the few that matter by an index."""

import uuid
from contextlib import contextmanager

from django.db import connection

from accounts.models import Player as StoredPlayer
from puzzles.models import Game, Progress, RouteTally, Solution
from puzzles.play import review
from tests.support import PAR, PLUS_ONE, Player, day, make_game

CROWD = 3000
ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
    WHERE relname ~ '^(puzzles_|accounts_|one_|results_|progress_|commonest_)'
"""


@contextmanager
def reading_less_than_a_crowd():
    """PostgreSQL counts the rows it reads. SQLite counts its steps, at least three to a row."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            before = cursor.execute(ROWS_READ).fetchone()[0]
            yield
            rows = cursor.execute(ROWS_READ).fetchone()[0] - before
        else:
            steps = []
            connection.connection.set_progress_handler(lambda: steps.append(1), 3)
            try:
                yield
            finally:
                connection.connection.set_progress_handler(None, 0)
            rows = len(steps)
    assert 0 < rows < CROWD


def crowd():
    return StoredPlayer.objects.bulk_create(StoredPlayer(uuid=uuid.uuid4()) for _ in range(CROWD))


def begin(game, players):
    rows = (Progress(player=player, game=game, begun_on_its_day=True) for player in players)
    Progress.objects.bulk_create(rows)


def solve(game, players):
    Solution.objects.bulk_create(Solution(player=p, game=game, chain=PAR) for p in players)
    tallies = (RouteTally(game=game, chain=f"cow {p.uuid} house", players=2) for p in players)
    RouteTally.objects.bulk_create(tallies)


def test_asking_which_games_were_played_reads_no_whole_table(words):
    unplayed, solved, begun, coming = (make_game(day(offset)) for offset in range(-2, 2))
    players = crowd()
    solve(solved, players)
    begin(begun, players)
    connection.cursor().execute("ANALYZE")

    with reading_less_than_a_crowd():
        played = {game: game.played for game in Game.both.with_played()}
    assert played == {unplayed: False, solved: True, begun: True, coming: False}


def test_a_player_is_found_among_a_crowd_that_the_statistics_have_not_seen(words):
    """So it is each morning: the planner takes today's game to have no rows."""
    players = crowd()
    for offset in (-2, -1, 0):
        connection.cursor().execute("ANALYZE")
        game = make_game(day(offset))
        begin(game, players)
        solve(game, players)
    review.community(game)  # counted once a minute
    player = Player()
    player.get("/")
    league = player.send("/leagues", name="Office", nickname="Ada").json()
    Player().send("/leagues/join", invite=league["invite"], nickname="Bo")

    for chain in (PAR[:2], PAR[:3], PLUS_ONE, PAR):
        with reading_less_than_a_crowd():
            assert player.move(chain, game=game.number, finish=True)["valid"]
    for path in ("/", "/review", "/games", "/history", f"/leagues/{league['id']}"):
        with reading_less_than_a_crowd():
            assert player.get(path).status_code == 200
