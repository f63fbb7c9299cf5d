"""The invented office work on the Intermission covers: one template context for each.

Dates are offsets from today, which static/js/cover-dates.js resolves in the browser.
"""

from games.table.covers import dashboard, editor, inbox, plan, report, spreadsheet

CONTENT: dict[str, dict[str, object]] = {
    "curtain": {},
    "inbox": inbox.CONTENT,
    "report": report.CONTENT,
    "spreadsheet": spreadsheet.CONTENT,
    "plan": plan.CONTENT,
    "dashboard": dashboard.CONTENT,
    "editor": editor.CONTENT,
}
