// The players' portraits, from the shapes in faces.svg.
import { element } from "../page/dom.js";
import faces from "./faces.svg";

document.body.insertAdjacentHTML("beforeend", faces);

/** A shape and a colour for each seat, in the order of the names. */
const LOOKS = `
  person #6b4d12, fox #e0702a, bear #8a5a33, owl #8c7358, fox #77808c, hare #a89c90, cat #c99a55,
  bird #fafafa, bear #5a4a44, bear #9a7350, deer #b97a3f, bird #97a3ad, fox #4c4c55, deer #6e5138,
  bird #b9c6d6, bear #a98f6f, bear #45404a, bird #2e3140, deer #54402f, bear #9d9da6, hare #f5efe6,
  deer #e6dfd0, cat #50505a, bird #8b9bbd, fox #7d4f2c, owl #5e4630, cat #d2682f, bird #3d8a62,
  bird #d9b62f, bird #5b8fd1, bear #d9a45c, owl #a0663c`
  .split(",")
  .map((look) => look.trim().split(" "));

export function avatar(seat: number): HTMLElement {
  const [shape, colour] = LOOKS[seat];
  const disc = element("span", "avatar");
  disc.style.setProperty("--hue", String(42 + seat * 137.5));
  disc.innerHTML = `<svg viewBox="-20 -20 40 40" aria-hidden="true"><use href="#face-${shape}" fill="${colour}"/></svg>`;
  return disc;
}
