import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  // Only a tap brings the roll into view, and not a reload.
  const box = useRef<HTMLDivElement>(null);
  const isAwaited = useRef(false);
  useEffect(() => {
    if (!isAwaited.current || answer.state !== "done") return;
    isAwaited.current = false;
    box.current?.querySelector(".headline, .problem")?.scrollIntoView({ block: "nearest" });
  }, [answer]);
  const throwAgain = (): void => {
    isAwaited.current = true;
    setSeed(freshSeed());
  };

  return (
    <div class="roller" ref={box}>
      <Button once onClick={throwAgain}>
        {t("roll-for-real")}
      </Button>
      {seed && <AnswerView answer={answer} only={["lead", "main"]} />}
    </div>
  );
}
