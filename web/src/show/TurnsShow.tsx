// Turns for a room to watch. Each is drawn and stored first, and the wheel then stops at it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Show } from "../../generated/protocol";
import { Button } from "../ui/fields";
import { useWords } from "../words";
import { Spinner } from "./Spinner";
import { Stage } from "./Stage";

interface Props {
  /** The round, and how many are left in it. */
  standing: string;
  /** Among whom the next turn is drawn. */
  waiting: Show;
  /** Whose turn was drawn, if the wheel was left before it told. The next spin then tells it. */
  covered?: string;
  isReady: boolean;
  /** Draws a turn, and gives whose it is. */
  next(): Promise<string | undefined>;
  onTold(): void;
  /** Takes the latest turn back, as that of somebody absent. */
  setAside(): void;
  onClose(): void;
}

interface Turn {
  number: number;
  among: Show;
  /** How things stood before it, since the count of those left would otherwise change while the wheel turns. */
  standing: string;
  name?: string;
  isOver?: boolean;
}

export function TurnsShow(props: Props): JSX.Element {
  const { standing, waiting, covered, isReady, next, onTold, setAside, onClose } = props;
  const t = useWords();
  const [turn, setTurn] = useState<Turn>();
  // A wheel of those who are left would show who is missing from it.
  const among = covered === undefined ? waiting : { names: [covered, ...waiting.names], wheels: [] };
  const draw = async (): Promise<void> => {
    const started = { number: turn ? turn.number + 1 : 0, among, standing };
    setTurn(started);
    const name = covered ?? (await next());
    // A new wheel has to be seen at rest before it can be seen to turn.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    setTurn(name === undefined ? undefined : { ...started, name });
  };
  const { names, wheels } = turn?.among ?? among;
  const isTurning = !!turn && !turn.isOver;
  const name = turn?.name;
  const takeBack = (): void => {
    setAside();
    setTurn(undefined);
  };
  const tell = (): void => {
    setTurn(turn && { ...turn, isOver: true });
    onTold();
  };
  return (
    <Stage
      title={isTurning ? turn.standing : standing}
      next={{ label: t("next-turn"), isReady: isReady && !isTurning, run: draw }}
      others={
        <Button look="quiet" once disabled={!turn?.isOver} onClick={takeBack}>
          {t("is-not-here")}
        </Button>
      }
      onClose={onClose}
    >
      <Spinner
        key={turn?.number ?? -1}
        names={names}
        slices={wheels[0]?.slices}
        winner={name}
        stop={name === undefined ? undefined : names.indexOf(name)}
        isOver={!!turn?.isOver}
        onOver={tell}
      />
    </Stage>
  );
}
