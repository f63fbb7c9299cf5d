from tests.games.people.ratings.conftest import ann, bob

__all__ = ["ann", "bob"]
