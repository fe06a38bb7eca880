// A line above the table, for trouble with the stored game. Each is shown once.
import { translatePage } from "../words/index.js";
import { byId } from "./dom.js";

const noticed = new Set<string>();

export function notice(text: "damagedGame" | "cannotSave"): void {
  if (noticed.has(text)) return;
  noticed.add(text);
  byId("notice-text").dataset.text = text;
  byId("notice").hidden = false;
  translatePage();
}

byId("dismiss").onclick = () => (byId("notice").hidden = true);
