"""Master's verdict on a finished hand: each of your decisions, and how much was luck."""

from engine.coach.review.decisions import Decision, Option, judge
from engine.coach.review.faults import Fault
from engine.coach.review.grades import Grade
from engine.coach.review.master import REVIEWER, warm_up
from engine.coach.review.report import HandReview, Tally, review_hand
from engine.coach.review.rest import Rest

__all__ = [
    "COMPARABLE",
    "RELEASED",
    "REVIEWER",
    "VERSION",
    "Decision",
    "Fault",
    "Grade",
    "HandReview",
    "Option",
    "Rest",
    "Tally",
    "judge",
    "review_hand",
    "warm_up",
]

_METHOD = 3
VERSION = f"{REVIEWER.version}.{_METHOD}"
"""The evaluator's version, then this package's, which rises when any report would differ."""
COMPARABLE = ("2.2", VERSION)
"""The versions with today's weights, whose accuracies are on one scale."""
RELEASED = ("1.1", *COMPARABLE)
"""The versions whose stored reports can be shown as they are."""
