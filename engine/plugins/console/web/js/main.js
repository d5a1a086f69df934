// Signs in, and shows the page that the address names.
import { toast } from "./act.js";
import { events, get, poll, request } from "./api.js";
import { el, fill } from "./dom.js";
import { count, span } from "./format.js";
import accounts from "./pages/accounts.js";
import backups from "./pages/backups.js";
import catalog from "./pages/catalog.js";
import charts from "./pages/charts.js";
import commands from "./pages/commands.js";
import firewall from "./pages/firewall.js";
import help from "./pages/help.js";
import inspect from "./pages/inspect.js";
import jail from "./pages/jail.js";
import log from "./pages/log.js";
import map from "./pages/map.js";
import players from "./pages/players.js";

const pages = { accounts, backups, catalog, charts, commands, firewall, help, inspect, jail, log, map, players };
const $ = (id) => document.getElementById(id);
const main = document.querySelector("main");
const tabs = document.querySelectorAll("nav a");

let session = {};
let signedIn, onPage; // each is aborted when that ends

// enter shows the console to someone who has signed in, and otherwise the form.
function enter(greeting) {
  session = greeting;
  signedIn?.abort();
  signedIn = new AbortController();
  document.title = `${session.shard} · console`;
  for (const node of document.querySelectorAll(".shard")) node.textContent = session.shard;
  for (const node of document.querySelectorAll("dialog, #toasts p, #figures *, main > *")) node.remove();
  $("frame").hidden = !session.account;
  $("sign-in").hidden = Boolean(session.account);
  if (!session.account) return $("sign-in").elements.account.focus();
  $("account").textContent = session.account;
  $("rank").textContent = session.rank;
  for (const tab of tabs) tab.hidden = !session.pages.includes(tab.hash.slice(1));
  takePulse(signedIn.signal);
  route();
}

function route() {
  if (!session.account) return;
  const [wanted, query] = location.hash.slice(1).split("?");
  const name = session.pages.includes(wanted) ? wanted : "map";
  onPage?.abort();
  onPage = new AbortController();
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  fill(main, pages[name]({ session, params: new URLSearchParams(query), signal: AbortSignal.any([signedIn.signal, onPage.signal]) }));
  main.scrollTop = 0;
  (main.querySelector("[autofocus]") ?? main).focus();
}

function takePulse(signal) {
  let from = session.replies ?? 0;
  poll(signal, 1000, async (signal) => {
    const { figures: f, pages: queued, replies, next } = await get("pulse", { from }, signal);
    from = next;
    $("queued").textContent = queued;
    $("queued").hidden = !queued;
    if (replies.length && events.dispatchEvent(new CustomEvent("replies", { detail: replies, cancelable: true }))) {
      replies.forEach(toast);
    }
    const alarm = f?.saveError ? `The world is not being saved: ${f.saveError}` : "";
    if ($("unsaved").textContent !== alarm) $("unsaved").textContent = alarm;
    $("unsaved").hidden = !alarm;
    if (!f) return;
    const figures = { Uptime: span(f.uptime), Items: count(f.items), Mobiles: count(f.mobiles), Accounts: count(f.accounts), Stalls: f.stalls, Panics: f.panics };
    fill($("figures"), Object.entries(figures).map(([name, value]) => value !== 0 && [el("dt", name), el("dd", value)]));
  });
}

function refuse(text) {
  $("refusal").textContent = text;
}

$("sign-in").addEventListener("submit", async (e) => {
  e.preventDefault();
  const { account, password } = e.target.elements;
  const body = { account: account.value.trim(), password: password.value };
  password.value = "";
  refuse("");
  await request("POST", "session", { body }).then(enter, (error) => refuse(error.message));
});
$("sign-out").addEventListener("click", () => {
  signedIn.abort();
  request("DELETE", "session").then(enter, (error) => (enter(session), toast({ text: error.message, failed: true })));
});
events.addEventListener("signedout", () => (enter({ shard: session.shard }), refuse("Your session has ended.")));
addEventListener("hashchange", route);
request("GET", "session").then(enter, (error) => (enter({ shard: "Shard" }), refuse(error.message)));
