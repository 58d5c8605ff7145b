"""With many results stored, the database must reach the few that matter by an index."""

import re
import uuid

from django.db import connection

from accounts.models import Player
from puzzles.models import Game, Progress, Solution
from tests.support import PAR, day, make_game


def test_asking_which_games_were_played_reads_no_whole_table(words):
    unplayed, solved, begun, coming = (make_game(day(offset)) for offset in range(-2, 2))
    players = Player.objects.bulk_create(Player(uuid=uuid.uuid4()) for _ in range(2000))
    Solution.objects.bulk_create(Solution(player=p, game=solved, chain=PAR) for p in players)
    Progress.objects.bulk_create(Progress(player=p, game=begun) for p in players)
    connection.cursor().execute("ANALYZE")

    games = Game.both.with_played()
    played = {game: game.played for game in games}
    assert played == {unplayed: False, solved: True, begun: True, coming: False}
    assert not re.search(
        r"Seq Scan on puzzles_(solution|progress)|SCAN (TABLE )?U0", games.explain()
    )
