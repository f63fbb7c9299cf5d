"""Master's verdict on a finished hand: each of your decisions, and how much was luck."""

from engine.coach.review.decisions import Decision, Option, judge
from engine.coach.review.faults import Fault
from engine.coach.review.grades import Grade
from engine.coach.review.master import REVIEWER
from engine.coach.review.report import Report, Tally, review_hand

__all__ = [
    "VERSION",
    "Decision",
    "Fault",
    "Grade",
    "Option",
    "Report",
    "Tally",
    "judge",
    "review_hand",
]

_METHOD = 1
VERSION = f"{REVIEWER.version}.{_METHOD}"
"""The evaluator's version, then this package's, which rises when any report would differ."""
