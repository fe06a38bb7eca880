// An editor for a rules text. The library finds its faults, and they are marked as one types.
import { Rules, type Fault } from "sto";
import { byId, element, enable } from "../page/dom.js";
import { recall, remember } from "../page/storage.js";
import { faultWords } from "../words/faults.js";
import { words } from "../words/index.js";

const dialog = byId("house", HTMLDialogElement);
const editor = byId("house-text", HTMLTextAreaElement);
/** A copy of the text lies behind the editor, since a textarea cannot hold marks. */
const marks = byId("house-marks");

const severity = ({ status }: Fault): string => (status === null ? "warning" : "error");

function drawMarks(text: string, faults: readonly Fault[]): void {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const fault of faults.toSorted((a, b) => a.start - b.start)) {
    if (fault.line === null || fault.start < done) continue;
    parts.push(
      text.slice(done, fault.start),
      element("mark", severity(fault), text.slice(fault.start, fault.end)),
    );
    done = fault.end;
  }
  marks.replaceChildren(...parts, `${text.slice(done)}\n`);
  marks.scrollTop = editor.scrollTop;
}

/** Shows the faults, and returns the one that refuses the text, if there is one. */
function check(): Fault | undefined {
  const faults = Rules.check(editor.value);
  const error = faults.find(({ status }) => status !== null);
  drawMarks(editor.value, faults);
  const items = faults.map((fault) => element("li", severity(fault), faultWords(fault)));
  if (items.length === 0) items.push(element("li", "", words().faults.none));
  byId("faults").replaceChildren(...items);
  editor.ariaInvalid = String(error !== undefined);
  enable(byId("house-use"), !error);
  return error;
}

editor.onscroll = () => (marks.scrollTop = editor.scrollTop);
editor.oninput = () => {
  // A huge text could take the room in which the game is stored.
  if (check()?.cause !== "too_large") remember("house-rules", editor.value);
};

/** It opens on what was last typed, comments and all, or else on the text of `rules`. */
export function showHouseRules(rules: Rules, use: (rules: Rules) => void): void {
  editor.value = recall("house-rules") || String(rules);
  check();
  byId("house-use").onclick = () => {
    const error = check();
    if (error) {
      editor.focus();
      editor.setSelectionRange(error.start, error.end);
    } else {
      dialog.close();
      use(Rules.parse(editor.value));
    }
  };
  dialog.showModal();
}
