import { act, sure } from "../act.js";
import { events } from "../api.js";
import { button, el } from "../dom.js";
import { bytes, date, span } from "../format.js";
import { list, page } from "../list.js";

const advice = "To restore one, stop the shard and run its subcommand “save restore”.";

export default function backups({ signal }) {
  const schedule = el("p.quiet");
  const { table, reload } = list(signal, {
    path: "backups", pause: 15000, key: (b) => b.path, empty: "There are no restore points or archives yet.",
    loaded({ every, problem }) {
      schedule.className = problem ? "bad" : "quiet";
      schedule.textContent = problem ? `The backups cannot be listed: ${problem}.`
        : `${every ? `A restore point is made every ${span(every)}.` : "Restore points are off."} ${advice}`;
    },
    columns: [
      ["Time", null, (b) => date(b.time)],
      ["Kind", null, (b) => el("span.badge", b.kind)],
      ["Size", null, (b) => bytes(b.size)],
      ["Path", "long.mono.quiet", (b) => b.path],
    ],
  });
  events.addEventListener("replies", reload, { signal });
  return page("Backups", [
    button("Save now", () => act("save")),
    button("Archive now", () => act("archivenow")),
    sure("Prune", "Remove the backups that the settings do not keep?", reload, "prunearchives"),
  ], schedule, table);
}
