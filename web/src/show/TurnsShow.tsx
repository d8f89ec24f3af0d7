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
  isReady: boolean;
  /** Draws a turn, and gives whose it is. */
  next(): Promise<string | undefined>;
  setAside(name: string): void;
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

export function TurnsShow({ standing, waiting, isReady, next, setAside, onClose }: Props): JSX.Element {
  const t = useWords();
  const [turn, setTurn] = useState<Turn>();
  const draw = async (): Promise<void> => {
    const started = { number: turn ? turn.number + 1 : 0, among: waiting, standing };
    setTurn(started);
    const name = await next();
    // A new wheel has to be seen at rest before it can be seen to turn.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    setTurn(name === undefined ? undefined : { ...started, name });
  };
  const { names, wheels } = turn?.among ?? waiting;
  const isTurning = !!turn && !turn.isOver;
  const name = turn?.name;
  const takeBack = (): void => {
    if (name !== undefined) setAside(name);
    setTurn(undefined);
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
        onOver={() => setTurn(turn && { ...turn, isOver: true })}
      />
    </Stage>
  );
}
