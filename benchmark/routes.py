"""What is measured."""

import json
import uuid
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from accounts.identity import COOKIE_NAME, Visitor
from benchmark.load import Route, Visit
from benchmark.sites import ROUTE

EMPTY = "empty view"


def of(port: int) -> dict[str, Route | Visit]:
    number = _ask(port, Route("/game"))["number"]
    cookie = _cookie()
    moves = [
        Route("/chain", "POST", {"game": number, "chain": ROUTE[:length], "finish": True}, cookie)
        for length in range(2, len(ROUTE) + 1)
    ]
    solve = Route("/soln", "PUT", {"chain": ROUTE}, cookie)
    game = [Route("/"), *moves]
    is_release_1 = "results" not in _ask(port, moves[-1])
    if is_release_1:  # its page asks for each part
        game[1:1] = [Route("/game"), Route("/progress")]
        game += [solve, Route("/progress"), Route("/review")]
    _ask(port, solve)
    return {
        EMPTY: Route("/empty"),
        "a whole game": Visit(tuple(game)),
        "GET /game": Route("/game?tz=UTC"),
        "GET /q": Route("/q?w[]=cow&w[]=bell"),
        "GET /stats": Route("/stats", cookie=cookie),
        "GET /progress": Route("/progress", cookie=cookie),
        "GET /review": Route("/review", cookie=cookie),
        "GET /games": Route("/games", cookie=cookie),
        "POST /chain": moves[0],
        "PUT /soln, new player": Route("/soln", "PUT", solve.body),
        "PUT /soln, new cookie": Route("/soln", "PUT", solve.body, new_cookie=_cookie),
        **({} if is_release_1 else _newer(port, cookie)),
    }


def _newer(port: int, cookie: str) -> dict[str, Route]:
    """Release 1 has none of these. The league has ten members, and the learner about 20 words."""
    league = _ask(port, Route("/leagues", "POST", {"name": "Office", "nickname": "0"}, cookie))
    for nickname in "123456789":
        friend, joining = _cookie(), {"invite": league["invite"], "nickname": nickname}
        _ask(port, Route("/leagues/join", "POST", joining, friend))
        _ask(port, Route("/soln", "PUT", {"chain": ROUTE}, friend))
    for _ in range(20):
        _ask(port, Route("/lastletter/rounds", "POST", {}, cookie))
    return {
        "GET /compounds/…": Route("/compounds/cow/bell"),
        "GET /history": Route("/history", cookie=cookie),
        "GET /leagues/…": Route(f"/leagues/{league['id']}", cookie=cookie),
        "GET /lastletter/words": Route("/lastletter/words", cookie=cookie),
    }


def _cookie() -> str:
    return f"{COOKIE_NAME}={Visitor(uuid.uuid4()).cookie_value()}"


def _ask(port: int, route: Route) -> Any:
    headers = {"Content-Type": "application/json", "Cookie": route.cookie}
    body = None if route.body is None else json.dumps(route.body)
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(route.method, route.path, body, headers)
        return json.load(connection.getresponse())
