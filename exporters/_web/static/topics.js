// Adds a topic's sample to the golden set.

import { complain, redraw } from "./page.js";
import { notify, request, root } from "./writes.js";

async function change(write, said, more) {
  complain("");
  try {
    const reply = await write();
    notify(said(reply), more?.(reply));
  } catch (error) {
    return complain(`Not saved: ${error.message}`);
  }
  await redraw().catch(() => complain("Saved, but the page could not be reloaded."));
}

function takeOut(ids) {
  const write = () => Promise.all(ids.map((id) => request("DELETE", `traces/${id}/golden`)));
  change(write, () => "Taken out of the golden set.");
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset?.sample) return;
  change(
    () => request("PUT", `topics/${target.dataset.sample}/golden`),
    ({ ids }) => `Added ${ids.length} to the golden set.`,
    ({ ids }) => ({ link: new URL("golden", root), undo: () => takeOut(ids) }),
  );
});
