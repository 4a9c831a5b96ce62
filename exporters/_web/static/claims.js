// Choosing a claim: its evidence moves to its side, and is marked in its passage.

import { all, onDrawn } from "./page.js";

const piecesOf = (evidence) => all(`.answer [data-claim="${evidence.id}"]`);

function putBeside(evidence) {
  const last = piecesOf(evidence).at(-1);
  const row = last?.closest("tr");
  if (row) {
    const cell = row.parentElement.insertRow(row.sectionRowIndex + 1).insertCell();
    Object.assign(cell, { colSpan: row.cells.length, className: "beside" }).append(evidence);
    const scroller = row.closest(".scroller");
    const [inner, outer] = [last, scroller].map((each) => each.getBoundingClientRect());
    scroller.scrollLeft += Math.max(inner.right + 12 - outer.right, 0);
  } else {
    last?.after(evidence);
  }
}

function putAway(evidence) {
  const row = evidence.closest("tr");
  evidence.closest(".verdict").querySelector(".shelf").append(evidence);
  evidence.hidden = true;
  row?.remove();
}

// Only the boxes around the passage scroll: the reader keeps their place in the answer.
function reveal(element) {
  const boxes = [element?.closest(".text"), element?.closest(".passages")];
  for (const box of boxes.filter(Boolean)) {
    const [inner, outer] = [element, box].map((each) => each.getBoundingClientRect());
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      box.scrollTop += inner.top - outer.top - 80;
    }
  }
}

function choose(key) {
  const evidence = document.getElementById(key);
  if (!evidence?.matches(".evidence")) return null;
  const keys = [key, ...evidence.dataset.beside.split(" ").filter(Boolean)];
  const shown = keys.map((each) => document.getElementById(each));
  all(".evidence:not([hidden])").forEach(putAway);
  for (const each of shown) {
    each.hidden = false;
    putBeside(each);
  }
  for (const claim of all(".claim")) claim.ariaCurrent = keys.includes(claim.dataset.claim) || null;
  const passages = shown.map((each) => `passage-${each.dataset.passage}`);
  for (const each of all(".passage")) each.classList.toggle("chosen", passages.includes(each.id));
  for (const mark of all("mark[data-claims]")) {
    mark.classList.toggle("chosen", mark.dataset.claims.split(" ").some((k) => keys.includes(k)));
  }
  const passage = document.getElementById(passages[0]);
  reveal(passage?.querySelector("mark.chosen") ?? passage);
  return evidence;
}

function goTo(key) {
  const evidence = choose(key);
  if (!evidence) return;
  const handle = document.querySelector(`[data-claim="${key}"] .handle`);
  evidence.scrollIntoView({ block: "nearest" });
  handle.scrollIntoView({ block: "nearest", inline: "nearest" });
  handle.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const claim = event.target.closest(".claim");
  const key = link ? link.getAttribute("href").match(/^#(claim-.*)/)?.[1] : claim?.dataset.claim;
  // Whoever selects a claim's words wants to copy them.
  if (!key || !(link || getSelection().isCollapsed)) return;
  event.preventDefault();
  history.replaceState(null, "", `#${key}`);
  if (!claim) return goTo(key);
  // The evidence that closes may have stood above, and the claim must stay under the pointer.
  const before = claim.getBoundingClientRect().top;
  const evidence = choose(key);
  scrollBy(0, claim.getBoundingClientRect().top - before);
  evidence.scrollIntoView({ block: "nearest" });
});

onDrawn(() => {
  choose(location.hash.slice(1)) ?? choose(document.querySelector(".evidence:not([hidden])")?.id);
});
addEventListener("hashchange", () => goTo(location.hash.slice(1)));
goTo(location.hash.slice(1));
