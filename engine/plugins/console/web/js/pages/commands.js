import { give } from "../act.js";
import { events } from "../api.js";
import { el, form, stream } from "../dom.js";
import { page } from "../list.js";

export default function commands({ signal }) {
  const lines = stream("Replies", 2000);
  const past = [];
  let recalled = 0;
  const show = (replies, ok = true) => lines.add(replies.map((text) => el(ok ? "p" : "p.bad", text)));

  function recall(e) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[e.key];
    if (!step) return;
    e.preventDefault();
    recalled = Math.min(Math.max(recalled + step, 0), past.length);
    input.value = past[recalled] ?? "";
  }
  const input = el("input.grow.mono", {
    name: "line", "aria-label": "Command", placeholder: "help", autocomplete: "off", autocapitalize: "none", spellcheck: "false",
    maxlength: 4096, required: true, autofocus: true, onkeydown: recall,
  });

  async function run() {
    const line = input.value;
    input.value = "";
    recalled = past.push(line);
    lines.node.scrollTop = lines.node.scrollHeight;
    lines.add([el("p.typed", `> ${line}`)]);
    const { ok, replies } = await give(line);
    show(replies, ok);
  }

  lines.add([el("p.quiet", "Commands run with your rank, and are logged. Type help for a list. To name a target, write: on <name or ID> <command>")]);
  events.addEventListener("replies", (e) => (e.preventDefault(), show(e.detail)), { signal });
  const node = page("Commands", null, lines.node, form("form.row", run, input, el("button.primary", "Run")));
  node.classList.add("tall");
  return node;
}
