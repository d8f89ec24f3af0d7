import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../bytes";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Button } from "../ui/fields";
import { useWords } from "../words";

/** Rolls once and shows each die. The seed keeps a roll the same when the language changes. */
export function Roller({ roll }: { roll: string }): JSX.Element {
  const t = useWords();
  const [rolled, setRolled] = useState<{ roll: string; seed: string }>();
  const answer = useAnswer(rolled?.roll === roll ? { question: { ask: "roll", ...rolled } } : undefined);
  const view = answer.view && { ...answer.view, notes: [] };
  return (
    <div class="roller">
      <Button onClick={() => setRolled({ roll, seed: freshSeed() })}>{t("roll-for-real")}</Button>
      {view && <AnswerView answer={{ ...answer, view }} only={["lead", "main"]} />}
    </div>
  );
}
