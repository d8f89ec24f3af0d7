import type { ComponentChildren, JSX } from "preact";
import type { Answer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Button } from "../ui/fields";
import { useWords } from "../words";

/** The result of a public draw, ready to print, with `children` beneath it. */
export function Verdict({ answer, children }: { answer: Answer; children?: ComponentChildren }): JSX.Element {
  const t = useWords();
  const isDoubtful = answer.view?.notes.some((note) => note.code === "post-differs");
  return (
    <div class={isDoubtful ? "receipt ranked doubtful" : "receipt ranked"}>
      <AnswerView answer={answer} />
      {answer.view && (
        <>
          {children}
          <div class="actions ruled">
            <Button look="quiet" onClick={() => print()}>
              {t("print")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
