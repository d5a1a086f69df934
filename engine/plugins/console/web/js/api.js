// Requests to the shard. The events are "signedout", and "replies" for what commands say later.
export const events = new EventTarget();

export async function request(method, path, { body, signal } = {}) {
  const response = await fetch(`api/${path}`, {
    method, signal, body: body && JSON.stringify(body), headers: body && { "Content-Type": "application/json" },
  });
  if (response.ok) return response.json();
  if (response.status === 401 && path !== "session") events.dispatchEvent(new Event("signedout"));
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `The server answered ${response.status}.`);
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
// It returns a function that drops the call in progress and makes a new one.
export function poll(signal, pause, load) {
  let timer, latest;
  async function run() {
    clearTimeout(timer);
    latest?.abort();
    const own = (latest = new AbortController());
    const either = AbortSignal.any([signal, own.signal]);
    try {
      if (!either.aborted) await load(either);
      setTrouble(run);
    } catch (error) {
      if (!either.aborted) setTrouble(run, error instanceof TypeError ? "The shard cannot be reached." : error.message);
    }
    if (!either.aborted && pause) timer = setTimeout(again, pause);
  }
  function again() {
    if (document.hidden && !signal.aborted) timer = setTimeout(again, pause);
    else run();
  }
  signal.addEventListener("abort", () => setTrouble(run));
  run();
  return run;
}
