// The announcement and the receipt at hand, which pass from one step to the next, and the place to drop one.

import type { JSX } from "preact";
import { Button, FileButton } from "../ui/fields";
import { type Opened, useDropped, useOpener } from "../ui/hooks";
import { type Kept, kept, useKept } from "../ui/kept";
import { type Key, type Translated, useWords } from "../words";

/** The characters that a paper may take in the tab's storage, which it shares with its list. */
const room = 1_000_000;

export const announcement = kept<Opened | undefined>("announcement", undefined, { room });
export const receipt = kept<Opened | undefined>("receipt", undefined, { room });

/** The last announcement that was made here. It has a salt of its own, so it cannot be made again. */
export interface Made {
  /** The fingerprint of the form that it was made from. */
  form: string;
  bytes: Uint8Array<ArrayBuffer>;
  notes: Translated<string[]>;
  /** The name that it was handed to the browser under. */
  offered?: string;
  /** The same, once its user has found the file. */
  name?: string;
}

export const made = kept<Made | undefined>("announced", undefined, { room, isPrecious: (one) => !!one && !one.name });

interface DropProps {
  /** The invitation. */
  label: Key;
  of: Kept<Opened | undefined>;
}

export function DropZone({ label, of }: DropProps): JSX.Element {
  const t = useWords();
  const [paper, onChange] = useKept(of);
  const { open, problem } = useOpener(onChange);
  const isOver = useDropped(open);
  return (
    <>
      <div class={isOver ? "drop over" : "drop"}>
        {paper ? <bdi>{paper.name}</bdi> : <span>{t(label)}</span>}
        <div class="row">
          <FileButton label={t("open-file")} onFile={open} />
          {paper && (
            <Button look="quiet" once onClick={() => onChange(undefined)}>
              {t("remove")}
            </Button>
          )}
        </div>
      </div>
      {problem}
      {paper && !of.survivesReload && <p class="note">{t("file-not-kept")}</p>}
    </>
  );
}
