// The two ways to read a file whose commas may part columns or belong to the names.

import type { JSX } from "preact";
import type { Refusal } from "../engine/protocol";
import { Button } from "../ui/fields";
import { useWords } from "../words";
import { type ListState, NO_CHOICES } from "./useList";

/** A file with a line of ASCII put first, after its byte-order mark and in its encoding. */
function withFirstLine(bytes: Uint8Array, line: string): Uint8Array<ArrayBuffer> {
  const [first, second] = bytes;
  const isWide = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  const mark = isWide ? 2 : first === 0xef && second === 0xbb ? 3 : 0;
  const added = [...new TextEncoder().encode(`${line}\n`)].flatMap((code) =>
    !isWide ? [code] : first === 0xff ? [code, 0] : [0, code],
  );
  const joined = new Uint8Array(bytes.length + added.length);
  joined.set([...bytes.subarray(0, mark), ...added]);
  joined.set(bytes.subarray(mark), mark + added.length);
  return joined;
}

export function Separator({ state, refusal }: { state: ListState; refusal?: Refusal }): JSX.Element | null {
  const t = useWords();
  const { text, held } = state.draft;
  if (!held || refusal?.code !== "ambiguous-separator") return null;
  const [line] = refusal.fixes;
  const reread = (changes: Partial<typeof held>): void =>
    state.set({ text, held: { ...held, ...changes }, choices: NO_CHOICES });
  return (
    <div class="row">
      <Button onClick={() => reread({ isPlain: true })}>{t("read-as-lines")}</Button>
      {line && (
        <Button onClick={() => reread({ bytes: withFirstLine(held.bytes, line) })}>{t("read-as-columns")}</Button>
      )}
    </div>
  );
}
