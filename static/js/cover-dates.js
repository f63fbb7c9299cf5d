const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const TIME = { hour: "numeric", minute: "2-digit" };

const FORMATS = {
  time: TIME,
  weekday: { weekday: "long" },
  "weekday-time": { weekday: "short", ...TIME },
  day: { day: "numeric", month: "short" },
  date: { weekday: "short", day: "numeric", month: "short" },
  long: { day: "numeric", month: "long", year: "numeric" },
  stamp: { weekday: "short", day: "numeric", month: "short", year: "numeric", ...TIME },
  month: { month: "long" },
  "month-year": { month: "short", year: "numeric" },
};

function addWorkdays(date, count) {
  let left = Math.abs(count);
  while (left > 0) {
    date.setDate(date.getDate() + Math.sign(count));
    if (date.getDay() !== 0 && date.getDay() !== 6) left -= 1;
  }
}

function moment({ months, weeks, days, workdays, minutes, time }, now) {
  const date = new Date(now);
  // From the 1st, or a month before 31 March would be March again.
  if (months) date.setMonth(date.getMonth() + Number(months), 1);
  if (weeks) date.setDate(date.getDate() - ((date.getDay() + 6) % 7) + 7 * Number(weeks));
  if (days) date.setDate(date.getDate() + Number(days));
  if (workdays) addWorkdays(date, Number(workdays));
  if (time) date.setHours(...time.split(":").map(Number), 0, 0);
  return new Date(date.getTime() + Number(minutes ?? 0) * MINUTE);
}

function mailFormat(date, now) {
  if (date.toDateString() === now.toDateString()) return "time";
  // Past six days a bare weekday could be read as this week's.
  return now - date < 6 * DAY ? "weekday-time" : "day";
}

/**
 * Write a date, in the visitor's locale and zone, into each `[data-format]` element under `root`.
 *
 * The date is `now`, moved by whichever of these the element has, in this order: `data-months`
 * (to the 1st), `data-weeks` (to the Monday), `data-days`, `data-workdays`, `data-time` ("14:30")
 * and `data-minutes`. `data-format` is a key of FORMATS, or "mail" for the shortest form that
 * is clear at the message's age.
 *
 * @param {ParentNode} root
 * @param {Date} [now]
 */
export function dateCover(root, now = new Date()) {
  // Formatters are slow to build, but one kept between calls would miss a change of zone.
  const formatters = {};
  for (const element of root.querySelectorAll("[data-format]")) {
    const date = moment(element.dataset, now);
    const { format } = element.dataset;
    const name = format === "mail" ? mailFormat(date, now) : format;
    formatters[name] ??= new Intl.DateTimeFormat(undefined, FORMATS[name]);
    element.textContent = formatters[name].format(date);
  }
}
