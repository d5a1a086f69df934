// Draws players, creatures and spawners, and glides them from one report to the next.
import { colour } from "../dom.js";

export const sorts = ["player", "creature", "spawner"]; // from the top down
export const pause = 500; // between reports, in milliseconds

const outline = "#0b0e13";
const still = matchMedia("(prefers-reduced-motion: reduce)");

export class Marks {
  all = [];
  shown = new Set(sorts);
  selected = null; // an ID
  since = 0;
  moving = false;

  take(scene) {
    const before = new Map(this.all.map((m) => [m.id, this.position(m)]));
    this.all = sorts.flatMap((sort) => scene[`${sort}s`].marks.map((m) => {
      const was = before.get(m.id);
      const walked = was && !still.matches && Math.hypot(was[0] - m.x, was[1] - m.y) < 20;
      return { ...m, sort, from: walked ? was : [m.x, m.y] };
    }));
    this.since = performance.now();
    this.moving = this.all.some((m) => m.from[0] !== m.x || m.from[1] !== m.y);
  }

  progress = () => Math.min((performance.now() - this.since) / pause, 1);
  visible = () => this.all.filter((m) => this.shown.has(m.sort));

  position(m, t = this.progress()) {
    return t === 1 ? [m.x, m.y] : [m.from[0] + (m.x - m.from[0]) * t, m.from[1] + (m.y - m.from[1]) * t];
  }

  placed(camera) {
    const t = this.progress();
    return this.visible().map((m) => [m, ...camera.toScreen(...this.position(m, t).map((n) => n + 0.5))]);
  }

  // at returns the mark nearest to a point of the screen, if one is near.
  at(camera, px, py) {
    let nearest = null, least = 16;
    for (const [m, x, y] of this.placed(camera)) {
      const distance = Math.hypot(x - px, y - py);
      if (distance < least) [nearest, least] = [m, distance];
    }
    return nearest;
  }

  // draw returns whether the marks are still gliding.
  draw(pen, camera) {
    const gliding = this.moving && this.progress() < 1;
    const placed = this.placed(camera), size = camera.scale < 1 ? 3 : 4;
    const inks = Object.fromEntries(sorts.map((sort) => [sort, colour(sort)]));
    const chosen = placed.filter(([m]) => m.id === this.selected);
    const named = placed.filter(([m]) => camera.scale >= (m.sort === "player" ? 1 : 12));
    Object.assign(pen, { strokeStyle: outline, lineWidth: 2.5, lineJoin: "round" });
    for (const [m, x, y] of placed.toReversed()) {
      pen.beginPath();
      if (m.sort === "spawner") for (const [dx, dy] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) pen.lineTo(x + dx * (size + 2), y + dy * (size + 2));
      else pen.arc(x, y, m.sort === "player" ? size + 0.5 : size - 0.7, 0, 2 * Math.PI);
      pen.closePath();
      pen.fillStyle = inks[m.sort];
      pen.stroke();
      pen.fill();
    }
    label(pen, [...chosen, ...named.slice(0, 200)]);
    for (const [, x, y] of chosen) {
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 2 });
      pen.beginPath();
      pen.arc(x, y, 9, 0, 2 * Math.PI);
      pen.stroke();
    }
    return gliding;
  }
}

// label writes the names that have room, the earlier first.
function label(pen, placed) {
  const taken = placed.map(([, x, y]) => ({ x, y: y + 13, half: 4 })); // no name covers a named mark
  Object.assign(pen, { font: `600 11px ${getComputedStyle(pen.canvas).fontFamily}`, textAlign: "center", lineWidth: 3, fillStyle: "#fff" });
  for (const [m, x, y] of placed) {
    const half = pen.measureText(m.name).width / 2 + 2;
    if (taken.some((t) => Math.abs(t.x - x) < t.half + half && Math.abs(t.y - y) < 12)) continue;
    taken.push({ x, y, half });
    pen.strokeText(m.name, x, y - 13);
    pen.fillText(m.name, x, y - 13);
  }
}
