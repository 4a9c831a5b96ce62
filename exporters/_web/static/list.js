// The list of answers: its filters in local time, and the way back to it from an answer.

import { all, onDrawn } from "./page.js";

const DAY = /^(\d{4})(?:[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d\d)(\d\d))/;
const CLOCK = /^[ T]*(?:(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?|(\d\d)(\d\d)(\d\d)?)?$/i;
const numbers = (match) => match.slice(1).filter(Boolean).map(Number);

function written(moment) {
  const shifted = new Date(moment - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ").replace(/:00$/, "");
}

// Rows name the month, and leave this year out: "Mar 5, 01:00" or "3月5日 01:00".
function withYear(text) {
  const year = new Date().getFullYear();
  if (/^\d\d?月/.test(text)) return `${year}年${text}`;
  if (!/\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(text)) return text;
  const moment = new Date(/\d{4}/.test(text) ? text : `${text} ${year}`);
  return Number.isNaN(moment.getTime()) ? text : written(moment);
}

// A date, a time of today, or both, with no zone. All else is for the server to read or refuse.
function localMoment(typed) {
  const text = withYear(typed.normalize("NFKC").trim());
  const day = text.match(DAY) ?? (text.includes(":") && written(new Date()).match(DAY));
  const clock = text.replace(DAY, "").match(CLOCK);
  if (!day || !clock) return null;
  const [[year, month, date], [hour = 0, minute = 0, second = 0]] = [day, clock].map(numbers);
  const moment = new Date(year, month - 1, date, hour, minute, second);
  const exists = moment.getMonth() === month - 1 && moment.getDate() === date;
  return exists && minute < 60 && second < 60 ? moment : null;
}

const times = all("input[data-moment]");
for (const field of times.filter((each) => each.dataset.moment)) {
  field.defaultValue = written(new Date(field.dataset.moment));
}

// The address gets UTC, and so means the same to whoever it is sent to.
times[0]?.form.addEventListener("formdata", ({ formData }) => {
  for (const { name, value, defaultValue, dataset } of times) {
    const untouched = value === defaultValue && dataset.moment;
    const moment = untouched || localMoment(value)?.toISOString().replace(".000", "");
    if (moment) formData.set(name, moment);
  }
});

const rows = all("[data-list] .gist > a");
if (rows.length) {
  const paths = [...new Set(rows.map((link) => link.pathname))];
  sessionStorage.list = JSON.stringify({ address: location.href, paths });
}

onDrawn(() => {
  const way = document.getElementById("way");
  const { address, paths = [] } = JSON.parse(sessionStorage.list ?? "{}");
  const at = paths.indexOf(location.pathname);
  if (!way || at < 0) return;
  way.hidden = false;
  const targets = { up: address, prev: paths[at - 1], next: paths[at + 1] };
  for (const link of all("a", way)) {
    Object.assign(link, { href: targets[link.rel], hidden: !targets[link.rel] });
  }
  for (const form of all("form[data-then]")) form.dataset.then = address;
});
