import { el } from "../dom.js";
import { page } from "../list.js";
import { record } from "../record.js";

export default function jail({ signal, params }) {
  const account = params.get("account") ?? "";
  return page("Jail record", null, el("div.card", el("div.sheet", el("h2", account), record(signal, { account }))));
}
