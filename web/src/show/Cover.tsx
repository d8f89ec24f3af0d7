// What stands in place of a result while its show is not over.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/fields";
import { useWords } from "../words";
import { keptShow, startShow, uncover } from "./state";

export function Cover({ number }: { number: number }): JSX.Element {
  const t = useWords();
  const isOnShow = keptShow.value.number === number;
  const box = useRef<HTMLDivElement>(null);
  // The focus would go back to the button that draws, and a press of the space bar would then make another draw.
  useEffect(() => (isOnShow ? () => box.current?.querySelector("button")?.focus() : undefined), [isOnShow]);
  return (
    <div class="covered" ref={box}>
      <p>{t("draw-is-covered", { number })}</p>
      <div class="row offers">
        <Button once onClick={() => startShow(number)}>
          {t("resume-show")}
        </Button>
        <Button look="quiet" once onClick={() => uncover(number)}>
          {t("uncover-result")}
        </Button>
      </div>
    </div>
  );
}
