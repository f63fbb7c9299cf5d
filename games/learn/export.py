from games.learn.queries import goes_of, progress_of
from games.models import Player


def lessons_of(player: Player) -> dict[str, object]:
    """Nothing for a player who has never sat down to one."""
    goes = goes_of(player).order_by("game__started_at").values("lesson", "game", "step", "met_at")
    if not goes:
        return {}
    passed = {mark.lesson.slug: mark.met_at for mark in progress_of(player).marks if mark.met_at}
    return {"lessons": {"passed": passed, "goes": list(goes)}}
