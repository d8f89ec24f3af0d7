// The announcement and the receipt at hand, which pass from one step to the next, and the place to drop one.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../bytes";
import type { Answered } from "../engine/useAnswer";
import { Button, FileButton } from "../ui/fields";
import { type Opened, useOpener } from "../ui/hooks";
import { type Kept, kept } from "../ui/kept";
import { type Key, useWords } from "../words";

/** The characters that a paper may take in the tab's storage, which it shares with its list. */
export const PAPER_ROOM = 1_000_000;

export const announcement = kept<Opened | undefined>("announcement", undefined, { room: PAPER_ROOM });
export const receipt = kept<Opened | undefined>("receipt", undefined, { room: PAPER_ROOM });

/** Saves the file that came with a reply, and has it at hand for the next step. */
export function save(reply: Answered, name: string, paper: Kept<Opened | undefined>): void {
  const bytes = new TextEncoder().encode(reply.data ?? "");
  download(name, bytes, "application/json");
  paper.value = { name, bytes };
}

interface DropProps {
  /** The invitation. */
  label: Key;
  paper?: Opened;
  onChange(paper?: Opened): void;
}

/** A file may land anywhere on the page, since a near miss would make the browser leave it. */
export function DropZone({ label, paper, onChange }: DropProps): JSX.Element {
  const t = useWords();
  const { open, problem } = useOpener(onChange);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      setOver(event.type === "dragover");
      if (event.defaultPrevented) return;
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) open(file);
    };
    const kinds = ["dragover", "dragleave", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, follow);
    return () => {
      for (const kind of kinds) removeEventListener(kind, follow);
    };
  });
  return (
    <>
      <div class={isOver ? "drop over" : "drop"}>
        {paper ? <bdi>{paper.name}</bdi> : <span>{t(label)}</span>}
        <div class="row">
          <FileButton label={t("open-file")} onFile={open} />
          {paper && (
            <Button look="quiet" onClick={() => onChange(undefined)}>
              {t("remove")}
            </Button>
          )}
        </div>
      </div>
      {problem}
    </>
  );
}
