"""Studies that play many games: matches between Huns bots, and the balance of a pack."""

from tablee.lab._arena import Contest, Standing, play_contest
from tablee.lab._balance import Executor, measure_balance, on_processes, play_numbered
from tablee.lab._dask import ClusterError, on_dask
from tablee.lab._entrants import BotError, enter, find_class
from tablee.lab._one_card import needs_trial, trials_of, try_card, verdict_on
from tablee.lab._report import html_report
from tablee.lab._results import Balance
from tablee.lab._statistics import wilson
from tablee.lab._study import Study
from tablee.lab._summary import summarise
from tablee.lab._tally import Tally

__all__ = [
    "Balance",
    "BotError",
    "ClusterError",
    "Contest",
    "Executor",
    "Standing",
    "Study",
    "Tally",
    "enter",
    "find_class",
    "html_report",
    "measure_balance",
    "needs_trial",
    "on_dask",
    "on_processes",
    "play_contest",
    "play_numbered",
    "summarise",
    "trials_of",
    "try_card",
    "verdict_on",
    "wilson",
]
