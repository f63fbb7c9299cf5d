"""Released under this name. They live with Loretta's kernels, where playouts can reach them too."""

from engine.loretta.kernels.sparring import (
    AT_ONCE,
    BY_THE_RULE,
    GIN_ONLY,
    PLAYER,
    WHEN_BEST,
    Player,
    any_card,
    jitter,
    pick_discard,
    rate_by_count,
    roll,
)

__all__ = [
    "AT_ONCE",
    "BY_THE_RULE",
    "GIN_ONLY",
    "PLAYER",
    "WHEN_BEST",
    "Player",
    "any_card",
    "jitter",
    "pick_discard",
    "rate_by_count",
    "roll",
]
