// What every write shares: the request and the notice of what was done. And deletion.

import { complain, redraw } from "./page.js";

const here = location.origin + location.pathname;
export const root = new URL(document.documentElement.dataset.root, here);
const PATIENCE_MS = 60_000;

export async function request(method, path, body) {
  const response = await fetch(new URL(`api/${path}`, root), {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(new Error("groundwatch does not answer")));
  const reply = await response.json().catch(() => null);
  if (!response.ok) throw new Error(reply?.detail ?? `status ${response.status}`);
  return reply;
}

// Says what was done, until the next thing is. `undo` and `link` are optional.
export function notify(message, { undo, link } = {}) {
  const notice = document.getElementById("notice");
  const [text, anchor, button, close] = notice.children;
  notice.hidden = !message;
  text.textContent = message;
  Object.assign(anchor, { href: link ?? "", hidden: !link });
  Object.assign(button, { onclick: undo, hidden: !undo });
  close.onclick = () => notify("");
}

const counted = (count, what) => `${count} ${what}${count === 1 ? "" : "s"}`;

function outcome(form, reply) {
  if (!("session" in form.dataset)) return form.dataset.done;
  const { deleted, unattributed_comments: comments } = reply;
  return [
    deleted ? `Deleted ${counted(deleted, "trace")} of the session.` : "Nothing of it was held.",
    "Any that are on their way will be dropped.",
    comments && `Feedback still has ${counted(comments, "comment")} whose session is not known.`,
  ].filter(Boolean).join(" ");
}

async function remove(form) {
  const { path, then, confirm: question } = form.dataset;
  const { type, value = "" } = form.elements.session ?? {};
  // A space that came along with a pasted id would make it seem that nothing is held.
  const session = type === "hidden" ? value : value.trim();
  if (!confirm(question.replace("{}", () => session))) return;
  complain("");
  try {
    const said = outcome(form, await request("DELETE", path + encodeURIComponent(session)));
    if (then) {
      document.dispatchEvent(new Event("deleted"));
      sessionStorage.notice = said;
      return location.assign(then);
    }
    notify(said);
  } catch (error) {
    return complain(`Not deleted: ${error.message}`);
  }
  await redraw().catch(() => complain("Deleted, but the page could not be reloaded."));
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.confirm) return;
  event.preventDefault();
  remove(event.target);
});

notify(sessionStorage.notice ?? "");
sessionStorage.removeItem("notice");
