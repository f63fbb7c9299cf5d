from collections.abc import Mapping

from django.db import transaction

from games.models import Player


@transaction.atomic
def change_settings(player: Player, changes: Mapping[str, str]) -> None:
    """Reads the settings again under a lock, so that another device's change is kept."""
    stored = Player.objects.select_for_update().filter(pk=player.pk)
    player.settings = {**stored.get().settings, **changes}
    stored.update(settings=player.settings)
