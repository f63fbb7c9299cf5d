"""Results that people give: a score with real cards, and an organiser's ruling or correction."""

from engine.errors import IllegalError
from games.contests.tournaments import progress, results, telling
from games.contests.tournaments.access import as_organiser
from games.models import Pairing, Player, Tournament
from games.models.tournaments import Basis, Won
from games.support import limits

NO_TIES = "A game cannot end level. Play one more hand."


def report(tournament: Tournament, player: Player, pairing: Pairing, own: int, others: int) -> None:
    """Enters the score of a player's own table. If the other has entered the same, it stands."""
    with progress.changing(tournament, player.pk):
        limits.ENTRIES.spend(player.pk)
        pairing.refresh_from_db()
        you, them = pairing.first, pairing.second
        if them and them.player_id == player.pk:
            you, them = them, you
        if them is None or you.player_id != player.pk or not tournament.has_real_cards:
            raise IllegalError("That score is not yours to enter.")
        is_the_same = pairing.points_of(you.pk) == (own, others)
        if pairing.won and is_the_same:
            return
        if pairing.won:
            raise IllegalError("That table has its result. The organiser can correct it.")
        if own == others:
            raise IllegalError(NO_TIES)
        points = (own, others) if you == pairing.first else (others, own)
        telling.take_back(tournament, [player.pk])
        if is_the_same and pairing.reported_by_id == them.pk:
            results.record(pairing, won=results.higher_of(*points), basis=Basis.PLAY)
        else:
            results.record(
                pairing, first_points=points[0], second_points=points[1], reported_by=you
            )
            telling.tell(tournament, [them.player_id], f"Confirm your score in {tournament}")


def state_of_result(pairing: Pairing) -> str:
    """What an organiser's form saw, so that a ruling never overwrites a result that it did not."""
    return f"{pairing.won} {pairing.first_points} {pairing.second_points}" if pairing.won else ""


def rule(
    tournament: Tournament,
    by: Player,
    pairing: Pairing,
    won: Won,
    points: tuple[int, int],
    seen: str = "",
) -> None:
    """Gives a table its result, or corrects the one that it has. No round is paired again."""
    with as_organiser(tournament, by):
        pairing.refresh_from_db()
        if pairing.second is None:
            raise IllegalError("A bye has no result to change.")
        if (pairing.won, (pairing.first_points, pairing.second_points)) == (won, points):
            return
        if state_of_result(pairing) != seen:
            raise IllegalError("That table’s result has just changed. This is how it stands now.")
        before, verb = pairing.won and _in_words(pairing), _verb(tournament, pairing)
        basis = Basis.CORRECTION if before else Basis.RULING
        results.stop_game(pairing)
        results.record(
            pairing, won=won, basis=basis, first_points=points[0], second_points=points[1]
        )
        text = f"{{by}} {verb} {pairing}: {_in_words(pairing)}." + f" It was: {before}." * bool(
            before
        )
        telling.announce(tournament, text, pairing.first, pairing.second, by=by)
        _tell_players(tournament, pairing)
        if tournament.finished_at:
            results.store_ranks(tournament)


def _verb(tournament: Tournament, pairing: Pairing) -> str:
    if pairing.won:
        return "corrected"
    return "entered" if tournament.has_real_cards else "decided"


def _in_words(pairing: Pairing) -> str:
    first, second = pairing.first_points, pairing.second_points
    return {
        Won.FIRST: f"{{first}} beat {{second}}, {first}–{second}",
        Won.SECOND: f"{{second}} beat {{first}}, {second}–{first}",
        Won.NEITHER: "{first} and {second} both lost",
        Won.VOID: "no result",
    }[Won(pairing.won)]


def _tell_players(tournament: Tournament, pairing: Pairing) -> None:
    players = [one.player_id for one in (pairing.first, pairing.second) if one]
    if pairing.basis == Basis.CORRECTION:
        text = f"Your result in round {pairing.round} of {tournament} has been corrected"
        telling.tell(tournament, players, text)
    elif tournament.has_real_cards:
        telling.take_back(tournament, players)
