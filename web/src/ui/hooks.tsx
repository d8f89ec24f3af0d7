// The opening of a user's file.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Key, key, useWords } from "../words";

const LARGEST_FILE_MB = 200;

export interface Opened {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** `problem` says why the last file could not be opened. */
export function useOpener(onOpened: (file: Opened) => void): { open(file: File): void; problem?: JSX.Element } {
  const t = useWords();
  const [cause, setCause] = useState<Key>();
  const open = async (file: File): Promise<void> => {
    if (file.size > LARGEST_FILE_MB * 1e6) return setCause(key("file-too-large"));
    try {
      onOpened({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      setCause(undefined);
    } catch {
      setCause(key("file-unreadable"));
    }
  };
  if (!cause) return { open };
  const problem = (
    <p class="problem" role="alert">
      {t(cause, { limit: LARGEST_FILE_MB })}
    </p>
  );
  return { open, problem };
}

/** Takes a file that lands anywhere on the page, since a near miss would make the browser leave it. */
export function useDropped(open: (file: File) => void): boolean {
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
  return isOver;
}
