"""A code editor."""

import keyword
import re

from games.table.covers.parts import tools

_SOURCE = """\
@dataclass
class Result:
    matched: list[Invoice] = field(default_factory=list)
    held: dict[str, str] = field(default_factory=dict)


def within_tolerance(invoice: Invoice, order: Order) -> bool:
    # Carriage is billed separately, so compare goods only.
    billed = sum(line.net for line in invoice.lines if line.goods)
    return abs(billed - order.net) <= order.net * TOLERANCE


def reconcile(store: Store, period: str, limit: int = 500) -> Result:
    result = Result()
    orders = {order.number: order for order in store.orders(period)}

    for invoice in store.invoices(period, Status.OPEN, limit):
        order = orders.get(invoice.order_number)
        if order is None:
            result.held[invoice.number] = "no purchase order"
        elif not store.receipts(order):
            result.held[invoice.number] = "goods not received"
        elif not within_tolerance(invoice, order):
            result.held[invoice.number] = "price variance"
        else:
            result.matched.append(invoice)

    # One transaction, so a failed run can be repeated.
    with store.transaction() as batch:
        for invoice in result.matched:
            batch.update(invoice, status=Status.APPROVED)

    log.info("matched %d, held %d", len(result.matched), len(result.held))
    return result


def ageing(store: Store, result: Result, today: date) -> Counter[int]:
    weeks = Counter()
    for number, reason in sorted(result.held.items()):
        waited = (today - store.invoice(number).received).days
        if waited > ESCALATE_AFTER:
            log.warning("%s held for %d days: %s", number, waited, reason)
        weeks[waited // 7] += 1
    return weeks
"""

_TESTS = """\
@pytest.fixture
def order(store):
    order = make_order(store, net=Decimal("1250.00"))
    store.receive(order, quantity=40)
    return order


def test_exact_match_is_approved(store, order):
    invoice = make_invoice(store, order, net=order.net)
    result = reconcile(store, order.period)
    assert result.matched == [invoice]
    assert store.get(invoice).status is Status.APPROVED


@pytest.mark.parametrize("net", ["1224.99", "1275.01"])
def test_variance_is_held(store, order, net):
    invoice = make_invoice(store, order, net=Decimal(net))
    result = reconcile(store, order.period)
    assert result.held[invoice.number] == "price variance"


def test_carriage_is_ignored(store, order):
    invoice = make_invoice(store, order, carriage=85)
    assert invoice in reconcile(store, order.period).matched


def test_second_run_changes_nothing(store, order):
    make_invoice(store, order, net=order.net)
    reconcile(store, order.period)
    # Approved invoices are no longer open.
    assert not reconcile(store, order.period).matched


def test_limit_is_respected(store, order):
    for _ in range(3):
        make_invoice(store, order, net=order.net)
    result = reconcile(store, order.period, limit=2)
    assert len(result.matched) == 2
"""

_TOKEN = re.compile(
    rf"""(?P<note>#.*)|(?P<text>".*?")|(?P<word>\b(?:{"|".join(keyword.kwlist)})\b)"""
    r"|(?P<type>\b[A-Z]\w+|\b\d+)|(?P<call>\w+(?=\())|\w+|."
)


def _highlight(line: str) -> list[tuple[str, str]]:
    """Split a line into (kind, text), where plain text has no kind."""
    return [(match.lastgroup or "", match.group()) for match in _TOKEN.finditer(line)]


def _pane(folder: str, tabs: list[str], source: str) -> dict[str, object]:
    lines = source.splitlines()
    return {
        "folder": folder,
        "tabs": tabs,
        "lines": [_highlight(line) for line in lines],
        "map": "".join(
            f"M{len(line) - len(line.lstrip())} {3 * y + 2}h{len(line.strip())}"
            for y, line in enumerate(lines)
            if line
        ),
    }


CONTENT: dict[str, object] = {
    "menus": ["File", "Edit", "Selection", "View", "Go", "Run", "Terminal", "Help"],
    "views": tools("file", "search", "branch", "play", "grid", "tick"),
    "tree": {
        "config": ["logging.toml", "staging.toml"],
        "docs": ["month-end.md", "runbook.md"],
        "ledger": [
            "__init__.py",
            "accruals.py",
            "currency.py",
            "export.py",
            "models.py",
            "periods.py",
            "reconcile.py",
            "store.py",
            "suppliers.py",
            "tax.py",
        ],
        "migrations": ["0041_receipts.sql", "0042_hold_reason.sql", "0043_order_index.sql"],
        "scripts": ["backfill.py", "close_period.py"],
        "tests": [
            "conftest.py",
            "factories.py",
            "test_accruals.py",
            "test_export.py",
            "test_reconcile.py",
            "test_store.py",
            "test_tax.py",
        ],
    },
    "panes": [
        _pane("ledger", ["reconcile.py", "models.py", "store.py"], _SOURCE),
        _pane("tests", ["test_reconcile.py", "factories.py"], _TESTS),
    ],
    "results": [
        ("accruals", "." * 23, 25),
        ("export", "." * 14, 40),
        ("reconcile", "." * 6, 47),
        ("store", "." * 31, 80),
        ("tax", "." * 18, 100),
    ],
}
