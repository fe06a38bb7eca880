// Small helpers over the DOM. Strings that pass through them stay text.

export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function label<T extends Element>(target: T, text: string): T {
  target.setAttribute("aria-label", text);
  return target;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(button: HTMLElement, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function isShown(target: Element): boolean {
  return target.getClientRects().length > 0;
}

/** A dialog gives the focus back to what opened it. This lets it go to a new hand instead. */
export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Sets CSS variables to lengths in pixels. */
export function setLengths(target: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, px] of Object.entries(lengths))
    target.style.setProperty(`--${name}`, `${px}px`);
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export async function dialogsClosed(): Promise<void> {
  for (let dialog = openDialog(); dialog; dialog = openDialog()) {
    await new Promise((resolve) => {
      dialog.addEventListener("close", resolve, { once: true });
    });
  }
}
