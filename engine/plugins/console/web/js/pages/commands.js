import { give } from "../act.js";
import { events } from "../api.js";
import { el, form, stream } from "../dom.js";
import { page } from "../list.js";

const dots = "••••••";

export default function commands({ signal, session }) {
  const lines = stream("Replies", 2000);
  const past = [];
  let recalled = 0;
  const show = (replies) => lines.add(replies.map(({ text, failed }) => el(failed ? "p.bad" : "p", text)));

  // secretAt returns where a line's secret begins: after the first name of a command that takes one. It is 0 for none.
  function secretAt(line) {
    const name = [...line.matchAll(/(\w+)\s/g)].find(([, word]) => session.secrets?.some((s) => s.toLowerCase() === word.toLowerCase()));
    return name ? name.index + name[0].length : 0;
  }

  function recall(e) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[e.key];
    if (!step) return;
    e.preventDefault();
    recalled = Math.min(Math.max(recalled + step, 0), past.length);
    type(past[recalled] ?? "");
  }
  function type(line) {
    input.value = line;
    mask();
  }
  const mask = () => input.classList.toggle("masked", secretAt(input.value) > 0);
  const input = el("input.grow.mono", {
    name: "line", "aria-label": "Command", placeholder: "help", autocomplete: "off", autocapitalize: "none", spellcheck: "false",
    required: true, autofocus: true, onkeydown: recall, oninput: mask,
  });

  async function run() {
    const line = input.value, secret = secretAt(line);
    const open = secret ? line.slice(0, secret) : line;
    type("");
    recalled = past.push(open);
    lines.node.scrollTop = lines.node.scrollHeight;
    lines.add([el("p.typed", `> ${open}${secret ? dots : ""}`)]);
    const { replies, question } = await give(line);
    // An error quotes the argument that is at fault.
    show(secret ? replies.map((r) => ({ ...r, text: r.text.replace(/".*"/, dots) })) : replies);
    if (question) show([{ text: "Cancelled." }]);
  }

  lines.add([el("p.quiet", "Commands run with your rank, and are logged. Type help for a list. To name a target, write: on <name or ID> <command>")]);
  events.addEventListener("replies", (e) => (e.preventDefault(), show(e.detail)), { signal });
  const node = page("Commands", null, lines.node, form("form.row", run, input, el("button.primary", "Run")));
  node.classList.add("tall");
  return node;
}
