import { reasonOf } from "../api";
import { changed } from "../changes";
import { explain } from "../i18n";

let text = "";
let timer: ReturnType<typeof setTimeout>;

/** A few words that go away by themselves. */
export function toast(message: string): void {
  text = message;
  clearTimeout(timer);
  if (message) timer = setTimeout(() => toast(""), 4000 + 40 * message.length);
  changed();
}

/** Says why a request failed. */
export function complain(error: unknown): void {
  toast(explain(reasonOf(error)));
}

/** An open dialog covers the page, so it shows the toast too. */
export function Toast() {
  return <div role="alert">{text && <p class="toast">{text}</p>}</div>;
}
