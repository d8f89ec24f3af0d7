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
  const answer = useAnswer(rolled?.roll === roll ? { ask: "roll", roll, seed: rolled.seed } : undefined);

  return (
    <div class="roller">
      <Button onClick={() => setRolled({ roll, seed: freshSeed() })}>{t("roll-for-real")}</Button>
      {(answer.view || answer.refusal) && <AnswerView answer={answer} only={["lead", "main"]} />}
    </div>
  );
}
