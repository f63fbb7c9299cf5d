"""The first lesson and the course, as a newcomer takes them."""

from playwright.sync_api import expect

from games.learn.lessons.course import course, script
from games.learn.lessons.exercise import Exercise
from games.templatetags.cards import inked
from tests.browser.checks import FAULTS, faults, violations

STEPS = script().steps
POINTED_OUT = "#table :is(.is-hinted, .onward .gold)"
SMALLEST = [(320, 568), (667, 375)]
FRAME = """() => [".piles", ".tutor", ".hand"].map((part) => {
  const { top, height } = document.querySelector(part).getBoundingClientRect();
  return [top, height, document.documentElement.scrollHeight - innerHeight];
})"""
# Each sentence is put in the bubble in turn, cards and all.
TOO_LONG = """(sentences) => {
  const bubble = document.querySelector(".tutor > b");
  return sentences.filter((html) => {
    bubble.innerHTML = html;
    const range = new Range();
    range.selectNodeContents(bubble);
    return range.getBoundingClientRect().height > bubble.parentElement.offsetHeight;
  });
}"""


def begin(player, slug="first"):
    player.page.goto(f"/learn/{slug}/")
    player.page.click(".briefing [data-action=continue]")
    player.page.wait_for_selector("#table")


def test_from_the_home_page_to_a_game_at_easy_and_nothing_jumps(player):
    page, frames = player.page, {size: set() for size in SMALLEST}
    page.goto("/")
    page.get_by_role("button", name="New to gin?").click()
    expect(page.locator(".adds-up")).to_be_hidden()
    while player.phase != "game-over":
        for width, height in SMALLEST:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS, "#table") == []
            if page.locator(".live").count():
                frames[width, height].add(str(page.evaluate(FRAME)))
        player.tap(POINTED_OUT)
    assert [len(seen) for seen in frames.values()] == [1, 1]
    assert faults(player) + violations(page) == []
    player.forget_last_tap()
    page.get_by_role("button", name="Play a game at Easy").click()
    expect(page.locator(".seat small")).to_have_text("Easy")
    expect(page.locator(".stakes")).to_have_text("Game to 100")


def test_wrong_moves_get_a_kind_word_and_it_resumes_in_another_tab(player):
    page, says = player.page, player.page.locator(".tutor")
    begin(player)
    for wrong, word, right in [
        ("[value=QS]", "those ten are yours", "[value=continue]"),
        ("[value=QS]", "a run needs three", "[value=AH]"),
        ("[value='2H']", "That is your run", "[value='7C']"),
        ("[value='7D']", "so it is in a meld", "[value=JS]"),
        ("[value='9C']", "Count is the number", "[value=count]"),
        ("[value=AH]", "costs nothing", "[value=continue]"),
        ("[value=take]", "makes no meld", "[value=stock]"),
        ("[value='discard 7S']", "it is in a meld", "[value='discard TD']"),
        ("[value=stock]", "a gamble", "[value=take]"),
        ("[value='discard 9C']", "Tap Knock first", "[value=knock]"),
        ("[value='knock 2D']", "lower is better", "[value='knock 9C']"),
    ]:
        player.tap(wrong)
        expect(says).to_contain_text(word)
        player.tap(right)
    assert violations(page) == []
    player.page = page.context.new_page()
    begin(player)
    expect(player.page.locator(".tutor")).to_contain_text("We show our cards")


def test_by_keyboard_and_screen_reader(player):
    page, announcer = player.page, player.page.locator("#announcer")
    begin(player)
    assert violations(page) == []
    player.press("n")
    expect(announcer).to_have_text(
        "Cards in a row in one suit are a run. The ace is low: "
        "ace of hearts two of hearts three of hearts. Tap one."
    )
    while player.phase != "game-over":
        player.press("Enter")
        expect(page.locator(".is-correction")).to_have_count(0)
    expect(announcer).to_contain_text("Now you can play")
    expect(page.locator(":focus")).to_have_text("Play a game at Easy")


def test_without_javascript_and_skipping(open_browser):
    player = open_browser(java_script_enabled=False)
    begin(player)
    for _ in range(7):
        with player.page.expect_navigation():
            player.page.locator(POINTED_OUT).last.click()
    player.page.click("[value='discard 7C']")
    expect(player.page.locator(".tutor")).to_contain_text("it is in a meld")
    player.page.get_by_role("button", name="Skip the lesson").click()
    expect(player.page.locator(".stakes")).to_have_text("Game to 100")


def test_every_sentence_fits_her_bubble(player):
    said = {text for step in STEPS for text in (step.say, step.then, *step.ask.wrong.values())}
    sentences = [str(inked(text.format(card="10♦"))) for text in said]
    begin(player)
    for width, height in [*SMALLEST, (568, 320), (360, 740), (1440, 900)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(TOO_LONG, sentences) == [], (width, height)


def test_a_lesson_missed_then_met_then_the_next(player):
    page = player.page
    begin(player, "watch-her")
    assert faults(player) + violations(page) == []
    player.play("discard JC")
    player.play_until("game-over")
    expect(page.locator("#announcer")).to_contain_text("Not this time. She took your jack of clubs")
    assert faults(player) + violations(page) == []
    page.get_by_role("button", name="Another go").click()
    page.wait_for_selector(".lesson")
    player.play("discard 6H")
    player.forget_last_tap()
    page.get_by_role("button", name="Next lesson").click()
    expect(page.locator("h1")).to_have_text("Waiting for gin")
    assert violations(page) == []
    page.goto("/learn/")
    expect(page.locator(".is-done a > b")).to_have_text("Watch what she takes")
    assert violations(page) == []


def test_the_longest_goal_and_verdict_fit(player):
    exercises = [one for one in course().values() if isinstance(one.task, Exercise)]
    begin(player, max(exercises, key=lambda one: len(one.goal)).slug)
    assert faults(player) == []
    begin(player, "play-to-the-score")
    player.play("discard 5S")
    assert faults(player) == []
