// Opening a question from a text file, and saving it as one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../generated/protocol";
import { download, fileName } from "../bytes";
import type { Filled } from "../calculators/useForm";
import { ask } from "../engine/engine";
import { Action } from "../ui/Action";
import { FileButton } from "../ui/fields";
import { type Opened, useDropped, useOpener } from "../ui/hooks";
import { type Say, useLanguage, useWords } from "../words";

/** The address holds the question, and a browser takes only so much there. */
const LONGEST_KB = 100;

/** Why a file was not opened, in whichever language is spoken when that is shown. */
type Reason = { say(t: Say, language: Language): string | undefined };

interface Props {
  /** With none, there is nothing to save. */
  filled?: Filled;
  /** Whether a field holds something that the text cannot, which a file would silently lose. */
  hasSlip?: boolean;
  /** Leaves out the buttons. A file can still be dropped on the page. */
  isHidden?: boolean;
  onOpened(text: string): void;
}

export function QuestionFile({ filled, hasSlip, isHidden, onOpened }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const text = filled?.texts[0];
  const [refused, setRefused] = useState<Reason & { text?: string }>();
  const refuse = (say: Reason["say"]): void => setRefused({ say, text });
  const read = async ({ bytes }: Opened): Promise<void> => {
    if (bytes.length > LONGEST_KB * 1000) return refuse((t) => t("question-too-long", { limit: LONGEST_KB }));
    const reply = await ask({ want: "question-text", bytes }).catch(() => undefined);
    if (reply?.kind === "refused") return refuse((_, spoken) => reply.refusals[spoken]?.text);
    if (reply?.kind !== "written") return refuse((t) => t("failed"));
    setRefused(undefined);
    onOpened(reply.text.trimEnd());
  };
  const save = async (): Promise<string | undefined> => {
    const form = await filled?.latest();
    if (!form) return t("failed");
    if (hasSlip || form.fields.some((field) => field.slip)) return t("not-saved-for-slip");
    const [written = ""] = form.filled;
    // A question ends with what it asks.
    const name = form.title ?? written.trim().split("\n").at(-1) ?? "";
    download(fileName(name, "txt"), `${written}\n`, "text/plain");
    return undefined;
  };
  const { open, problem } = useOpener(read);
  useDropped(open);
  return (
    <>
      {!isHidden && (
        <div class="row tools files">
          <FileButton look="quiet" label={t("open-question")} onFile={open} />
          {filled && <Action key={hasSlip} label={t("save-question")} run={save} />}
        </div>
      )}
      {problem}
      {refused && refused.text === text && (
        <p class="problem" role="alert">
          {refused.say(t, language)}
        </p>
      )}
    </>
  );
}
