// Charts of the shard's history.
import { get, poll } from "./api.js";
import { colour, el, fill, surface } from "./dom.js";
import { clock } from "./format.js";

export const inks = ["#5cc8ff", "#e3b455", "#6fd9a3", "#ff8467", "#c9a2ff", "#f58fc4", "#97a3b4"];

// follow keeps some plots up with a span of the history.
export function follow(signal, span, plots) {
  let points = [], from = 0;
  for (const plot of plots) plot.show(points);
  poll(signal, 1000, async (signal) => {
    const news = await get("charts", { span, from }, signal);
    points = [...points, ...news.points].slice(-news.kept);
    from = news.next;
    for (const plot of plots) plot.show(points);
  });
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

// ceiling returns a round number, at or above n, whose half is round too.
function ceiling(n) {
  const power = 10 ** Math.floor(Math.log10(n));
  return power * [1, 2, 4, 6, 8, 10].find((step) => step * power >= n * 0.999);
}

// plot returns a chart. Its lines are a function of the points that returns [{name, ink, value: point => number}].
// The top of its scale is least or more. A small one has no axes.
export function plot({ title, format, least, lines, stacked, small }) {
  const canvas = el("canvas", { role: "img", "aria-label": `Chart of ${title.toLowerCase()}` });
  const figure = el("strong", "–");
  const legend = el("ul.row");
  const node = el(small ? "section.card.plot.small" : "section.card.plot", el("div.row", el("h3.grow", title), figure), legend, canvas);
  let points = [], pointer = null;
  canvas.onpointermove = (e) => ((pointer = e.offsetX), draw());
  canvas.onpointerleave = () => ((pointer = null), draw());

  function draw() {
    const { pen, width, height } = surface(canvas);
    pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
    pen.fillStyle = colour("quiet");
    fill(figure, "–");
    fill(legend);
    if (points.length < 2) return pen.fillText("Collecting figures…", 0, height / 2);
    const series = lines(points), heights = [];
    for (const line of series) heights.push(points.map((p, i) => line.value(p) + ((stacked && heights.at(-1)?.[i]) || 0)));
    const top = ceiling(Math.max(least, ...heights.flat()));
    const box = small ? { left: 0, top: 2, bottom: height - 1 } : { left: 58, top: 7, bottom: height - 18 };
    const x = (i) => box.left + ((width - box.left - 1) * i) / (points.length - 1);
    const y = (value) => box.bottom - ((box.bottom - box.top) * value) / top;
    if (!small) axes(pen, box, width, y, top);
    for (let n = series.length - 1; n >= 0; n--) { // so that the first line is on top
      area(pen, series[n].ink, x, y, heights[n], stacked && n ? heights[n - 1] : points.map(() => 0));
    }

    const last = points.length - 1;
    const at = pointer === null ? last : Math.min(Math.max(Math.round(((pointer - box.left) / (width - box.left)) * last), 0), last);
    if (pointer !== null) {
      pen.fillStyle = colour("quiet");
      pen.fillRect(x(at), box.top, 1, box.bottom - box.top);
    }
    const values = series.map((line) => line.value(points[at]));
    fill(figure, !small && el("small.quiet", `${pointer === null ? "now" : clock(points[at].time)} · `), format(sum(values)));
    fill(legend, !small && series.map((line, n) =>
      el("li", dot(line.ink), line.name && `${line.name} `, el("span.quiet", pointer === null ? summary(line) : format(values[n])))));
  }

  // summary tells of a line over the whole span.
  function summary(line) {
    const values = points.map(line.value);
    return `mean ${format(sum(values) / values.length)}, peak ${format(Math.max(...values))}`;
  }

  function axes(pen, box, width, y, top) {
    pen.textAlign = "right";
    for (const value of [0, top / 2, top]) {
      pen.fillStyle = colour("line");
      pen.fillRect(box.left, Math.round(y(value)), width, 1);
      pen.fillStyle = colour("quiet");
      pen.fillText(value ? format(value) : "0", box.left - 8, y(value) + 4);
    }
    pen.fillText(clock(points.at(-1).time), width, box.bottom + 15);
    pen.textAlign = "left";
    pen.fillText(clock(points[0].time), box.left, box.bottom + 15);
  }

  return { node, show: (latest) => ((points = latest), draw()) };
}

function area(pen, ink, x, y, values, floor) {
  pen.beginPath();
  values.forEach((value, i) => pen.lineTo(x(i), y(value)));
  Object.assign(pen, { strokeStyle: ink, fillStyle: `${ink}2e`, lineWidth: 1.5, lineJoin: "round" });
  pen.stroke();
  for (let i = floor.length - 1; i >= 0; i--) pen.lineTo(x(i), y(floor[i]));
  pen.fill();
}

function dot(ink) {
  const node = el("span.dot");
  node.style.color = ink;
  return node;
}
