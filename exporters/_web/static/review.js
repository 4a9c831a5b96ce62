// Labels, corrections and golden rows, on an answer's page and in the review queue.

import { all, complain, onDrawn, redraw } from "./page.js";
import { notify, request, root } from "./writes.js";

// A press this soon after the next answer appears was meant for the one before.
const TOO_SOON_MS = 400;
const YEAR_SECONDS = 365 * 86_400;

const card = () => document.getElementById("label");
const fields = () => all("#label :is(textarea, input)");
const unsaved = () => fields().filter((field) => field.value !== field.defaultValue);

// The reviewer's name is a cookie, so that the server can draw their own label.

function reviewer() {
  return decodeURIComponent(document.cookie.match(/(?:^|; )reviewer=([^;]*)/)?.[1] ?? "");
}

function askName() {
  const typed = prompt("Your name, to keep your labels apart from your colleagues':", reviewer());
  const guest = `Guest ${Math.random().toString(36).slice(2, 6)}`;
  const name = [...(typed ?? "")].slice(0, 60).join("").trim() || reviewer() || guest;
  const scope = `path=${root.pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
  document.cookie = `reviewer=${encodeURIComponent(name)}; ${scope}`;
}

// What is typed stays in the tab until it is saved, through reloads and other writes.

const draftKey = (trace, name) => `draft ${trace} ${name}`;

function restoreDrafts() {
  for (const field of fields()) {
    field.value = sessionStorage[draftKey(card().dataset.trace, field.name)] ?? field.value;
  }
  showUnsaved();
}

function showUnsaved() {
  for (const sign of all("[data-unsaved]")) {
    sign.hidden = !unsaved().some((field) => field.name === sign.dataset.unsaved);
  }
}

document.addEventListener("input", ({ target }) => {
  if (!fields().includes(target)) return;
  const key = draftKey(card().dataset.trace, target.name);
  if (target.value === target.defaultValue) sessionStorage.removeItem(key);
  else sessionStorage[key] = target.value;
  showUnsaved();
});

document.addEventListener("click", ({ target }) => {
  const answer = target.dataset.copy;
  const field = document.getElementById("correction");
  if (!answer || field.value.includes(answer)) return;
  field.value = [field.value, answer].filter(Boolean).join("\n\n");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

document.addEventListener("deleted", () => {
  for (const field of fields()) {
    field.value = field.defaultValue;
    sessionStorage.removeItem(draftKey(card().dataset.trace, field.name));
  }
});

addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());

// Each action leads from one state of the review to another, so undoing it is going back.

const ACTIONS = {
  faithful: { said: "Labelled faithful.", change: { faithful: true }, ends: true },
  unfaithful: { said: "Labelled not faithful.", change: { faithful: false }, ends: true },
  skip: { said: "Skipped.", change: { skipped: true }, ends: true },
  unlabel: { said: "Label removed.", change: { faithful: null } },
  correct: { said: "Correction saved.", change: { reaffirmed: true } },
  golden: { said: "Saved in the golden set.", change: { golden: true } },
  ungolden: { said: "Taken out of the golden set.", change: { golden: false } },
};

async function readState({ trace, name }) {
  const { labels, golden } = await request("GET", `traces/${trace}`);
  const own = labels.find((each) => each.reviewer === name);
  return {
    faithful: own?.faithful ?? null,
    correction: own?.correction ?? "",
    golden: Boolean(golden),
    category: golden?.category ?? "",
  };
}

async function writeState({ trace, ticket, name }, from, to) {
  const send = (method, what, body) => request(method, `traces/${trace}/${what}`, body);
  const changed = (...parts) => parts.some((part) => from[part] !== to[part]);
  const correction = changed("correction") || to.reaffirmed ? to.correction : undefined;
  if (to.faithful !== null && (changed("faithful") || to.drawn)) {
    await send("PUT", "label", { faithful: to.faithful, reviewer: name, ticket, correction });
  } else {
    if (changed("faithful")) await send("DELETE", `label?reviewer=${encodeURIComponent(name)}`);
    if (correction !== undefined) await send("PUT", "correction", { reviewer: name, correction });
  }
  const { category } = to;
  if (to.golden && changed("golden", "category")) await send("PUT", "golden", { category });
  if (!to.golden && changed("golden")) await send("DELETE", "golden");
  if (to.skipped) await send("POST", "skip");
  if (from.skipped) await send("DELETE", `skip?ticket=${ticket}`);
}

let writes = Promise.resolve();

// One after another, each followed by a fresh drawing of the page, or of `address`.
function inTurn(write, address) {
  writes = writes.then(async () => {
    complain("");
    try {
      await write();
    } catch (error) {
      notify("");
      complain(`Not saved: ${error.message}`);
      return lock(false);
    }
    if (address) {
      history.replaceState(null, "", address);
      document.activeElement.blur();
    }
    await redraw().catch(() => complain("Saved, but the page could not be reloaded."));
    if (!address) return;
    scrollTo({ top: 0 });
    lock(true);
    setTimeout(() => lock(false), TOO_SOON_MS);
  });
}

let isLocked = false;

function lock(locked) {
  isLocked = locked;
  for (const button of all("[data-action]")) button.ariaDisabled = locked || null;
}

function act(action) {
  const { said, change, ends } = ACTIONS[action];
  const { trace, ticket, here, next } = card().dataset;
  const typed = Object.fromEntries(unsaved().map((field) => [field.name, field.value]));
  const isOpinion = typeof change.faithful === "boolean" || "correction" in typed;
  if (isOpinion && !reviewer()) askName();
  const review = { trace, ticket, name: reviewer() };
  const movesOn = ends && next;
  if (movesOn) lock(true);
  inTurn(async () => {
    const before = await readState(review);
    const after = { ...before, ...typed, ...change, drawn: movesOn && !change.skipped };
    // A category needs a golden row, and once the queue has moved on nothing would remind of it.
    if (movesOn && typed.category) after.golden = true;
    await writeState(review, before, after);
    for (const [name, value] of Object.entries(typed)) {
      const [key, isSaved] = [draftKey(trace, name), name === "correction" || after.golden];
      if (isSaved && sessionStorage[key] === value) sessionStorage.removeItem(key);
    }
    if (!movesOn && Object.keys(before).every((part) => before[part] === after[part])) return;
    // A first correction replaced nothing, so it stays.
    const back = { ...before, correction: before.correction || after.correction };
    const undo = () => {
      notify("");
      inTurn(() => writeState(review, after, back).then(() => notify("Undone.")), here);
    };
    const isAdded = after.golden && !before.golden && !change.golden;
    notify(said + (isAdded ? " Added to the golden set." : ""), {
      undo: action === "correct" && !before.correction ? undefined : undo,
      link: movesOn && !change.skipped ? `${root}traces/${trace}#label` : undefined,
    });
  }, movesOn);
}

document.addEventListener("click", ({ target, detail }) => {
  const action = target.closest("[data-action]")?.dataset.action;
  // The second click of a double click lands on whatever has taken the button's place.
  if (!action || isLocked || detail > 1) return;
  if (action !== "rename") return act(action);
  askName();
  inTurn(() => notify(""));
});

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, isComposing, repeat } = event;
  if (key !== "Enter" || isComposing || repeat || !fields().includes(target)) return;
  if (target.name === "correction" && !(ctrlKey || metaKey)) return;
  event.preventDefault();
  if (!isLocked) act(target.name === "category" ? "golden" : "unfaithful");
});

onDrawn(() => {
  restoreDrafts();
  // So that a reload shows the same answer, and the next one is of the same service.
  if (card()?.dataset.here) history.replaceState(null, "", card().dataset.here);
});
