"""A template builtin: a `{% url %}` with nothing to fill in is worked out only once."""

from django.template import Context, Library, defaulttags
from django.template.base import Node, Parser, Token

register = Library()


class FixedAddressNode(Node):
    def __init__(self, node: Node) -> None:
        self.node, self.address = node, ""

    def render(self, context: Context) -> str:
        self.address = self.address or self.node.render(context)
        return self.address


@register.tag
def url(parser: Parser, token: Token) -> Node:
    node = defaulttags.url(parser, token)
    is_named_outright = isinstance(node.view_name.var, str)
    is_fixed = is_named_outright and not (node.args or node.kwargs or node.asvar)
    return FixedAddressNode(node) if is_fixed else node
