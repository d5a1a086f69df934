// Numbers and times as people read them.
const short = (n) => Number(n.toPrecision(3)).toLocaleString("en");

function scaled(n, step, units) {
  let unit = 0;
  for (; n >= step && unit < units.length - 1; unit++) n /= step;
  return `${short(n)} ${units[unit]}`;
}

export const count = (n) => n.toLocaleString("en", { maximumFractionDigits: 1 });
export const percent = (share) => `${short(Math.round(share * 1e4) / 100)}%`;
export const bytes = (n) => scaled(Math.round(n), 1000, ["B", "kB", "MB", "GB", "TB"]);
export const rate = (n) => `${bytes(n)}/s`;
export const seconds = (s) => scaled(s * 1e6, 1000, ["µs", "ms", "s"]);

export function span(s) {
  const [days, hours, minutes] = [s / 86400, (s / 3600) % 24, (s / 60) % 60].map(Math.floor);
  if (days) return `${days} d ${hours} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return minutes ? `${minutes} min` : `${Math.floor(s)} s`;
}

const two = (n) => String(n).padStart(2, "0");

export function clock(time) {
  const t = new Date(time);
  return [t.getHours(), t.getMinutes(), t.getSeconds()].map(two).join(":");
}

export function date(time) {
  if (!time) return "never";
  const t = new Date(time);
  return `${t.getFullYear()}-${two(t.getMonth() + 1)}-${two(t.getDate())} ${clock(t).slice(0, 5)}`;
}
