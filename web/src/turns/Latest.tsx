// The turn that has just been drawn, or has just been taken back.

import type { JSX } from "preact";
import { Button } from "../ui/fields";
import { key, useWords } from "../words";
import { type Change, givenBack, takenBack } from "./changes";
import { NEW_SITTING, type TabTurns } from "./state";

/** Without `turns` it is out of sight, and still there for a screen reader to hear the first name. */
export function Latest({ turns, change }: { turns?: TabTurns; change(change: Change): void }): JSX.Element {
  const t = useWords();
  const { called = [], sitting = NEW_SITTING } = turns ?? {};
  const own = sitting.drawn > 0 ? called.at(-1) : undefined;
  const undone = sitting.takenBack.at(-1);
  return (
    <div class={undone ? "taken-back" : own ? "called" : "unseen"}>
      <p role="status">
        {undone
          ? t(undone.isAbsent ? key("absent-turn-is-taken-back") : key("turn-is-taken-back"), { name: undone.name })
          : own && <bdi key={called.length}>{own.name}</bdi>}
      </p>
      {(undone || own) && (
        <div class="actions">
          <Button
            look="quiet"
            label={undone && t("give-turn-back", { name: undone.name })}
            once
            onClick={() => change(undone ? givenBack : takenBack(true))}
          >
            {undone ? t("undo") : t("is-not-here")}
          </Button>
          {own && (
            <Button look="quiet" once onClick={() => change(takenBack(false))}>
              {undone ? t("take-earlier-turn-back") : t("take-turn-back")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
