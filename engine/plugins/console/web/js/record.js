// The jail record of a character or an account, with the means to jail and release.
import { act, sure } from "./act.js";
import { get, poll } from "./api.js";
import { el, fill, form } from "./dom.js";
import { date, span } from "./format.js";

// A term as the command takes it, in minutes or in whole hours.
const typed = (seconds) => (seconds % 3600 ? `${Math.ceil(seconds / 60)}m` : `${seconds / 3600}h`);

export function record(signal, params) {
  const node = el("div.record");

  function sentence(r) {
    const term = el("input", { name: "term", value: typed(r.nextTerm), required: true, pattern: "\\d\\S*", title: "Such as 30m, 2h or 3d", size: 6 });
    const reason = el("input", { name: "reason", maxlength: 200 });
    // The reason is the rest of the line, which takes no quotes.
    return form("form.row", async () => (await act(`jail ${r.character} ${term.value} ${reason.value}`)) && reload(),
      el("label", "Term", term), el("label.grow", "Reason", reason), el("button.danger", "Jail"));
  }

  const describe = (r) => [
    el("div.row", el("p.grow", r.remaining ? `In jail for ${span(r.remaining)} more.` : r.terms ? "Free." : "Never jailed."),
      Boolean(r.remaining && r.character) && sure("Release", "End this term now?", () => reload(), "unjail", r.character)),
    r.character && sentence(r),
    r.terms?.map((t) => el("p", t.reason, el("br"),
      el("span.quiet", `${date(t.began)} · ${span(t.length)} · by ${t.by}`, t.endedBy && ` · ended by ${t.endedBy}`))),
  ];
  const reload = poll(signal, undefined, async (signal) => fill(node, describe(await get("jail", params, signal))));
  return node;
}
