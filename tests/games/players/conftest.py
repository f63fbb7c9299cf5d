from tests.games.ratings.conftest import ann, bob

__all__ = ["ann", "bob"]
