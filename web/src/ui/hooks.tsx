// The opening of a user's file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
