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

/** What the build packed into the element with this id. */
export function unpacked(id: string): Response {
  const packed = new Blob([fromBase64(document.getElementById(id)?.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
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
