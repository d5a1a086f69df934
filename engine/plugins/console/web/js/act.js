// Giving commands, and the questions and notes that go with them.
import { request } from "./api.js";
import { button, el, form } from "./dom.js";

export function toast(text, ok = true) {
  const toasts = document.getElementById("toasts");
  const note = el(ok ? "p.card" : "p.card.bad", text);
  toasts.append(note);
  if (toasts.childElementCount > 4) toasts.firstElementChild.remove();
  setTimeout(() => note.remove(), 6000);
}

// give never fails: an error is its reply. The shard quotes the args, so a name stays one argument.
export const give = (line, args, rest) =>
  request("POST", "command", { body: { line, args, rest } }).catch((error) => ({ ok: false, replies: [error.message] }));

// act gives a command, shows its replies, and returns whether it worked.
export async function act(command, args, rest) {
  const { ok, replies } = await give(command, args, rest);
  for (const reply of replies) toast(reply, ok);
  return ok;
}

// ask returns whether the user agreed. The field, if there is one, holds their answer.
export function ask(title, agree, field) {
  return new Promise((resolve) => {
    const dialog = el("dialog", { "aria-label": title, onclose: () => (dialog.remove(), resolve(dialog.returnValue === "yes")) },
      form("form", () => dialog.close("yes"), el("h2", title), field,
        el("div.row", button("Cancel", () => dialog.close()), el("button.primary", agree))));
    document.body.append(dialog);
    dialog.showModal();
  });
}

// sure returns a button that asks before it gives a command, and then calls done if that worked.
export const sure = (label, question, done, command, ...args) =>
  button(label, async () => (await ask(question, label)) && (await act(command, args)) && done(), "danger");

export const kickButton = (player, done) => sure("Kick", `Disconnect ${player.name}?`, done, "kick", player.id);
