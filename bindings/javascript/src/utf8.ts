// jsdom lacks TextEncoder and TextDecoder, but Jest lends it Node's Buffer.
declare const Buffer: {
  from(source: string | Uint8Array): Uint8Array & { toString(encoding: "utf8"): string };
};

const codec =
  typeof TextEncoder === "undefined" || typeof TextDecoder === "undefined"
    ? null
    : { encoder: new TextEncoder(), decoder: new TextDecoder("utf-8", { ignoreBOM: true }) };

export function encode(text: string): Uint8Array {
  return codec ? codec.encoder.encode(text) : Buffer.from(text);
}

export function decode(bytes: Uint8Array): string {
  return codec ? codec.decoder.decode(bytes) : Buffer.from(bytes).toString("utf8");
}
