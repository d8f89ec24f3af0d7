import type { JSX } from "preact";
import { freshSeed } from "../bytes";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Button } from "../ui/fields";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { useWords } from "../words";

const seeds = kept<BySubject<string>>("rolled", []);

/** Rolls once and shows each die. The seed keeps a roll the same through a reload or a change of language. */
export function Roller({ roll, depth }: { roll: string; depth?: string }): JSX.Element {
  const t = useWords();
  const [seed, setSeed] = useKeptFor(seeds, [roll, depth]);
  const answer = useAnswer(seed ? { ask: "roll", roll, depth, seed } : undefined);

  return (
    <div class="roller">
      <Button once onClick={() => setSeed(freshSeed())}>
        {t("roll-for-real")}
      </Button>
      {seed && <AnswerView answer={answer} only={["lead", "main"]} />}
    </div>
  );
}
