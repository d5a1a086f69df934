import { give } from "../act.js";
import { events, get } from "../api.js";
import { button, el, fill, link } from "../dom.js";
import { list, page } from "../list.js";

const linkTo = (id) => link("catalog", { id }, id);
const tagsOf = (r) => el("span", r.owned && [el("span.badge", "yours"), " "], r.tags?.join(", "));

function describe(r) {
  const cell = (heading, kind, text) => el(`td.${kind}`, { "data-heading": heading }, text);
  return [
    el("div", el("h2", r.name || r.id), el("p.quiet", `${r.section} ${r.id}`, r.extends?.map((id) => [" · extends ", linkTo(id)]))),
    el("div.card.list", el("table", el("thead", el("tr", el("th", "Key"), el("th", "Value"), el("th", "From"))),
      el("tbody", r.keys.map((k) => el("tr", cell("Key", "long.mono", k.name), cell("Value", "long.mono", k.value), cell("From", "long.quiet", k.from)))))),
  ];
}

function record(signal, id) {
  const node = el("div.matches");
  get("record", { id }, signal).then(
    (found) => fill(node, found.map(describe)),
    (error) => signal.aborted || fill(node, el("p.empty", error.message)));
  const back = link("catalog", {}, "All records");
  back.className = "button";
  return page("Catalogue", back, node);
}

export default function catalog({ signal, params, session }) {
  if (params.has("id")) return record(signal, params.get("id"));

  const { search, table, reload } = list(signal, {
    path: "records", hint: "ID, name or tag", key: (r) => `${r.section} ${r.id}`, empty: "There are no records.",
    columns: [
      ["ID", "long.mono", (r) => linkTo(r.id)],
      ["Section", "quiet", (r) => r.section],
      ["Name", "long", (r) => r.name],
      ["Tags", "long.quiet", tagsOf],
    ],
  });

  // A reload answers later, and can have more lines than fit in the corner.
  const report = el("div.card.stream.report", { hidden: true, role: "log" });
  function tell(replies) {
    report.append(...replies.map(({ text, failed }) => el(failed ? "p.bad" : "p", text)));
    report.hidden = !report.hasChildNodes();
    reload();
  }
  async function apply() {
    fill(report);
    tell((await give("reload")).replies);
  }
  events.addEventListener("replies", (e) => (e.preventDefault(), tell(e.detail)), { signal });
  return page("Catalogue", [search, session.pages.includes("accounts") && button("Reload", apply)], report, table);
}
