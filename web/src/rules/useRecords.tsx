// Opening a file that an earlier draw has left: its pairs, its turns, or who got what.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../generated/protocol";
import { ask } from "../engine/engine";
import { useOpener } from "../ui/hooks";
import { useLanguage, useWords } from "../words";

/** `problem` says why the last file was not read. */
export function useRecords(
  want: "people" | "pairs" | "envelopes" | "turns" | "places" | "teams",
  onRead: (reply: Reply, name: string) => void,
): { open(file: File): void; problem?: JSX.Element } {
  const t = useWords();
  const language = useLanguage();
  const [trouble, setTrouble] = useState<Reply | "failed">();
  const opener = useOpener(async ({ name, bytes }) => {
    const reply = await ask({ want, name, bytes }).catch(() => "failed" as const);
    if (reply === "failed" || reply.kind === "refused") return setTrouble(reply);
    setTrouble(undefined);
    onRead(reply, name);
  });
  const text = trouble === "failed" ? t("failed") : trouble?.kind === "refused" && trouble.refusals[language]?.text;
  const problem = (
    <p class="problem" role="alert">
      {text}
    </p>
  );
  return { open: opener.open, problem: opener.problem ?? (text ? problem : undefined) };
}
