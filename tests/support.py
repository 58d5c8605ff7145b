"""A small dictionary that tests can reason about, and a player who uses the API."""

import io
from datetime import date, timedelta

from django.core.management import call_command
from django.test import Client

from dictionary.compounds import bundle, editing, store
from dictionary.compounds.lexicon import Entry
from puzzles.models import Game
from puzzles.rules import fairness, stops
from puzzles.rules.series import Kind
from puzzles.schedule import writing

TODAY = date(2027, 1, 5)
PASSWORD = "a-long-test-phrase"

# From cow to house, par is 4. PAR is the only shortest route that is all familiar.
WORDS = """
cow: +bell* +hide* pat
bell: +boy* +hop* tower* pepper*
boy: band* +friend* scout*
band: +stand* house
tower: block* bridge*
block: party*
party: hat* house* girl*
bridge: house
hide: glue
glue: gun* stick*
gun: dog* +fire*
dog: +house* food* tag*
food: truck* chain*
truck: stop*
stop: +watch* sign*
watch: +tower* +dog*
pepper: mill*
mill: house* pond*
house: +boat* cat*
water: +color* sports*
sports: car*
sport: coat
car: wash*
sun: +glasses*
glasses: case*
glass: door*
color: scheme*
bull: eye=bull's-eye*
coffee: table* cup*
cup: +cake*
fire: +place* sex*
sex: appeal*
"""
PAR = ["cow", "bell", "pepper", "mill", "house"]
PLUS_ONE = ["cow", "bell", "tower", "block", "party", "house"]
JOURNEY = [*PAR, "cat", "food", "truck", "stop"]
LONG = ["cow", "hide", "glue", "gun", "dog", "food", "truck", "stop", "watch", "dog", "house"]


def small_dictionary():
    return [entry for line in WORDS.strip().splitlines() for entry in bundle.parse_line(line)]


def day(offset):
    return TODAY + timedelta(days=offset)


def make_game(on=TODAY, start="cow", end="house", **fields):
    game = Game.of(on, fairness.assess(store.latest(), start, end), **fields)
    with writing.locked() as current:
        current.save([game])
    return Game.objects.get(date=on)


def make_journey(on=TODAY, chain=None, via=("house", "food"), **fields):
    """By default its legs are 4, 2 and 2 steps."""
    editing.add([Entry("cat", "food", "cat food", familiar=True)])
    game = Game.of(on, stops.journey(store.latest(), chain or JOURNEY, via), kind=Kind.JOURNEY)
    vars(game).update(fields)
    with writing.locked(Kind.JOURNEY) as current:
        current.save([game])
    return game


def run(*command):
    out = io.StringIO()
    call_command(*map(str, command), stdout=out)
    return out.getvalue()


class Player:
    """One browser: it keeps its cookie and sends its time zone."""

    def __init__(self, tz=None, kind=None):
        self.client = Client()
        self.tz, self.kind = tz, kind

    @property
    def query(self):
        return {name: value for name in ("tz", "kind") if (value := getattr(self, name))}

    def send(self, path, method="post", **body):
        return getattr(self.client, method)(path, body, "application/json", query_params=self.query)

    def get(self, path, **query):
        return self.client.get(path, query | self.query)

    def today(self):
        return self.get("/game").json()

    def move(self, chain, **choice):
        return self.send(
            "/chain", chain=chain, **(choice or {"game": self.today()["number"]})
        ).json()

    def solve(self, chain=PAR, **choice):
        return self.send("/soln", "put", chain=chain, **choice).json()

    def progress(self, **choice):
        return self.get("/progress", **choice).json()

    def stats(self):
        return self.get("/stats").json()

    def streaks(self):
        stats = self.stats()
        return stats["current_streak"], stats["max_streak"]


class Learner(Player):
    def begin(self, **options):
        self.turn = self.send("/lastletter/rounds", **options).json()
        self.url = f"/lastletter/rounds/{self.turn['id']}"
        return self

    def say(self, text, **extra):
        return self.send(f"{self.url}/messages", text=text, **extra).json()

    def words(self, **query):
        return self.get("/lastletter/words", **query).json()

    def session(self):
        return self.get("/lastletter/reviews").json()

    def recall(self, question, answer):
        return self.send("/lastletter/reviews", id=question["id"], answer=answer).json()
