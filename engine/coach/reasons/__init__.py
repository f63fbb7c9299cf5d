"""Why one move is better than another. Hint and Review both ask here."""

from engine.coach.reasons.contrast import Contrast
from engine.coach.reasons.wording import CLOSE_CALL, explain, facts_for

__all__ = ["CLOSE_CALL", "Contrast", "explain", "facts_for"]
