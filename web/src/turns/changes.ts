// What can be done to the turns in a sitting.

import type { Called } from "../../generated/protocol";
import { NEW_SITTING, type TabTurns } from "./state";

export type Change = (turns: TabTurns) => TabTurns;

/** `called` is all the turns, with the new one last. */
export const withTurn =
  (called: Called[], isCovered: boolean): Change =>
  ({ sitting = NEW_SITTING, ...turns }) => ({
    ...turns,
    called,
    sitting: { ...sitting, drawn: sitting.drawn + 1, takenBack: [], isCovered },
  });

export const uncovered: Change = ({ sitting = NEW_SITTING, ...turns }) => ({
  ...turns,
  sitting: { ...sitting, isCovered: false },
});

export const withAbsence =
  (name: string, isAbsent: boolean): Change =>
  (turns) => {
    const others = turns.absent.filter((one) => one !== name);
    return { ...turns, absent: isAbsent ? [...others, name] : others };
  };

/** Without the latest turn, if it is of this sitting. */
export const takenBack =
  (isAbsent: boolean): Change =>
  (turns) => {
    const { called, sitting } = turns;
    const turn = called.at(-1);
    if (!turn || !sitting?.drawn) return turns;
    return {
      ...(isAbsent ? withAbsence(turn.name, true)(turns) : turns),
      called: called.slice(0, -1),
      sitting: { ...sitting, drawn: sitting.drawn - 1, takenBack: [...sitting.takenBack, { ...turn, isAbsent }] },
    };
  };

/** With the turn that was last taken back. */
export const givenBack: Change = (turns) => {
  const { called, sitting } = turns;
  const turn = sitting?.takenBack.at(-1);
  if (!turn || !sitting) return turns;
  const { round, name, isAbsent } = turn;
  return {
    ...(isAbsent ? withAbsence(name, false)(turns) : turns),
    called: [...called, { round, name }],
    sitting: { ...sitting, drawn: sitting.drawn + 1, takenBack: sitting.takenBack.slice(0, -1) },
  };
};

/** With these in place of all the turns so far. */
export const replacedBy =
  (called: Called[]): Change =>
  (turns) => ({ ...turns, called, sitting: undefined });
