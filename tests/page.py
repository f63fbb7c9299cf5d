"""Reads a page by CSS selectors.

It wraps the Lexbor parser, which builds the tree that a browser would, and is written in C:
a parser in Python costs as much as the site does to draw the page.
"""

from selectolax.lexbor import LexborHTMLParser


def plain(text):
    """The text on one line, without the marks that keep a suit from becoming an emoji."""
    return " ".join(text.replace("\ufe0e", "").split())


class Element:
    """A tag and all within it. `element["href"]` is an attribute, and `str(element)` its HTML."""

    def __init__(self, node):
        self._node = node

    def __repr__(self):
        return self._node.html

    def __eq__(self, other):
        return isinstance(other, Element) and repr(self) == repr(other)

    def __getitem__(self, attribute):
        return self._node.attributes[attribute] or ""

    def get(self, attribute, default=None):
        return self[attribute] if self.has_attr(attribute) else default

    def has_attr(self, attribute):
        return attribute in self._node.attributes

    @property
    def text(self):
        return self.get_text()

    def get_text(self, separator=""):
        return self._node.text(separator=separator)

    def select(self, selector):
        # Lexbor counts the node itself, and repeats one that matches two parts of a selector.
        found = {node.mem_id: node for node in self._node.css(selector)}
        found.pop(self._node.mem_id, None)
        return [Element(node) for node in found.values()]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)

    def find(self, selector, string):
        """The first match whose text is `string`."""
        return next((each for each in self.select(selector) if each.text == string), None)

    def find_parent(self, tag):
        node = self._node.parent
        while node.tag != tag:
            node = node.parent
        return Element(node)

    def decompose(self):
        """Takes this element off its page."""
        self._node.decompose(recursive=False)

    def words(self, selector="body"):
        return plain(" ".join(element.get_text(" ") for element in self.select(selector)))

    def rows(self, selector):
        """A table's rows as lists of cell texts."""
        return [
            [plain(cell.get_text(" ")) for cell in row.select("th, td")]
            for row in self.select(f"{selector} tr")
        ]


class Document(Element):
    def __init__(self, html):
        super().__init__(LexborHTMLParser(html).root.parent)


class Page(Document):
    """A response, without the Intermission's cover unless asked: its words are not the page's."""

    def __init__(self, response, with_cover=False):
        html = response.content.decode()
        super().__init__(html if with_cover else html.partition('<div id="intermission"')[0])
        self.response = response

    @property
    def phase(self):
        return self.select_one("#table")["data-phase"]

    @property
    def moves(self):
        return [button["value"] for button in self.select("button[name=move]:not([disabled])")]
