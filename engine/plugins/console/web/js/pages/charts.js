import { el, select } from "../dom.js";
import { count, percent, rate, seconds } from "../format.js";
import { page } from "../list.js";
import { follow, inks, plot } from "../plot.js";

const one = (field, ink) => () => [{ ink: inks[ink], value: (p) => p[field] }];

// byPlugin gives a line to each of the busiest plugins, and one to the rest.
function byPlugin(points) {
  const totals = new Map();
  for (const p of points) for (const [name, share] of Object.entries(p.plugins)) totals.set(name, (totals.get(name) ?? 0) + share);
  const names = [...totals.keys()].sort((a, b) => totals.get(b) - totals.get(a));
  const groups = names.slice(0, 5).map((name) => [name, [name]]);
  if (names.length > 5) groups.push(["others", names.slice(5)]);
  const share = (p, name) => (Object.hasOwn(p.plugins, name) ? p.plugins[name] : 0);
  return groups.map(([name, members], i) => ({ name, ink: inks[i], value: (p) => members.reduce((sum, m) => sum + share(p, m), 0) }));
}

export const kinds = {
  players: { title: "Players", format: count, least: 4, lines: one("players", 0) },
  load: { title: "Loop load", format: percent, least: 0.01, lines: one("load", 1) },
  pass: { title: "Mean loop pass", format: seconds, least: 1e-4, lines: one("pass", 3) },
  plugins: { title: "Time by plugin", format: percent, least: 0.001, lines: byPlugin, stacked: true },
  traffic: {
    title: "Traffic", format: rate, least: 1000,
    lines: () => [{ name: "out", ink: inks[2], value: (p) => p.out }, { name: "in", ink: inks[0], value: (p) => p.in }],
  },
  lag: { title: "Commit lag", format: seconds, least: 1, lines: one("lag", 4) },
};

const spans = { "5 minutes": "5m", "1 hour": "1h", "24 hours": "24h" };

export default function charts({ signal }) {
  const plots = Object.values(kinds).map(plot);
  const span = select("Span", Object.keys(spans), start);
  let latest;
  function start() {
    latest?.abort();
    latest = new AbortController();
    follow(AbortSignal.any([signal, latest.signal]), spans[span.value], plots);
  }
  start();
  return page("Charts", span, el("div.plots", plots.map((p) => p.node)));
}
