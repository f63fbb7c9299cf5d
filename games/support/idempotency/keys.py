"""A template builtin: `{% csrf_token %}` also gives its form a key, so that no form lacks one."""

from base64 import b32encode
from secrets import token_bytes

from django.template import Context, Library
from django.template.base import Parser, Token
from django.template.defaulttags import CsrfTokenNode

KEY_FIELD = "form_key"

register = Library()


class KeyedTokenNode(CsrfTokenNode):
    def render(self, context: Context) -> str:
        # Shaped like the token, and so never mistaken for a deck's fingerprint or seed.
        key = b32encode(token_bytes(40)).decode()
        return f'{super().render(context)}<input type="hidden" name="{KEY_FIELD}" value="{key}">'


@register.tag
def csrf_token(parser: Parser, token: Token) -> KeyedTokenNode:
    return KeyedTokenNode()
