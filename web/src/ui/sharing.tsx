// The system's share sheet, which hands a link, a text or a file to another app. Most phones have one.

import type { JSX } from "preact";
import { Action } from "./Action";

/** Browsers share only some kinds of file. */
export function canShareFiles(ending: string, type: string): boolean {
  return !!navigator.canShare?.({ files: [new File([], `a.${ending}`, { type })] });
}

/** Gives whether it went, since the sheet can be dismissed. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    throw error;
  }
}

/** A button that is there only where the sheet is. */
export function Share({ label, data }: { label: string; data(): ShareData | Promise<ShareData> }): JSX.Element | null {
  return "share" in navigator ? <Action label={label} run={async () => (await share(await data())) || ""} /> : null;
}
