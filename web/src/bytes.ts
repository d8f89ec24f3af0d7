import { XzReadableStream } from "xz-decompress";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

/** What the build packed. The library is large enough to be worth xz and its decoder. */
export function unpacked(id: "wasm" | "notices"): Response {
  const packed = new Blob([fromBase64(PACKED[id])]).stream();
  return new Response(
    id === "wasm" ? new XzReadableStream(packed) : packed.pipeThrough(new DecompressionStream("gzip")),
  );
}

/** In characters, so that even those of four bytes fit the 255 bytes of a file's name. */
const LONGEST_NAME = 60;

/** A title as the name of a file, without what any system refuses, hides or takes for a folder. */
export function fileName(title: string, ending: string): string {
  const plain = title
    .replaceAll(">=", "≥")
    .replaceAll("<=", "≤")
    .replace(/[\p{C}\s<>:"/\\|?*]+/gu, " ");
  const name = [...plain].slice(0, LONGEST_NAME).join("");
  return `${name.replace(/^[. ]+|[. ]+$/g, "") || "Tirada"}.${ending}`;
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves CSV with the byte-order mark that tells a spreadsheet it is UTF-8. */
export function downloadCsv(name: string, csv: string): void {
  download(name, `\ufeff${csv}`, "text/csv");
}

/** A seed that nobody chose. */
export function freshSeed(): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(16)));
}

/** Two runs of FNV-1a with different multipliers. It tells a user's own texts apart, and is no defence against forgery. */
function hashed(bytes: Uint8Array): string {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let i = 0; i < bytes.length; i++) {
    low = Math.imul(low ^ (bytes[i] ?? 0), 0x01000193);
    high = Math.imul(high ^ (bytes[i] ?? 0), 0x9e3779b1);
  }
  return [low, high, bytes.length].map((part) => (part >>> 0).toString(36)).join("-");
}

const hashes = new WeakMap<Uint8Array, string>();

/** A short text that equal values share, even after a reload. A file's bytes are read only once. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify([value], (_, part) => {
    if (!(part instanceof Uint8Array)) return part;
    if (!hashes.has(part)) hashes.set(part, hashed(part));
    return hashes.get(part);
  });
  return hashed(new TextEncoder().encode(text));
}
