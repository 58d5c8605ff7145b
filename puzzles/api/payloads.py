"""The bodies that more than one route sends, or that a page arrives with."""

from collections.abc import Sequence
from typing import Any

from accounts.views import UNREADABLE
from dictionary.compounds import checking, meanings, store
from dictionary.compounds.checking import Verdict
from puzzles.api.serializers import describe
from puzzles.models import Game
from puzzles.play import calendar, review, route_map, stats
from puzzles.play.boards import Board
from puzzles.play.scheduled import GameBoard
from puzzles.play.standing import Move, Outcome, Standing
from puzzles.rules.days import Clock
from puzzles.rules.fairness import Puzzle
from puzzles.rules.hints import Hint

Payload = dict[str, Any]


def linked(chain: Sequence[str]) -> Payload:
    return {"chain": chain, "compounds": checking.compounds(store.current(), chain)}


def of_puzzle(puzzle: Puzzle) -> Payload:
    if not puzzle.via:
        return describe(puzzle)
    written = store.current().written
    legs = [
        {"steps": leg.steps, "compound": written(leg.start, leg.end) if leg.steps == 1 else None}
        for leg in puzzle.legs
    ]
    return {**describe(puzzle), "legs": legs}


def of_game(game: Game, clock: Clock) -> Payload:
    return {
        **of_puzzle(game.puzzle),
        **game.credits,
        "expires": int(clock.end_of(game.date).timestamp()),
        "number": game.number,
        "date": game.date.isoformat(),
    }


def of_practice(puzzle: Puzzle) -> Payload:
    return {**of_puzzle(puzzle), "pair": "-".join(puzzle.waypoints)}


def of_verdict(verdict: Verdict) -> Payload:
    code, reason = verdict.refusal or (None, None)
    return {
        "valid": verdict.refusal is None,
        "chain": verdict.words,
        "compounds": verdict.compounds,
        "invalid_at": verdict.invalid_at,
        "reason": reason,
        "reason_code": code,
    }


def of_move(move: Move) -> Payload:
    if move.tail is None:
        return of_verdict(move)
    tail = {"tail": move.tail.linked, "tail_verdict": of_verdict(move.tail), "joined": move.joined}
    return of_verdict(move) | tail


def of_hint(hint: Hint, used: int) -> Payload:
    told = {name: value for name, value in vars(hint).items() if name != "link"}
    clue = hint.link and meanings.clue(store.current(), *hint.link)
    return {**told, "clue": clue, "hints": used}


def of_answer(puzzle: Puzzle) -> Payload:
    return {**linked(puzzle.route), "note": review.answer_note(puzzle)}


def of_progress(board: Board[Any], standing: Standing, clock: Clock) -> Payload:
    solution, deadline = standing.solution, standing.deadline
    return {
        **linked(standing.chain),
        "tail": standing.tail,
        "tail_compounds": linked(standing.tail)["compounds"],
        "solution": solution and {**linked(solution), "hints": standing.solution_hints},
        "answer": of_answer(board.puzzle) if standing.revealed else None,
        "extra": standing.extra,
        "counted": standing.counted,
        "counted_extra": standing.counted_extra,
        "counts": standing.uncounted is None,
        "uncounted": standing.uncounted,
        "deadline": deadline and int(deadline.timestamp()),
        "hints": standing.hints,
        "revealed": standing.revealed,
        "cookie": board.visitor.has_cookie,
        "cookie_problem": UNREADABLE if board.visitor.unreadable else None,
        "now": int(clock.now.timestamp()),
    }


def of_review(board: Board[Any], standing: Standing, clock: Clock) -> Payload:
    puzzle, settled = board.puzzle, standing.settled
    game = board.game if isinstance(board, GameBoard) else None
    community = game and review.community(game)
    routes = route_map.crowds(game) if game and settled else []
    if community and settled:
        community["routes"] = routes
    return {
        "moves": review.moves(puzzle, standing.solution or standing.chain, settled=settled),
        "tail": [] if standing.solution else review.tail(standing.tail),
        "answer": review.moves(puzzle, puzzle.route) if settled else None,
        "answer_note": review.answer_note(puzzle) if settled else None,
        "community": community,
        "map": route_map.around(puzzle, standing.solution, game, routes) if settled else None,
        "up_next": calendar.still_to_play(board.player, clock.today, game),
    }


def of_results(board: Board[Any], outcome: Outcome, clock: Clock) -> Payload:
    standing = board.standing()
    return {
        "outcome": outcome,
        "progress": of_progress(board, standing, clock),
        "stats": vars(stats.read(board.player, clock, board.kind)),
        "review": of_review(board, standing, clock),
        "pars_without_hints": calendar.pars_without_hints(board.player, board.kind),
    }
