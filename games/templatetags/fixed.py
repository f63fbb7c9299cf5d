"""Template builtins for what is the same on every page, and so is drawn only once."""

from django.template import Context, Library, defaulttags
from django.template.base import Node, NodeList, Parser, Token

register = Library()


class FixedNode(Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist, self.text = nodelist, ""

    def render(self, context: Context) -> str:
        # With no variables, so that nothing of one visitor's can be kept for the next.
        self.text = self.text or self.nodelist.render(context.new())
        return self.text


@register.tag
def fixed(parser: Parser, token: Token) -> Node:
    """`{% fixed %}…{% endfixed %}`"""
    nodelist = parser.parse(("endfixed",))
    parser.delete_first_token()
    return FixedNode(nodelist)


@register.tag
def url(parser: Parser, token: Token) -> Node:
    """An address with nothing to fill in is fixed without being told."""
    node = defaulttags.url(parser, token)
    # For the page that shows a template's errors, as the parser does for a node of its own.
    vars(node).update(token=token, origin=parser.origin)
    is_named_outright = isinstance(node.view_name.var, str)
    is_fixed = is_named_outright and not (node.args or node.kwargs or node.asvar)
    return FixedNode(NodeList([node])) if is_fixed else node
