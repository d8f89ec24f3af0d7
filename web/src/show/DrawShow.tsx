// Reveals a draw that has been made: winners from the last place to the first, or teams and an order as a deal.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Group, Show } from "../../generated/protocol";
import { useDraws } from "../draw/history";
import { Button } from "../ui/fields";
import { prefersStillness } from "../ui/motion";
import { inLanguage, useLanguage, useWords } from "../words";
import { Board, countNames, MOST_ON_BOARD } from "./Board";
import { Spinner } from "./Spinner";
import { Stage } from "./Stage";
import { goTo, keptShow, leaveShow } from "./state";

/** A name is dealt this often, unless the whole deal would then be too long. */
const DEAL_MS = 700;
const LONGEST_DEAL_MS = 20_000;

interface Props {
  groups: Group[];
  /** How far it has come. The last step is `END`. */
  step: number;
}

const END = -1;

export function DrawShow(): JSX.Element | null {
  const language = useLanguage();
  const { number, step } = keptShow.value;
  const result = useDraws().find((made) => made.number === number)?.result;
  const blocks = inLanguage(result?.blocks, language) ?? [];
  const groups = blocks.flatMap((block) => (block.kind === "names" ? block.content : []));
  if (groups.length === 0) return null;
  const props = { groups, step };
  return result?.show ? <Countdown key={number} {...props} show={result.show} /> : <Deal key={number} {...props} />;
}

/** Each place has two steps: before its name is known, and after. */
function Countdown({ groups, step, show }: Props & { show: Show }): JSX.Element {
  const t = useWords();
  const [turningAt, setTurningAt] = useState<number>();
  const { names = [], labels, heading = "" } = groups[0] ?? {};
  const backTo = (earlier: number): void => {
    setTurningAt(undefined);
    goTo(Math.max(0, earlier));
  };
  if (step === END) {
    return (
      <Stage
        title={groups.length > 1 ? t("show-result") : heading}
        next={leave(t("close"))}
        back={() => backTo(2 * names.length - 1)}
        onClose={() => leaveShow(true)}
      >
        <Board groups={groups} isRanked />
      </Stage>
    );
  }
  const place = names.length - 1 - Math.floor(step / 2);
  const [isKnown, isTurning] = [step % 2 === 1, turningAt === step];
  const wheel = show.wheels[place];
  const reveal = { label: wheel ? t("show-spin") : t("show-reveal"), run: () => setTurningAt(step) };
  const onward =
    place > 0
      ? { label: t("show-next-place"), run: () => goTo(step + 1) }
      : countNames(groups) > 1
        ? { label: t("show-all"), run: () => goTo(END) }
        : leave(t("close"));
  return (
    <Stage
      title={labels?.[place] ?? (names.length > 1 ? t("show-place", { place: place + 1 }) : heading)}
      next={{ ...(isKnown ? onward : reveal), isReady: !isTurning }}
      others={
        names.length > 1 && (
          <Button look="quiet" once warning={t("show-tells-all")} onClick={() => goTo(END)}>
            {t("show-skip")}
          </Button>
        )
      }
      back={isTurning ? undefined : () => backTo(step - 1)}
      onClose={() => leaveShow(isKnown && place === 0 && groups.length === 1)}
    >
      <Spinner
        key={place}
        names={show.names}
        slices={wheel?.slices}
        isLesserPlace={place > 0}
        {...((isKnown || isTurning) && { winner: names[place], stop: wheel?.stop ?? undefined })}
        isOver={isKnown}
        onOver={() => goTo(step + 1)}
      />
    </Stage>
  );
}

function leave(label: string): { label: string; isReady: boolean; run(): void } {
  return { label, isReady: true, run: () => leaveShow(true) };
}

/** The step is the number of names dealt. */
function Deal({ groups, step }: Props): JSX.Element {
  const t = useWords();
  const [isDealing, setDealing] = useState(false);
  const count = Math.min(countNames(groups), MOST_ON_BOARD);
  useEffect(() => {
    if (!isDealing || step === END) return;
    const timer = setTimeout(() => goTo(step + 1 < count ? step + 1 : END), Math.min(DEAL_MS, LONGEST_DEAL_MS / count));
    return () => clearTimeout(timer);
  }, [isDealing, step]);
  const start = (): void => (prefersStillness() ? goTo(END) : setDealing(true));
  const [label, run] = isDealing ? [t("show-deal-rest"), () => goTo(END)] : [t("show-deal"), start];
  return (
    <Stage
      title={groups.length > 1 ? t("show-teams") : (groups[0]?.heading ?? "")}
      next={step === END ? leave(t("close")) : { label, run, isReady: true }}
      onClose={() => leaveShow(step === END)}
    >
      <Board groups={groups} isRanked={groups.length === 1} dealt={step === END ? undefined : step} />
    </Stage>
  );
}
