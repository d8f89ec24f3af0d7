// The entrant's step: whether a receipt holds, and whether their name is in it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { TextArea, TextField, Tick } from "../ui/fields";
import { type Kept, type Opened, useKept } from "../ui/hooks";
import { Bench } from "../ui/layout";
import { key, useWords } from "../words";
import { DropZone, receipt } from "./papers";
import { Verdict } from "./Verdict";

const keptCommitment: Kept<string> = { value: "" };

export function Verify(): JSX.Element {
  const t = useWords();
  const [paper, setPaper] = useKept(receipt);
  const [posted, setPosted] = useKept(keptCommitment);
  const answer = useAnswer(
    paper && { question: { ask: "verify", commitment: posted.trim() || undefined }, file: paper },
  );
  const form = (
    <>
      <DropZone label={key("drop-receipt")} paper={paper} onChange={setPaper} />
      <TextArea
        label={t("posted-commitment")}
        hint={t("posted-commitment-hint")}
        rows={3}
        value={posted}
        onChange={setPosted}
      />
    </>
  );
  return (
    <Bench form={form} how={key("how-verify")}>
      {!paper && <p class="faint">{t("verify-is-empty")}</p>}
      {answer.view?.has_failed && (
        <h2 class="headline failed">
          <strong>{t("receipt-fails")}</strong>
        </h2>
      )}
      {paper && (
        <Verdict answer={answer}>
          <Finder paper={paper} />
        </Verdict>
      )}
    </Bench>
  );
}

function Finder({ paper }: { paper: Opened }): JSX.Element {
  const t = useWords();
  const [words, setWords] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const isAsked = showsAll || words.trim() !== "";
  const answer = useAnswer(isAsked ? { question: { ask: "verify", find: words }, file: paper } : undefined);

  return (
    <>
      <div class="finder">
        <TextField label={t("find-name")} value={words} onChange={setWords} />
        <Tick
          label={t("show-everyone")}
          value={showsAll && !words}
          onChange={(next) => {
            setShowsAll(next);
            setWords("");
          }}
        />
      </div>
      <AnswerView answer={{ ...answer, view: answer.view && { ...answer.view, notes: [] } }} only={["found"]} />
    </>
  );
}
