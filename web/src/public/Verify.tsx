// The entrant's step: whether a receipt holds, and whether their name is in it.

import type { JSX } from "preact";
import type { VerifyQuestion } from "../../generated/protocol";

import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { TextArea, TextField, Tick } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, useWords } from "../words";
import { DropZone, receipt } from "./papers";
import { Verdict } from "./Verdict";

const keptCommitment = kept("posted", "");
const keptSearch = kept("search", { words: "", showsAll: false });

export function Verify(): JSX.Element {
  const t = useWords();
  const paper = receipt.value;
  const [posted, setPosted] = useKept(keptCommitment);
  const checked: VerifyQuestion | undefined = paper && {
    receipt: { bytes: paper.bytes },
    commitment: posted.trim() || undefined,
  };
  const answer = useAnswer(checked && { ask: "verify", ...checked }, { subject: checked?.receipt });
  const form = (
    <>
      <DropZone label={key("drop-receipt")} of={receipt} />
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
      {answer.refusal?.has_failed && (
        <h2 class="headline failed">
          <strong>{answer.refusal.code === "post-differs" ? t("post-fails") : t("receipt-fails")}</strong>
        </h2>
      )}
      {checked && (
        <Verdict answer={answer}>
          <Finder checked={checked} />
        </Verdict>
      )}
    </Bench>
  );
}

function Finder({ checked }: { checked: VerifyQuestion }): JSX.Element {
  const t = useWords();
  const [{ words, showsAll }, setSearch] = useKept(keptSearch);
  const isAsked = showsAll || words.trim() !== "";
  const answer = useAnswer(isAsked ? { ask: "verify", ...checked, find: showsAll ? "" : words } : undefined, {
    subject: checked.receipt,
  });

  return (
    <>
      <div class="finder">
        <TextField
          label={t("find-name")}
          value={words}
          onChange={(next) => setSearch({ words: next, showsAll: false })}
        />
        <Tick label={t("show-everyone")} value={showsAll} onChange={(next) => setSearch({ words, showsAll: next })} />
      </div>
      <AnswerView answer={answer} only={["found"]} />
    </>
  );
}
