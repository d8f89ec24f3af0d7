"""Exact odds and fair draws with dice, coins and cards.

>>> import tirada
>>> tirada.odds("4d6kh3").mean
Fraction(15869, 1296)
>>> tirada.pick(list("ABCDE"), winners=2, seed="2026").winners
['A', 'E']

Odds come from `odds`, `answers`, `anydice`, `deal`, `score`, `Process` or `Odds` itself. Draws are `pick`, `shuffle`,
`pick_per`, `flip`, `Teams`, `Santa`, `Assignment`, `Bracket`, `league` and `Turns`, and in public `announce`, `reveal`,
`verify` and `rfc3797`. `read_list` reads their people from a file.
`tree`, `find`, `fit` and `normal` are for the classroom.
Penney's game is in `tirada.penney`.
"""

from . import penney
from ._arrangements import Santa, Teams, Turns
from ._classroom import Fit, Leaf, Tree, find, fit, normal, tree
from ._coins import Plan, Round, plan, shortcut
from ._draws import Pick, Throws, chances_of_winning, flip, pick, pick_per, rfc3797, shuffle
from ._errors import CheckError, Error, LimitError
from ._lists import Entries, LeftOut, read_list
from ._native import VERSION
from ._numbers import Estimate
from ._odds import Odds, combine, deal
from ._places import Assignment, Bracket, league
from ._play import BestPlay, Decision, best_play
from ._pools import Pool, score
from ._process import Best, Process, Worst
from ._public import Announcement, Receipt, announce, reveal, verify
from ._questions import answers, anydice, example, examples, odds, roll
from ._settings import settings

__version__: str = VERSION
del VERSION

__all__ = [
    "Announcement",
    "Assignment",
    "Best",
    "BestPlay",
    "Bracket",
    "CheckError",
    "Decision",
    "Entries",
    "Error",
    "Estimate",
    "Fit",
    "Leaf",
    "LeftOut",
    "LimitError",
    "Odds",
    "Pick",
    "Plan",
    "Pool",
    "Process",
    "Receipt",
    "Round",
    "Santa",
    "Teams",
    "Throws",
    "Tree",
    "Turns",
    "Worst",
    "announce",
    "answers",
    "anydice",
    "best_play",
    "chances_of_winning",
    "combine",
    "deal",
    "example",
    "examples",
    "find",
    "fit",
    "flip",
    "league",
    "normal",
    "odds",
    "penney",
    "pick",
    "pick_per",
    "plan",
    "read_list",
    "reveal",
    "rfc3797",
    "roll",
    "score",
    "settings",
    "shortcut",
    "shuffle",
    "tree",
    "verify",
]
