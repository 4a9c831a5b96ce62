// The server draws every page. This adds local times and keys, and what other scripts share.

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const DATE = { month: "short", day: "numeric" };
const TIME_STYLES = {
  full: { ...DATE, ...CLOCK, second: "2-digit" },
  day: { ...DATE, ...CLOCK },
  clock: { ...CLOCK, second: "2-digit" },
};
const PATIENCE_MS = 30_000;
const drawings = new EventTarget();

function showLocalTimes(within) {
  for (const element of all("time", within)) {
    const moment = new Date(element.dateTime);
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    element.textContent = moment.toLocaleString([], { ...TIME_STYLES[element.dataset.style], year });
    element.title = element.dateTime;
  }
}

// Runs `prepare` now, and after each `redraw`.
export function onDrawn(prepare) {
  drawings.addEventListener("drawn", prepare);
  prepare();
}

// The server's latest drawing of this address.
export async function fetchPage() {
  const address = location.origin + location.pathname + location.search;
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // The page of a trace that has no answer is a 404, and a proxy's own error is no page of ours.
  if (response.status >= 500 || !fresh.querySelector("[data-root] main")) {
    throw new Error(`status ${response.status}`);
  }
  showLocalTimes(fresh);
  return fresh;
}

// Replaces the content, and keeps the focus and the scroll position.
export async function redraw(fetched) {
  const fresh = fetched ?? (await fetchPage());
  const focused = document.activeElement.id;
  document.querySelector("main").replaceWith(fresh.querySelector("main"));
  document.title = fresh.title;
  drawings.dispatchEvent(new Event("drawn"));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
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

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // While an input method composes Japanese or Chinese, Enter and Escape are its own.
  if (event.isComposing || event.repeat || event.altKey || !key) return;
  const modified = event.ctrlKey || event.metaKey;
  if (target.matches("input, textarea, select")) {
    if (key === "Escape") target.blur();
    return;
  }
  const controls = all("[data-key]").filter((each) => each.dataset.key === key.toLowerCase());
  const shown = controls.filter((each) => each.getClientRects().length);
  const control = shown.find((each) => each.closest(".card")?.contains(target)) ?? shown[0];
  if (!control || modified) return;
  event.preventDefault();
  if (control.matches("button, a")) control.click();
  else control.focus();
});

showLocalTimes(document);
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.getElementById("zone").textContent = `Times in ${zone}`;
if (matchMedia("(max-width: 720px)").matches) {
  for (const details of all("[data-fold-when-narrow]")) details.open = false;
}
