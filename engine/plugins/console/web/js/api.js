// Requests to the shard. The events are "signedout", and "replies" for what commands say later.
export const events = new EventTarget();

// The shard gives up on a request after 15 seconds, so one that takes longer is lost.
const patience = 20000;

// request fails with an error for people to read. Its status is the answer's, or 0 if none came.
export async function request(method, path, { body, signal } = {}) {
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      method, body: body && JSON.stringify(body), headers: body && { "Content-Type": "application/json" },
      signal: AbortSignal.any([AbortSignal.timeout(patience), signal].filter(Boolean)),
    });
    answer = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw Object.assign(new Error("The shard cannot be reached."), { status: 0 });
  }
  if (response.ok) return answer;
  if (response.status === 401 && path !== "session") events.dispatchEvent(new Event("signedout"));
  throw Object.assign(new Error(answer.error ?? `The server answered ${response.status}.`), { status: response.status });
}

export const get = (path, params, signal) => request("GET", `${path}?${new URLSearchParams(params)}`, { signal });

const troubles = new Map();

function setTrouble(source, text) {
  if (text) troubles.set(source, text);
  else troubles.delete(source);
  const banner = document.getElementById("trouble");
  const [first = ""] = troubles.values();
  if (banner.textContent !== first) banner.textContent = first;
  banner.hidden = !first;
}

// poll calls load now, and again after each pause while the tab is shown, until the signal ends.
// With no pause it calls again only while the shard is out of reach.
// It returns a function that drops the call in progress and makes a new one.
export function poll(signal, pause, load) {
  let timer, latest;
  async function run() {
    clearTimeout(timer);
    latest?.abort();
    const own = (latest = new AbortController());
    const either = AbortSignal.any([signal, own.signal]);
    let wait = pause;
    try {
      if (!either.aborted) await load(either);
      if (!either.aborted) setTrouble(run);
    } catch (error) {
      if (!either.aborted) setTrouble(run, error.message);
      if (error.status === 0 || error.status >= 500) wait ??= 1000;
    }
    if (!either.aborted && wait) timer = setTimeout(again, wait);
  }
  function again() {
    if (document.hidden && !signal.aborted) timer = setTimeout(again, 500);
    else run();
  }
  signal.addEventListener("abort", () => setTrouble(run));
  run();
  return run;
}
