// Saving an answer's exact data, which can take long. It goes on through other questions, until it is cancelled.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Data, Language, Question } from "../../generated/protocol";
import { downloadCsv, fileName, fingerprint } from "../bytes";
import { ask } from "../engine/engine";
import { Button } from "../ui/fields";
import { useIsSlow } from "../ui/useIsSlow";
import { useWords } from "../words";

interface Save {
  subject: string;
  stopper: AbortController;
  /** Why it was refused, or nothing if it failed. Missing while it runs. */
  trouble?: string;
}

const saves = signal<Save[]>([]);

function replace(old: Save, ...next: Save[]): void {
  saves.value = saves.value.flatMap((one) => (one === old ? next : one));
}

export async function saveCsv(question: Question, language: Language, data: Data, title: string): Promise<void> {
  const save: Save = { subject: `save ${fingerprint([question, data])}`, stopper: new AbortController() };
  const others = saves.value.filter((one) => one.trouble === undefined);
  if (others.some((one) => one.subject === save.subject)) return;
  saves.value = [...others, save];
  const watch = { subject: save.subject, signal: save.stopper.signal, isErrand: true };
  const reply = await ask({ want: "answer", question, languages: [language], data }, watch).catch(() => {});
  if (reply?.kind !== "answered") {
    return replace(save, { ...save, trouble: (reply?.kind === "refused" && reply.refusals[language]?.text) || "" });
  }
  downloadCsv(fileName(title, "csv"), reply.data ?? "");
  replace(save);
}

/** The saves that are slow or went wrong, in sight on every screen. */
export function Saves(): JSX.Element {
  const all = saves.value;
  return (
    <div class="saves" role="status">
      {all.map((save) => (
        <SaveView key={save.subject} save={save} />
      ))}
    </div>
  );
}

function SaveView({ save }: { save: Save }): JSX.Element | null {
  const t = useWords();
  const isRunning = save.trouble === undefined;
  if (!useIsSlow(isRunning) && isRunning) return null;
  const end = (): void => {
    replace(save);
    save.stopper.abort();
  };
  return (
    <p>
      <span>{isRunning ? t("saving") : save.trouble || t("failed")}</span>
      <Button once onClick={end}>
        {isRunning ? t("cancel-save") : t("close")}
      </Button>
    </p>
  );
}
