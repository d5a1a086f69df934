import { get, poll } from "../api.js";
import { el, searchBox, select, stream } from "../dom.js";
import { clock, date } from "../format.js";
import { page } from "../list.js";

const line = (l) => el("p.line",
  el("time.quiet", { title: date(l.time) }, clock(l.time)),
  el("span", { class: l.level }, l.level),
  el("span", l.message, " ", el("span.quiet", l.details)));

export default function log({ signal }) {
  let from = 0;
  const restart = () => ((from = 0), reload());
  const search = searchBox("Filter", restart);
  const level = select("Least level", ["debug", "info", "warn", "error"], restart);
  const lines = stream("The log", 2000);
  const reload = poll(signal, 1000, async (signal) => {
    const news = await get("log", { from, q: search.value, level: level.value }, signal);
    if (from === 0) lines.node.replaceChildren();
    lines.add(news.lines.map(line));
    from = news.next;
  });
  const node = page("Log", [level, search], lines.node);
  node.classList.add("tall");
  return node;
}
