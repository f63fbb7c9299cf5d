"""A record reads the same however it was carried, and no move in it is lost in silence."""

import html
import json
import quopri
import re
import textwrap
from itertools import count
from pathlib import Path

import pytest

from engine.errors import GinError
from engine.hand import HandState
from engine.narration import describe_move
from engine.record import file_text, format_record, parse_record

ROOT = Path(__file__).parents[2]
SEEDS = [parse_record(path.read_text("utf-8")) for path in sorted(ROOT.glob("seeds/*.txt"))]
WAITING, DEAD = SEEDS[3], SEEDS[6]
CUT_SHORT = [list(WAITING.positions())[moves] for moves in (0, 4, 5)]
NOTES = {
    "Lesson": "Take the 3♦, knock with the queen.",
    "Level": "standard",
    "Score": "you 0, Loretta 0",
    "Salt": "4c3d" * 8,
    "Link": "https://example.com/deals/link/12-4c3d/",
}
CARD = r"\b([2-9ATJQK])([CDHS])\b"
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def swap(old, new):
    return lambda text: re.sub(old, new, text, flags=re.MULTILINE)


def each_line(form):
    return lambda text: "\n".join(form.format(*line) for line in enumerate(text.splitlines(), 1))


def cards(form):
    return swap(
        CARD, lambda card: form.format(card[1].replace("T", "10"), SYMBOLS[card[2]], card[2])
    )


def moves(form, between):
    """Rewrites the list of moves, given each move's number and text."""

    def rewrite(line):
        numbers = count(1)
        return "Moves:" + between.join(form.format(next(numbers), m) for m in line[1].split(", "))

    return swap("^Moves: (.*)", rewrite)


def turns(between):
    return swap(r"(?<=discard ..), ", between)


def wrapped(width):
    return lambda text: "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def below(chat):
    return lambda text: f"{text}\n{chat}"


def both(*pastes):
    def paste(text):
        for step in pastes:
            text = step(text)
        return text

    return paste


QUOTED = each_line("> > {1}")
CARRIED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "CRLF": swap("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": swap("\n", "\n\n"),
    "quoting": QUOTED,
    "non-breaking spaces": swap(" ", "\xa0"),
    "wrapped": wrapped(40),
    "wrapped hard": wrapped(12),
    "wrapped inside words": swap("(.{37})", "\\1\n"),
    "hyphenated": swap("discard", "dis-\ncard"),
    "wrapped, spaced and quoted": both(wrapped(30), swap("\n", "\n\n"), QUOTED),
    "one line": swap("\n", " "),
    "breaks lost without a space": swap("\n", ""),
    "breaks as slashes": swap("\n", " / "),
    "breaks as semicolons": swap("\n", "; "),
    "quoted-printable": lambda text: quopri.encodestring(cards("{0}{1}")(text).encode()).decode(),
    "HTML": both(
        html.escape, swap(" ", "&nbsp;"), swap(r"^(\w+:)", r"<b>\1</b>"), swap("\n", "<br>")
    ),
    "HTML table": swap(r"^(\w+): (.*)\n", r"<tr><th>\1</th><td>\2</td></tr>"),
    "BBCode": both(swap(r"^(\w+):", r"[b]\1[/b]:"), lambda text: f"[quote=Ann]{text}[/quote]"),
    "RTF": both(swap(r"^(\w+:)", r"\\b \1\\b0 "), swap("\n", "\\\\par\n")),
    "JSON string": both(cards("{0}{1}"), json.dumps),
    "code fence": lambda text: f"```text\n{text}```",
    "in quotation marks": lambda text: f"“{text.strip()}”",
    "bold labels": swap(r"^(\w+):", r"**\1**:"),
    "italic lines": each_line("_{1}_"),
    "bullets": each_line("•\t{1}"),
    "dashes": each_line("- {1}"),
    "numbered lines": both(wrapped(50), each_line("{0}. {1}")),
    "full stops": each_line("{1}."),
    "no colons": swap(": ", " "),
    "space before the colon": swap(": ", " : "),
    "dashes for colons": swap(": ", " – "),
    "equals for colons": swap(": ", "="),
    "spreadsheet": swap(": ", "\t"),
    "Markdown table": both(swap(": ", " | "), each_line("| {1} |")),
    "values under their labels": swap("^(Rules|Dealer|You|Loretta|Upcard|Stock|Moves): ", "\\1\n"),
    "labels with more to say": both(
        swap("^You:", "Your hand:"), swap("^Stock", "Stock (top first)")
    ),
    "IRC": both(wrapped(50), each_line("[10:02] <friend> {1}")),
    "messages": both(wrapped(50), each_line("[03/03/2026, 10:02:{0:02}] Drew: {1}")),
    "messages from You": both(wrapped(50), each_line("You: {1}")),
    "messages from Loretta": both(wrapped(50), each_line("3/3/26, 10:02 PM - Loretta: {1}")),
    "messages with a bare name": both(wrapped(50), each_line("10:02 ann lee {1}")),
    "times after the lines": each_line("{1} 10:02 AM"),
    "names between the lines": both(wrapped(50), each_line("Jake — Today at 10:02 AM\n{1}")),
    "messages on one line": both(each_line("[10:02] Ann: {1}"), swap("\n", " ")),
    "mail": lambda text: f"Subject: Gin Rummy deal, format 1\nYou: look\n\n{text}Take a look\n",
    "quoted again below": lambda text: f"{text}\nOn Monday you wrote:\n{QUOTED(text)}",
    "quoted again in part": lambda text: text + QUOTED(text.split("Moves")[0]),
    "quoted again without its header": lambda text: text + QUOTED(text.partition("\n")[2]),
    "moves first": swap(r"(Rules(?:.*\n){6})(Moves.*\n)", r"\2\1"),
    "moves after the notes": swap(r"(Moves.*\n)((?:.*\n)*)", r"\2\1"),
    "header repeated before the moves": swap("^Moves", "Re: Gin Rummy deal, format 1\nMoves"),
}
CARDS = {
    "symbols": cards("{0}{1}\ufe0f"),
    "suit first": cards("{1}{0}"),
    "suit's letter first": cards("{2}{0}"),
    "spaced and wrapped": both(cards("{0} {1}"), wrapped(41)),
    "in brackets": cards("[{0}{2}]"),
    "run together": swap(r"(?<=\b[2-9ATJQK][CDHS]) (?=[2-9ATJQK][CDHS]\b)", ""),
    "with commas": swap(r"(?<=\b[2-9ATJQK][CDHS]) ", ", "),
    "with a count": swap("^(You.*)", r"\1 (count 19)"),
}
MOVES = {
    "no label": swap("Moves: ", ""),
    "misspelt label": swap("Moves", "Mvoes"),
    "no commas": moves(" {1}", ""),
    "semicolons": moves(" {1}", ";"),
    "arrows": moves(" {1}", " →"),
    "a line each": moves("\n{1}", ""),
    "numbered": moves("\n{0}. {1}", ""),
    "numbered on one line": moves(" {0}) {1}", ""),
    "labelled one by one": moves("\nMove {0}: {1}", ""),
    "in quotation marks": moves(' "{1}"', ","),
    "a turn a line": turns(".\n"),
    "a turn a message": turns("\n[10:03] Ann: "),
    "a Moves line a turn": turns("\nMoves: "),
    "a second message with a preface": swap(", stock, knock", "\nhere is the rest stock, knock"),
    "seats named": turns("\nLoretta: "),
    "then": turns(" and then "),
    "marks": turns("?! "),
    "comments in brackets": turns(" (could knock 6S), "),
    "moves in brackets": swap("discard KH,", "discard KH [knock 6S],"),
    "notes in brackets": turns(" (note: safe), "),
    "scores in brackets": turns(" (score: 0), "),
    "comments after a dash": turns(" - a poor throw\n"),
    "comments with no mark": turns(" nice one\n"),
    "replies between": turns(",\n\nWhy discard KH? Take care!\n\n"),
    "a reply inside a move": swap("discard ", "discard\nreally?\n"),
    "other verbs": both(
        swap("discard", "throws"), swap(" stock,", " draw,"), swap("take,", "took,")
    ),
    "piles named": both(swap(" stock,", " take from the stock,"), swap("take,", "draw upcard,")),
    "piles named and wrapped": swap(" stock,", " take from\nthe stock,"),
    "knock after its card": swap(r"knock (\w\w)$", r"discard \1 and knock"),
}
CHAT = [
    "You: as you see\nLoretta: ah well",
    "KC",
    "Take care,\nJake",
    "Pass it on. Big gin next time!",
    "Should I discard 8D or knock 6S?",
    "Note: take, knock QD",
    "Stock is thin by then, haha",
    "Stock: was thin\nRules: are rules\nNice move: bravo",
    "--\nSent from my phone",
]
PASTES = CARRIED | CARDS | MOVES | {chat: below(chat) for chat in CHAT}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_pasted_record_reads_like_a_clean_one(paste):
    for hand in [*SEEDS, *CUT_SHORT]:
        for notes in ({}, {name: NOTES[name] for name in list(NOTES)[1:]}):
            text = paste(format_record(hand, notes))
            assert parse_record(text) == hand, text


@pytest.mark.parametrize("hand", CUT_SHORT)
def test_a_note_about_moves_is_not_played(hand):
    assert parse_record(format_record(hand, NOTES)) == hand


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/engine/cases/pastes/*")), ids=lambda path: path.stem
)
def test_teaching_deals_as_they_arrive(path):
    text = file_text(path.read_bytes())
    if path.stem == "mistyped-move":
        with pytest.raises(GinError, match='Line 11: Move 6, "dicard"'):
            parse_record(text)
    else:
        assert parse_record(text) in SEEDS


@pytest.mark.parametrize("hand", SEEDS)
def test_moves_may_be_told_as_the_site_tells_them(hand):
    told = [
        describe_move(event, before.stock[0])
        for before, event in zip(hand.positions(), hand.table.history, strict=False)
    ]
    dealt = format_record(HandState.start(hand.deal, hand.table.rules))
    assert parse_record(dealt + "\n".join(told)) == hand


@pytest.mark.parametrize(
    "chat",
    [
        "Knock knock",
        "Pass",
        "take",
        "discard KH",
        "Ann: take, knock 4H",
        "nock 6S?",
        "Moves: great",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n", ". "])
def test_chat_after_a_finished_hand_is_ignored(chat, gap):
    assert parse_record(format_record(WAITING).strip() + gap + chat) == WAITING


@pytest.mark.parametrize(
    ("move", "mistakes"),
    [
        ("take", ["tkae", "tak", "takee", "take QD"]),
        ("stock", ["stok", "stck", "tock", "sotck", "stock 3H", "stock stock"]),
        ("discard QS", ["dicard QS", "discardQS", "discard QX", "discard", "QS", "chuck QS"]),
        (
            "knock 6S",
            ["nock 6S", "knock 6", "knock", "knock 66S", "knock 3H", "so I just knock 6S"],
        ),
    ],
)
@pytest.mark.parametrize("between", [", ", "\n", "\n\nAnn: ", "\n7. "])
@pytest.mark.parametrize("is_last", [False, True])
def test_a_mistaken_move_is_refused_by_its_line(move, mistakes, between, is_last):
    before, _, after = format_record(WAITING).partition(move)
    deal, label, made = before.partition("Moves: ")
    before, after = deal + label + made.replace(", ", between), after.replace(", ", between)
    for mistake in mistakes:
        with pytest.raises(GinError, match=f"^Line {before.count(chr(10)) + 1}: Move "):
            parse_record(before + mistake + ("" if is_last else after))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stock, discard QS", "stock, fold, discard QS", 'Line 8: Move 4, "fold"'),
        (", discard JC, stock, knock 6S", "\nShould I\ndiscard JC", "Line 10: .*or a remark"),
        (" take,", "\npss\ntake,", 'Line 9: Move 1, "pss"'),
        ("take,", "take 9D,", 'Move 1, "take 9D": The card drawn there is KD'),
        ("stock, knock 6S", "grab the next one", "Line 8: Move 9"),
        ("knock 6S", "knock 6S\nstock\ndiscard AH", "Line 9: Move 11.*The hand is over"),
        ("knock 6S", "knock 6S\nMoves: pass, pass", "Line 9: Move 11.*The hand is over"),
        (", stock, discard QS,", "\nso stock oh discard QS\n", "could be a move or a remark"),
    ],
)
def test_what_looks_like_a_move_is_not_skipped(old, new, message):
    with pytest.raises(GinError, match=message):
        parse_record(format_record(WAITING).replace(old, new))


def test_moves_above_the_deal_are_not_skipped():
    with pytest.raises(GinError, match="Line 1: Put the Moves line under the deal"):
        parse_record("Moves: take, discard KH\n" + format_record(CUT_SHORT[0]))


def test_garbled_suit_symbols_are_refused_and_not_misread():
    text = cards("{0}{1}")(format_record(SEEDS[0])).encode().decode("cp1252")
    with pytest.raises(GinError):
        parse_record(text)
