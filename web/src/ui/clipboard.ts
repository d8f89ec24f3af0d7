// Copying. A page that is served over plain http has no `navigator.clipboard`, and must use the older command.

import { toBase64 } from "../bytes";

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyByCommand("text/plain", text);
  }
}

/** Whether it went as an image. The older command can only put it in HTML, which documents and mail take. */
export async function copyPicture(png: Promise<Blob>): Promise<boolean> {
  try {
    // Safari wants the item made at once, while the click is fresh.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    const bytes = new Uint8Array(await (await png).arrayBuffer());
    copyByCommand("text/html", `<img src="data:image/png;base64,${toBase64(bytes)}">`);
    return false;
  }
}

function copyByCommand(type: string, content: string): void {
  const supply = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData(type, content);
  };
  // Safari runs the command only while something is selected.
  const selected = Object.assign(document.createElement("span"), { className: "unseen", textContent: "." });
  document.body.append(selected);
  getSelection()?.selectAllChildren(selected);
  addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", supply);
  selected.remove();
  if (!isCopied) throw new Error("the browser refused to copy");
}
