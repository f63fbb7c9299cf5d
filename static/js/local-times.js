// Puts times into the reader's own zone, and suggests that zone where a form asks for one.

const DATE = { day: "numeric", month: "short", year: "numeric" };
const CLOCK = { weekday: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
// The site is in English, but a reader of English keeps their own order of day and month.
const locale = navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? "en-GB";

for (const time of document.querySelectorAll("time[data-local]")) {
  const when = new Date(time.dateTime);
  const isThisYear = when.getFullYear() === new Date().getFullYear();
  const withClock = { ...DATE, ...CLOCK, year: isThisYear ? undefined : "numeric" };
  time.textContent = when.toLocaleString(locale, time.dataset.local === "date" ? DATE : withClock);
}

const zones = document.querySelector("select[data-own-zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

if (zones && [...zones.options].some(({ value }) => value === timeZone)) zones.value = timeZone;
