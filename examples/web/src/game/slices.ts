// Long work is done in slices, so that the page keeps drawing and answering.

const SLICE_MS = 5;
let sliceEnd = 0;

/** Await this between small pieces of work. Once a slice is used up, it lets the browser run. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}
