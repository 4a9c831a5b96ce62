// The server draws every page. This adds local times, choosing a claim, and keys.

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const DATE = { month: "short", day: "numeric" };
const TIME_STYLES = {
  full: { ...DATE, ...CLOCK, second: "2-digit" },
  day: { ...DATE, ...CLOCK },
  clock: { ...CLOCK, second: "2-digit" },
};

function showLocalTimes() {
  for (const element of all("time")) {
    const moment = new Date(element.dateTime);
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    element.textContent = moment.toLocaleString([], { ...TIME_STYLES[element.dataset.style], year });
    element.title = element.dateTime;
  }
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.getElementById("zone").textContent = `Times in ${zone}`;
}

// A claim's evidence, and each other judge's evidence on the same words.
function withCounterparts(evidence) {
  const overlaps = ({ dataset: { start, end } }) =>
    Number(start) < Number(evidence.dataset.end) && Number(end) > Number(evidence.dataset.start);
  return all(".verdict")
    .map((judge) => (judge.contains(evidence) ? evidence : all(".evidence", judge).find(overlaps)))
    .filter(Boolean);
}

function chooseClaim(key) {
  const evidence = key && document.getElementById(key);
  if (!evidence || !evidence.matches(".evidence")) return;
  const shown = withCounterparts(evidence);
  const keys = shown.map((each) => each.id);
  const passages = shown.map((each) => `passage-${each.dataset.passage}`);
  for (const each of all(".evidence")) each.hidden = !shown.includes(each);
  for (const claim of all("[data-claim]")) {
    claim.ariaCurrent = keys.includes(claim.dataset.claim) || null;
  }
  for (const each of all(".passage")) each.classList.toggle("chosen", passages.includes(each.id));
  for (const mark of all("mark[data-claims]")) {
    mark.classList.toggle("chosen", mark.dataset.claims.split(" ").some((k) => keys.includes(k)));
  }
  // Only a long passage's own box scrolls: the reader keeps their place in the answer.
  const mark = document.querySelector("mark.chosen");
  mark?.parentElement.scrollTo({ top: mark.offsetTop - 48 });
}

function prepare() {
  showLocalTimes();
  chooseClaim(document.querySelector(".evidence:not([hidden])")?.id);
  chooseClaim(location.hash.slice(1));
  if (matchMedia("(max-width: 720px)").matches) {
    for (const details of all("[data-fold-when-narrow]")) details.open = false;
  }
}

// Replaces the content with the server's latest, and keeps the focus and the scroll position.
export async function redraw() {
  const response = await fetch(location.origin + location.pathname + location.search);
  if (!response.ok) throw new Error(`the page answered ${response.status}`);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const focused = document.activeElement.id;
  document.querySelector("main").replaceWith(fresh.querySelector("main"));
  document.title = fresh.title;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  prepare();
}

export function complain(message) {
  Object.assign(document.getElementById("trouble"), { textContent: message, hidden: !message });
}

// Empty fields stay out of the address.
document.addEventListener("formdata", ({ formData }) => {
  const filled = [...formData].filter(([, value]) => value !== "");
  for (const name of new Set(formData.keys())) formData.delete(name);
  for (const [name, value] of filled) formData.append(name, value);
});

document.addEventListener("click", (event) => {
  const claim = event.target.closest("[data-claim]");
  if (!claim) return;
  event.preventDefault();
  history.replaceState(null, "", claim.hash);
  chooseClaim(claim.dataset.claim);
  document.getElementById(claim.dataset.claim).scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // While an input method composes Japanese or Chinese, Enter and Escape are its own.
  if (event.isComposing || event.repeat || event.altKey || !key) return;
  const modified = event.ctrlKey || event.metaKey;
  if (target.matches("input, textarea, select")) {
    if (key === "Escape") target.blur();
    return;
  }
  const control = all("[data-key]").find((each) => each.dataset.key === key.toLowerCase());
  if (!control || modified) return;
  event.preventDefault();
  if (control.matches("button")) control.click();
  else control.focus();
});

function keepFresh() {
  const seconds = document.querySelector("[data-refresh]")?.dataset.refresh;
  if (!seconds) return;
  setTimeout(async () => {
    const inUse = document.activeElement.closest("main") || !getSelection().isCollapsed;
    if (!document.hidden && !inUse) {
      await redraw().then(
        () => complain(""),
        () => complain("groundwatch does not answer, so these figures may be out of date."),
      );
    }
    keepFresh();
  }, seconds * 1000);
}

addEventListener("hashchange", () => chooseClaim(location.hash.slice(1)));
prepare();
keepFresh();
