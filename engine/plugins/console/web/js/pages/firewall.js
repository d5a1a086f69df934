import { act, sure } from "../act.js";
import { el, form, select } from "../dom.js";
import { date } from "../format.js";
import { list, page } from "../list.js";

const durations = { "1 hour": "1h", "1 day": "24h", "1 week": "168h", "30 days": "720h", "For good": "0s" };

export default function firewall({ signal }) {
  const { search, table, reload } = list(signal, {
    path: "firewall", pause: 5000, hint: "Range or reason", key: (r) => r.range, empty: "No address is blocked.",
    columns: [
      ["Range", "long.mono", (r) => r.range],
      ["Reason", "long", (r) => r.reason],
      ["By", "long.quiet", (r) => r.by],
      ["Expires", "quiet", (r) => date(r.expires)],
      ["", "tools", (r) => el("div.row", sure("Unblock", `Unblock ${r.range}?`, () => reload(), "unblock", r.range))],
    ],
  });
  const range = el("input", { name: "range", placeholder: "203.0.113.0/24", required: true, size: 26 });
  const duration = select("Duration", Object.keys(durations));
  const reason = el("input", { name: "reason" });
  async function block(fields) {
    if (await act("block", [range.value.trim(), durations[duration.value], reason.value.trim()])) fields.reset();
    reload();
  }
  return page("Firewall", search,
    form("form.card.row", block,
      el("label", "Address, block or range", range), el("label", "Duration", duration), el("label.grow", "Reason", reason), el("button.primary", "Block")),
    table);
}
