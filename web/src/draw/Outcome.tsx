// The button that starts a draw, and the result beneath it.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Answer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Cover } from "../show/Cover";
import { useIsCovered } from "../show/state";
import { Button } from "../ui/fields";
import { inLanguage, type Key, useLanguage, useWords } from "../words";
import { type Made, Stamp } from "./history";

interface StartProps {
  label: string;
  /** Why it cannot be pressed, which is said beside it. */
  lack?: Key;
  isReady: boolean;
  /** It gives way to the controls of a draw that is under way. */
  isModest?: boolean;
  warning?: string;
  onStart(): void;
  /** Does it on the whole screen, for a room to watch. */
  onShow?(): void;
}

export function Start({ label, lack, isReady, isModest, warning, onStart, onShow }: StartProps): JSX.Element {
  const t = useWords();
  const row = useRef<HTMLDivElement>(null);
  const start = (): void => {
    onStart();
    if ((row.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2) row.current?.scrollIntoView();
  };
  return (
    <div class="row start" ref={row}>
      <Button
        look={isModest ? undefined : "primary"}
        once
        disabled={!isReady || !!lack}
        warning={warning}
        onClick={start}
      >
        {label}
      </Button>
      {onShow && (
        <Button once disabled={!isReady || !!lack} onClick={onShow}>
          {t("show-start")}
        </Button>
      )}
      {lack && <span class="faint">{t(lack)}</span>}
    </div>
  );
}

/** `made` is shown in place of the answer, which is then no longer at hand. */
export function Outcome(props: { answer: Answer; made?: Made; isRanked: boolean }): JSX.Element {
  const language = useLanguage();
  const { answer, made, isRanked } = props;
  const isCovered = useIsCovered();
  if (made && isCovered(made.number)) return <Cover number={made.number} />;
  const view = made && {
    report: { blocks: inLanguage(made.result.blocks, language) ?? [] },
    notes: inLanguage(made.result.notes, language) ?? [],
    has_shortened: false,
  };
  return (
    <div class={isRanked ? "result ranked" : "result"}>
      <AnswerView answer={view ? { ...answer, state: "done", view } : answer} />
      {made && <Stamp made={made} canPrint />}
    </div>
  );
}
