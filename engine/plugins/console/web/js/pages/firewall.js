import { act } from "../act.js";
import { button, el, form, select } from "../dom.js";
import { date } from "../format.js";
import { list, page } from "../list.js";

const durations = { "1 hour": "1h", "1 day": "24h", "1 week": "168h", "30 days": "720h", "For good": "0s" };

export default function firewall({ signal }) {
  const { search, table, reload } = list(signal, {
    path: "firewall", pause: 5000, hint: "Range or reason", key: (r) => r.range, empty: "No address is blocked.",
    columns: [
      ["Range", "mono", (r) => r.range],
      ["Reason", "long", (r) => r.reason],
      ["By", "wide.quiet", (r) => r.by],
      ["Expires", "wide.quiet", (r) => date(r.expires)],
      ["", null, (r) => el("div.row", button("Unblock", () => act("unblock", [r.range]).then(reload)))],
    ],
  });
  const range = el("input", { name: "range", placeholder: "203.0.113.0/24", required: true, size: 26 });
  const duration = select("Duration", Object.keys(durations));
  const reason = el("input", { name: "reason", maxlength: 200 });
  async function block(fields) {
    if (await act("block", [range.value.trim(), durations[duration.value]], reason.value)) fields.reset();
    reload();
  }
  return page("Firewall", search,
    form("form.card.row", block,
      el("label", "Address, block or range", range), el("label", "Duration", duration), el("label.grow", "Reason", reason), el("button.primary", "Block")),
    table);
}
