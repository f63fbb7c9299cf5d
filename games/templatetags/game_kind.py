"""The `kind` filter, which gives a game's `GameKind`."""

from django.template import Library

from games.table.game_kind import kind_of

register = Library()
register.filter("kind", kind_of)
