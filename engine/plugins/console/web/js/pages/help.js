import { act } from "../act.js";
import { get } from "../api.js";
import { button, el, fill, form, link } from "../dom.js";
import { clock, date } from "../format.js";
import { list, page } from "../list.js";

const sender = (p) => [p.id ? link("inspect", { q: p.id }, p.name) : p.name, " ", p.playing && el("span.badge", "online")];

const line = (l) => el("p", el("span.quiet", `${clock(l.When)} ${l.Who}${l.How && ` (${l.How})`}: `), l.Text);

function queue(signal) {
  const { search, table } = list(signal, {
    path: "pages", pause: 2000, hint: "Name or text", key: (p) => p.number, empty: "The queue is empty.",
    columns: [
      ["Page", null, (p) => link("help", { number: p.number }, `${p.number}. ${p.category}`)],
      ["From", "long", sender],
      ["Trouble", "long", (p) => p.text],
      ["Sent", "quiet", (p) => date(p.sent)],
      ["Claimed by", "long", (p) => p.claimer],
    ],
  });
  return page("Pages", search, table);
}

function one(signal, number) {
  const node = el("div.sheet.call");
  const text = el("input", { name: "answer", maxlength: 500, required: true });
  const show = () => get("page", { number }, signal).then((p) => fill(node, describe(p)), (error) => fill(node, el("p.empty", error.message)));
  // An answer is the rest of the line, which takes no quotes.
  const write = (command, p) => act(`${command} ${p.number} ${text.value}`);

  const describe = (p) => [
    el("div", el("h2", `${p.category}, from `, sender(p)), el("p.quiet", `${date(p.sent)} · ${p.place}`)),
    el("p", p.text),
    p.accused && el("p", `Accused: ${p.accused}`),
    el("div.row", p.claimer && el("span", `Claimed by ${p.claimer}`),
      button(p.claimer ? "Unclaim" : "Claim", () => act(p.claimer ? "unclaimpage" : "claimpage", [String(p.number)]).then(show))),
    p.answers?.map(line),
    form("form.row", async () => (await write("answerpage", p)) && ((text.value = ""), show()),
      el("label.grow", "Answer", text), el("button.primary", "Send"),
      button("Close page", async () => (await write("closepage", p)) && (location.hash = "help"), "danger")),
    p.speech && [el("h3", "Speech"), el("div.card.stream", p.speech.map(line))],
  ];
  show();
  return page(`Page ${number}`, link("help", {}, "Back to the queue"), el("div.card", node));
}

export default ({ signal, params }) => (params.has("number") ? one(signal, params.get("number")) : queue(signal));
