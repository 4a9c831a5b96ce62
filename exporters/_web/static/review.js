// Every write: labels, corrections, the golden set and deletion.

import { all, complain, redraw } from "./page.js";

const api = `${document.documentElement.dataset.root}api/`;

async function send(form, button) {
  const { method, path } = { ...form.dataset, ...button?.dataset };
  const fields = [...new FormData(form, button)].map(([name, value]) => [
    name,
    name === "faithful" ? value === "true" : value,
  ]);
  const response = await fetch(new URL(api + path, location.origin + location.pathname), {
    method,
    headers: { "Content-Type": "application/json" },
    body: method === "PUT" ? JSON.stringify(Object.fromEntries(fields)) : undefined,
  });
  if (response.ok) return method;
  const json = response.headers.get("Content-Type") === "application/json";
  throw new Error(json ? (await response.json()).detail : await response.text());
}

// One write at a time, so that a second key press cannot label an answer that was never seen.
let writing = false;

async function write(form, button) {
  if (writing || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  writing = true;
  complain("");
  let saved = false;
  try {
    const method = await send(form, button);
    saved = true;
    if (form.dataset.then) return location.assign(form.dataset.then);
    // A correction that is still being typed outlives a write by another form.
    const draft = all("textarea").find((field) => field.form !== form)?.value;
    await redraw();
    if (draft) document.querySelector("textarea").value = draft;
    if (form.dataset.remember) {
      const previous = { href: form.dataset.remember, hidden: method !== "PUT" };
      Object.assign(document.getElementById("previous"), previous);
      scrollTo({ top: 0 });
    }
  } catch (error) {
    complain(saved ? "Saved, but the page could not be reloaded." : `Not saved: ${error.message}`);
  } finally {
    writing = false;
  }
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.path) return;
  event.preventDefault();
  write(event.target, event.submitter);
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, isComposing, repeat }) => {
  if (key !== "Enter" || !(ctrlKey || metaKey) || isComposing || repeat) return;
  if (target.matches("textarea")) target.form.querySelector('[value="false"]').click();
});
