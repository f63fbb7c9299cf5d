// Raises and lowers the cover, which is already in the page and so needs no request.
// While it is up, <html data-covered> holds the tab's real title and icon.
import { dateCover } from "../cover-dates.js";

const root = document.documentElement;
const site = document.getElementById("site");
const icon = document.querySelector("link[rel=icon]");
const themeColor = document.querySelector("meta[name=theme-color]");
const realThemeColor = themeColor.content;
const wayBack = document.getElementById("way-back");
const KNOWS_THE_WAY = "intermission-known";
let dullTab;
let focusedBefore;

export const isCovered = () => "covered" in root.dataset;

export function onCoverChange(listener) {
  document.addEventListener("intermission", () => listener(isCovered()));
}

function dressTab(tab) {
  document.title = tab.title;
  icon.href = tab.icon;
}

/** Changes the page's own title, which under the cover is kept for later. */
export function retitle(change) {
  if (!isCovered()) {
    document.title = change(document.title);
    return;
  }
  const tab = JSON.parse(root.dataset.covered);
  root.dataset.covered = JSON.stringify({ ...tab, title: change(tab.title) });
}

/** Gets the chosen cover's icon now, so that the tab can change with no connection. */
async function prepare() {
  const { title, icon: address } = document.querySelector("#cover .cover").dataset;
  const tab = { title, icon: address };
  dullTab = tab;
  const svg = await fetch(address).then(
    (response) => response.text(),
    () => null,
  );
  if (svg) tab.icon = `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function disguise() {
  dateCover(document.getElementById("cover"));
  dressTab(dullTab);
  themeColor.content = "#f1f2f4";
  site.inert = true;
  // Until this browser has once come back, the cover says how.
  wayBack.hidden = localStorage.getItem(KNOWS_THE_WAY) !== null;
  sessionStorage.setItem("intermission", JSON.stringify(dullTab));
}

export function raise({ fullScreen }) {
  focusedBefore = document.activeElement;
  root.dataset.covered = JSON.stringify({ title: document.title, icon: icon.href });
  disguise();
  document.dispatchEvent(new Event("intermission"));
  // A browser may refuse, and the cover then fills the window.
  if (fullScreen) root.requestFullscreen?.().catch(() => {});
}

export function lower() {
  dressTab(JSON.parse(root.dataset.covered));
  delete root.dataset.covered;
  themeColor.content = realThemeColor;
  site.inert = false;
  sessionStorage.removeItem("intermission");
  localStorage.setItem(KNOWS_THE_WAY, "yes");
  focusedBefore?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("intermission"));
  if (document.fullscreenElement) document.exitFullscreen();
}

// Full screen is granted a moment after it is asked for, and the cover may be down again by then.
document.addEventListener("fullscreenchange", () => {
  if (document.fullscreenElement && !isCovered()) document.exitFullscreen();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "cover") return;
  prepare();
  if (isCovered()) disguise();
});

// Back may bring a page out of the browser's memory as it was left, whatever has happened since.
addEventListener("pageshow", () => {
  const shouldBeCovered = sessionStorage.getItem("intermission") !== null;
  if (shouldBeCovered && !isCovered()) raise({ fullScreen: false });
  else if (!shouldBeCovered && isCovered()) lower();
});

prepare();
if (isCovered()) disguise();
