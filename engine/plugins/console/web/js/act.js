// Giving commands, and the questions and notes that go with them.
import { request } from "./api.js";
import { button, el, form } from "./dom.js";

// toast shows a reply. That of an error stays until it is closed.
export function toast({ text, failed }) {
  const toasts = document.getElementById("toasts");
  const note = failed
    ? el("p.card.failed", { role: "alert" }, el("span.grow", el("strong", "Error: "), text), button("Close", () => note.remove()))
    : el("p.card", text);
  toasts.append(note);
  if (toasts.childElementCount > 4) (toasts.querySelector(":scope > :not(.failed, :last-child)") ?? toasts.firstElementChild).remove();
  if (!failed) setTimeout(() => note.remove(), 6000);
}

// give puts any question of the command's to the user. It never fails: an error is its reply.
// The shard quotes the args, so a name stays one argument.
export async function give(line, args = []) {
  const outcome = await request("POST", "command", { body: { line, args } })
    .catch((error) => ({ ok: false, replies: [{ text: error.message, failed: true }] }));
  const agreed = outcome.question && (await ask("Are you sure?", "Go on", el("p", outcome.question)));
  return agreed ? give(line, [...args, "confirm"]) : outcome;
}

// act gives a command, shows its replies, and returns whether it worked.
export async function act(command, args) {
  const { ok, replies } = await give(command, args);
  replies.forEach(toast);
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
// A command that asks for itself needs no question here.
export const sure = (label, question, done, command, ...args) =>
  button(label, async () => (!question || (await ask(question, label))) && (await act(command, args)) && done(), "danger");

export const kickButton = (player, done) => sure("Kick", `Disconnect ${player.name}?`, done, "kick", player.id);
