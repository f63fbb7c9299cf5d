"""What the table costs a phone, in real Chromium: `python -m benchmarks.budgets`."""

from statistics import median

from playwright.sync_api import Page, Request, sync_playwright

from tests.browser.chromium import find_chromium
from tests.services.servers import scratch_folder
from tests.services.site import Site

DELAY_MS = 300
NEXT = ["[value^='knock ']", "[value=knock]", "[value^=discard]", "[value=stock]", "[value=pass]"]
REGIONS = ".scoreboard, .her-cards, .news, .stock, .pile, .controls, .hand"
WATCH = """
window.shift = 0;
window.acknowledged = [];
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) shift += entry.value;
}).observe({ type: "layout-shift" });
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  if (document.querySelector(".is-sent")) acknowledged.push(performance.now() - timeStamp);
}));
"""


def kilobytes(request: Request) -> float:
    sizes = request.sizes()
    return (sizes["responseBodySize"] + sizes["responseHeadersSize"]) / 1000


def tap(page: Page, selector: str) -> float:
    table = page.wait_for_selector("#table")
    with page.expect_request_finished(lambda request: request.method == "POST") as sent:
        page.locator(selector).last.click()
    assert table is not None
    table.wait_for_element_state("hidden")
    return kilobytes(sent.value)


def first_visit(page: Page, url: str) -> None:
    """Everything that an empty cache has to fetch, the home page included."""
    finished: list[Request] = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(url, wait_until="networkidle")
    page.click("[data-action=continue]")
    page.wait_for_load_state("networkidle")
    foreign = [request.url for request in finished if not request.url.startswith((url, "data:"))]
    total = sum(map(kilobytes, list(finished)))
    print(
        f"First visit: {total:.0f} KB in {len(finished)} requests, {len(foreign)} to other origins"
    )


def one_hand(page: Page) -> None:
    network = page.context.new_cdp_session(page)
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", {**conditions, "latency": DELAY_MS})
    page.evaluate(WATCH)
    sizes, layouts = [], set()
    while choices := [selector for selector in NEXT if page.locator(selector).count()]:
        # Swapped elements are new ones, which the browser's own layout-shift score cannot follow.
        layouts.add(str([region.bounding_box() for region in page.locator(REGIONS).all()]))
        sizes.append(tap(page, choices[0]))
    shift, waits = page.evaluate("[shift, acknowledged]")
    print(f"A move: {median(sizes):.1f} KB at the median, {max(sizes):.1f} KB at most")
    print(f"Layouts in {len(sizes)} moves: {len(layouts)}; layout-shift score {shift:.4f}")
    print(
        f"With {DELAY_MS} ms of delay, {len(waits)} of {len(sizes)} taps were acknowledged on the "
        f"next frame: {median(waits):.0f} ms at the median, {max(waits):.0f} ms at most"
    )


if __name__ == "__main__":
    with scratch_folder() as folder, Site(folder).web() as web, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        phone = browser.new_page(viewport={"width": 360, "height": 740})
        first_visit(phone, web.url)
        one_hand(phone)
