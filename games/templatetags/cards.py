"""Cards in templates. Each one's markup is built once: without that, a move takes 13% more CPU."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from engine.cards import Card, parse_cards
from engine.moves import Kind
from engine.notation import SUITS
from games.table.live import Slot

register = template.Library()

_LABEL = re.compile(r"\b(?:10|[2-9AJQK])[♣♦♥♠]")
_VERBS = {Kind.DISCARD: "Discard", Kind.KNOCK: "Place face down"}
_GROUPS = {"set": "in a set", "run": "in a run", "loose": "loose"}
# Not `disabled`: a card that cannot be played can still be dragged, or moved by the keys.
_NO_MOVE = mark_safe('type="button" aria-disabled="true" tabindex="-1"')


@register.filter
@cache
def face(card: Card) -> SafeString:
    """A card face up. The label behind the picture serves a browser that draws none."""
    return format_html(
        '<span class="card suit-{}" data-card="{}" role="img" aria-label="{}">{}{}</span>',
        SUITS[card.suit],
        str(card),
        card.name,
        card.label,
        _picture(str(card)),
    )


@register.simple_tag
@cache
def backs(count: int = 1) -> SafeString:
    return mark_safe(format_html('<span class="card back">{}</span>', _picture("back")) * count)


@register.filter
@cache
def portrait(code: str) -> SafeString:
    """A court card's head and shoulders, as a player's face."""
    if not code:
        return SafeString()
    return format_html(
        '<svg class="portrait" viewBox="33 7 48 48" aria-hidden="true">'
        '<use href="{}#half-{}"/></svg>',
        static("img/deck.svg"),
        code,
    )


@register.filter
@cache
def loretta(expression: str) -> SafeString:
    """Loretta's face, close enough to be read at the size of a coin."""
    return format_html(
        '<svg class="portrait" viewBox="28 20 144 144" data-face="{1}" aria-hidden="true">'
        '<use href="{0}#{1}"/></svg>',
        static("img/loretta.svg"),
        expression,
    )


@register.filter
def as_cards(text: str) -> tuple[Card, ...]:
    return parse_cards(text)


@register.filter
def inked(text: str) -> SafeString:
    """Text in which each card's label is set in its suit's colour, and spoken by name."""
    return mark_safe(_LABEL.sub(lambda label: _chip(label[0]), conditional_escape(text)))


@register.simple_block_tag
def inked_text(content: SafeString) -> SafeString:
    return inked(content)


@register.filter
def chips(cards: Iterable[Card]) -> SafeString:
    return mark_safe(" ".join([_chip(card.label) for card in cards]))


@register.filter
def slot_buttons(slots: Iterable[Slot]) -> SafeString:
    """Draws a row of your cards, as buttons."""
    return mark_safe("".join(map(_slot_button, slots)))


@lru_cache(maxsize=4096)
def _slot_button(slot: Slot) -> SafeString:
    (card, group, ends_group), move = slot.place, slot.move
    classes = {
        "slot": True,
        "melded": group != "loose",
        "ends-group": ends_group,
        "is-new": slot.is_new,
        "is-hinted": slot.is_hinted,
        "is-dimmed": slot.is_dimmed,
        "is-gin": slot.leaves == 0,
        "is-chosen": slot.is_doubted,
    }
    badge, outcome = _what_a_knock_leaves(slot.leaves)
    notes = [_GROUPS[group], outcome, "just drawn" * slot.is_new, "hint" * slot.is_hinted]
    return format_html(
        '<button {} class="{}" data-group="{}" aria-label="{}, {}">{}{}</button>',
        _what_a_tap_sends(slot),
        " ".join(name for name, applies in classes.items() if applies),
        _GROUPS[group],
        f"{_VERBS[move.kind]}: {card.name}" if move else card.name,
        ", ".join(filter(None, notes)),
        face(card),
        badge,
    )


def _what_a_tap_sends(slot: Slot) -> SafeString:
    if slot.move:
        return format_html('name="move" value="{}"', str(slot.move))
    return format_html('name="tap" value="{}"', str(slot.place.card)) if slot.is_asked else _NO_MOVE


def _what_a_knock_leaves(count: int | None) -> tuple[str, str]:
    """Gives the count after a knock, as a badge and in words."""
    if count is None:
        return "", ""
    if count == 0:
        return mark_safe('<span class="leaves"><b>Gin</b></span>'), "for gin"
    return format_html('<span class="leaves">count <b>{}</b></span>', count), f"leaves {count}"


@cache
def _chip(label: str) -> SafeString:
    card = Card.parse(label)
    # The selector keeps phones from drawing the suit as an emoji.
    return format_html(
        '<b class="chip suit-{}" role="img" aria-label="{}">{}\ufe0e</b>',
        SUITS[card.suit],
        card.name,
        label,
    )


def _picture(name: str) -> SafeString:
    """Draws a card in both packs, so that the Classic button needs no request."""
    return format_html(
        '<svg viewBox="0 0 100 140" aria-hidden="true"><use class="company" href="{0}#{1}"/>'
        '<use class="plain" href="{0}#plain-{1}"/></svg>',
        static("img/deck.svg"),
        name,
    )
