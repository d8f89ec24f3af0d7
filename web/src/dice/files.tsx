// Opening a question from a text file, and saving it as one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../generated/protocol";
import { download } from "../bytes";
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
  text?: string;
  /** That of the example that the text is. */
  name?: string;
  /** Leaves out the buttons. A file can still be dropped on the page. */
  isHidden?: boolean;
  onOpened(text: string): void;
}

export function QuestionFile({ text, name, isHidden, onOpened }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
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
  const { open, problem } = useOpener(read);
  useDropped(open);
  return (
    <>
      {!isHidden && (
        <div class="row tools files">
          <FileButton look="quiet" label={t("open-question")} onFile={open} />
          {text !== undefined && (
            <Action
              label={t("save-question")}
              run={() => download(name ? `${name}.txt` : t("question-file-name"), `${text}\n`, "text/plain")}
            />
          )}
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
