// Keeps a page current, whatever its reader is doing in it.

import { complain, fetchPage, redraw } from "./page.js";

const SLOWER_WHILE_HIDDEN = 6;
const live = (within = document) => within.querySelector("[data-refresh]");

// Changes only what differs, so that focus, selection, open menus and typed text all stay.
function update(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = fresh.nodeValue);
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const [children, latest] = [[...node.childNodes], [...fresh.childNodes]];
  latest.forEach((each, at) => (children[at] ? update(children[at], each) : node.append(each)));
  for (const extra of children.slice(latest.length)) extra.remove();
}

// The label's card moves over as it is, with whatever is being typed in it.
async function showVerdict(fresh) {
  const [focused, card] = [document.activeElement, document.getElementById("label")];
  if (card) fresh.getElementById("label")?.replaceWith(card);
  await redraw(fresh);
  focused.focus({ preventScroll: true });
}

async function refresh() {
  const fresh = await fetchPage();
  if (live().matches("[data-awaiting]")) {
    if (!live().isEqualNode(live(fresh))) await showVerdict(fresh);
  } else {
    update(document.querySelector("main"), fresh.querySelector("main"));
    document.title = fresh.title;
  }
}

let current = new Date();
let isStale = false;
let timer;

async function tick() {
  timer = undefined;
  try {
    await refresh();
    if (isStale) complain("");
    [current, isStale] = [new Date(), false];
  } catch {
    isStale = true;
    const since = current.toLocaleTimeString([], { hourCycle: "h23" });
    complain(`groundwatch does not answer. This page is as it was at ${since}.`);
  }
  schedule();
}

function schedule() {
  const seconds = live()?.dataset.refresh * (document.hidden ? SLOWER_WHILE_HIDDEN : 1);
  if (seconds) timer = setTimeout(tick, seconds * 1000);
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden || !timer) return;
  clearTimeout(timer);
  tick();
});
schedule();
