"""What the games played on a contest's cards have in common."""

from django.http import QueryDict

from games.contests.par.marks import marks
from games.contests.queries import contest_of
from games.contests.services import record_scores, settle_par
from games.models import Attempt, Game, Stage
from games.table.feedback import Feedback
from games.table.game_kind import Aid, Context, CountsFor, Parts, Proceed
from games.table.kinds import FixedHands
from games.table.pov import HandPov


class AgainstPar(FixedHands):
    """A contest's hands, ranked or not. Its ending sets the score beside par."""

    parts = Parts(head="contests/head.html")

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        """Plays par before the ending that shows it, if no job has."""
        pov, feedback = proceed()
        if pov.chair.stage == Stage.GAME_OVER and (contest := contest_of(pov.game)):
            settle_par(contest)
        return pov, feedback

    def context(self, pov: HandPov, shown: Context) -> Context:
        context = super().context(pov, shown)
        contest = contest_of(pov.game) if shown["phase"] == Stage.GAME_OVER else None
        if contest and contest.par is not None:
            par, earned = sum(contest.par), marks(pov.game.hands.order_by("number"), contest.par)
            context |= {"marks": earned, "par": par, "over": pov.chair.margin - par}
        return context


class RankedAttempt(AgainstPar):
    """A player's one attempt at a contest."""

    counts_for = CountsFor.RANK
    parts = AgainstPar.parts._replace(notices="contests/notices.html")
    unranked_notice: str
    """The template that says why an attempt in play will get no rank."""

    def aids_in(self, game: Game) -> frozenset[Aid]:
        """Allows only the record, until the attempt is finished or too late."""
        return frozenset({Aid.RECORD} if game.is_in_secret_play else Aid)

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        pov, feedback = super().act(pov, form, proceed)
        if pov.game.finished_at:
            record_scores(Attempt.objects.filter(game=pov.game))
        return pov, feedback

    def context(self, pov: HandPov, shown: Context) -> Context:
        is_late = "live" in shown and not pov.game.is_in_secret_play
        return super().context(pov, shown) | {"badge": "Unranked" * is_late}
