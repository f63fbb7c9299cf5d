"""A mail program."""

from typing import NamedTuple

from games.table.covers.parts import ICONS, tools


class Mail(NamedTuple):
    sender: str
    subject: str
    preview: str
    workdays: int = 0
    time: str = ""
    minutes: int = 0
    unread: bool = False

    @property
    def initial(self) -> str:
        # One letter only: two could spell a card code.
        return self.sender[0]


# Today's mail counts back from now and earlier mail ends by 18:00, so that the list is in
# order, and none of it in the future, at any hour.
_MAIL = [
    Mail(
        "Accounts payable",
        "Invoices awaiting your approval",
        "Three are due in the next payment run and one has no order number.",
        minutes=-6,
        unread=True,
    ),
    Mail(
        "Financial planning",
        "RE: Forecast submission: revised figures",
        "Thanks for turning these round so quickly. We have loaded them.",
        minutes=-23,
    ),
    Mail(
        "Facilities",
        "Second floor desk moves",
        "Crates arrive the afternoon before. Please label your monitors.",
        minutes=-48,
        unread=True,
    ),
    Mail(
        "Procurement",
        "Freight tender: scoring sheets",
        "We still need your scores for lots 2 and 4 before moderation.",
        minutes=-81,
        unread=True,
    ),
    Mail(
        "Service desk",
        "Ticket 48213 has been updated",
        "Access to the reporting folder has been granted to your team.",
        minutes=-127,
    ),
    Mail(
        "Legal",
        "RE: Warehouse lease, clause 14",
        "Our markup is attached. The break date is the only open point.",
        minutes=-174,
        unread=True,
    ),
    Mail(
        "Project office",
        "Steering group pack for review",
        "Slides 6 to 9 are yours. Comments by close of business, please.",
        minutes=-236,
    ),
    Mail(
        "Internal audit",
        "Sample request: purchase orders",
        "Please send the approvals for the 25 orders listed below.",
        -1,
        "17:12",
    ),
    Mail(
        "Human resources",
        "Objectives: review window open",
        "Managers should book a meeting with each direct report.",
        -1,
        "15:40",
    ),
    Mail(
        "Customer care",
        "Weekly service summary",
        "First response improved again, and the backlog is down to 212.",
        -1,
        "11:05",
    ),
    Mail(
        "Treasury",
        "FW: Cash forecast assumptions",
        "Can you confirm the timing of the two large receipts?",
        -1,
        "08:52",
    ),
    Mail(
        "Sales operations",
        "Pipeline review: actions",
        "Notes from this morning are below, with owners and dates.",
        -2,
        "16:27",
    ),
    Mail(
        "Payroll",
        "Overtime cut-off reminder",
        "Claims approved after the cut-off will be paid next month.",
        -2,
        "10:14",
    ),
    Mail(
        "Compliance",
        "Records retention schedule",
        "Section 3 has changed for supplier correspondence.",
        -3,
        "14:33",
    ),
    Mail(
        "Logistics",
        "RE: Dock booking changes",
        "The carrier has agreed to the earlier slot on a trial basis.",
        -3,
        "09:21",
    ),
    Mail(
        "Travel desk",
        "Itinerary for the depot visit",
        "Your tickets and hotel confirmation are attached.",
        -4,
        "13:08",
    ),
    Mail(
        "Communications",
        "Staff briefing: slides and notes",
        "Please share these with your teams at the next meeting.",
        -6,
        "12:00",
    ),
]

CONTENT: dict[str, object] = {
    "menus": ["Home", "View", "Folder", "Send and receive", "Help"],
    "tools": tools(
        "pen New mail",
        "bin Delete",
        "archive Archive",
        "folder Move to",
        "reply Reply",
        "forward Forward",
        "mail Mark unread",
        "flag Follow up",
        "calendar Meeting",
        "filter Rules",
    ),
    "folders": [
        (ICONS[icon], name, count)
        for icon, name, count in [
            ("mail", "Inbox", sum(mail.unread for mail in _MAIL)),
            ("pen", "Drafts", 2),
            ("send", "Sent items", 0),
            ("flag", "Follow up", 7),
            ("bin", "Deleted items", 0),
            ("archive", "Archive", 0),
            ("folder", "Approvals", 3),
            ("folder", "Audit", 0),
            ("folder", "Board papers", 0),
            ("folder", "Budget", 1),
            ("folder", "Contracts", 0),
            ("folder", "Expenses", 0),
            ("folder", "Month end", 12),
            ("folder", "Projects", 0),
            ("folder", "Recruitment", 0),
            ("folder", "Suppliers", 5),
            ("folder", "Training", 0),
            ("folder", "Travel", 0),
        ]
    ],
    "mails": _MAIL,
    "file_icon": ICONS["file"],
    "figures": [
        (name, f"{budget:,}", f"{forecast:,}", f"{forecast - budget:+,}")
        for name, budget, forecast in [
            ("Staff costs", 412_600, 405_900),
            ("Freight and carriage", 186_000, 198_450),
            ("Premises", 94_200, 93_800),
            ("Software and support", 58_750, 61_300),
            ("Total", 751_550, 759_450),
        ]
    ],
    "agenda": [
        (
            1,
            [
                ("09:30", "Team catch-up", "Room 2.04"),
                ("11:00", "Forecast review", "Online"),
                ("14:30", "Tender moderation", "Room 1.12"),
            ],
        ),
        (
            2,
            [
                ("10:00", "Steering group", "Boardroom"),
                ("13:30", "Audit walkthrough", "Online"),
                ("16:00", "Lease: open points", "Room 3.01"),
            ],
        ),
        (3, [("09:00", "Supplier review", "Online"), ("15:00", "Capacity planning", "Room 2.04")]),
        (4, [("08:30", "Depot visit", "North depot"), ("15:30", "Risk register", "Online")]),
        (5, [("10:30", "Budget holders", "Room 1.12"), ("14:00", "Interviews", "Room 3.01")]),
    ],
}
