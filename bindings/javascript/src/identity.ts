// Deep comparisons and structuredClone() see only an object's own enumerable properties, and the
// state of ours lies in the library. So each has one such property, which writes the state out.

/** Returns the function that gives an object that property. */
export function stateProperty<T extends object>(
  name: keyof T,
  get: (this: T) => unknown,
): (object: T) => void {
  const descriptor = { get, enumerable: true, configurable: true };
  return (object) => Object.defineProperty(object, name, descriptor);
}
