import type { ComponentChildren, JSX } from "preact";
import type { Block, View } from "../../generated/protocol";
import type { Answer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Action } from "../ui/Action";
import { copyText } from "../ui/clipboard";
import { Button } from "../ui/fields";
import { Share } from "../ui/sharing";
import { useWords } from "../words";

/** For a chat or a notice: the title, the winners by their places, and the facts that identify the draw. */
function asText({ report }: View): string {
  const paragraphs = (block: Block): string[] => {
    if (block.kind === "heading") return [block.content];
    if (block.kind === "facts") return [block.content.map(({ label, value }) => `${label}: ${value}`).join("\n")];
    const groups = block.kind === "names" ? block.content : [];
    const line = (name: string, i: number): string => `${i + 1}. ${name.replace(/\s/g, " ")}`;
    return groups.map(({ heading, names }) => [heading, ...names.map(line)].join("\n"));
  };
  const main = report.blocks.filter(({ role }) => role === "main");
  return main.flatMap(paragraphs).join("\n\n").replaceAll("\u00a0", " ");
}

/** The result of a public draw, ready to copy or print, with `children` beneath it. */
export function Verdict({ answer, children }: { answer: Answer; children?: ComponentChildren }): JSX.Element {
  const t = useWords();
  const { view } = answer;
  const isPartial = view?.notes.some((note) => note.code === "post-incomplete");
  return (
    <div class={`receipt ranked ${isPartial ? "partial" : ""}`}>
      <AnswerView answer={answer} />
      {view && (
        <>
          {children}
          <div class="actions ruled">
            <Action label={t("copy-winners")} run={() => copyText(asText(view))} />
            <Share label={t("share-result")} data={() => ({ text: asText(view) })} />
            <Button look="quiet" once onClick={() => print()}>
              {t("print")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
