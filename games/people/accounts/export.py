"""All of a player's data as JSON, gathered from every feature and streamed."""

import json
from collections.abc import Iterator

from django.core.serializers.json import DjangoJSONEncoder

from games.models import Player
from games.support.player_data import registered

FORMAT = 1


def as_json(player: Player) -> Iterator[str]:
    parts = {key: value for data in registered() for key, value in data.export(player).items()}
    streamed = {key: value for key, value in parts.items() if isinstance(value, Iterator)}
    whole = {key: value for key, value in parts.items() if key not in streamed}
    yield _dumps({"format": FORMAT, **whole}).removesuffix("}")
    for key, items in streamed.items():
        yield f", {_dumps(key)}: ["
        for index, item in enumerate(items):
            yield (",\n" if index else "\n") + _dumps(item)
        yield "\n]"
    yield "}\n"


def _dumps(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
