import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Blocks } from "../report/Blocks";
import { Button } from "../ui/fields";
import { useIsSlow } from "../ui/useIsSlow";
import { useWords } from "../words";
import type { ListState } from "./useList";

/** The id of what holds the list's notes, or its refusal. */
export const NOTES = "list-notes";
/** The id of the question that its organiser must answer first. */
export const DOUBT = "list-doubt";

/** Who enters, and with what chance. It stands beside a result, and is printed with it. `onlyNotes` leaves out the chances. */
export function Entries({ state, onlyNotes }: { state: ListState; onlyNotes?: boolean }): JSX.Element | null {
  const t = useWords();
  const { view, refusal, state: stage } = state.entries;
  const isStale = useIsSlow(stage === "working");
  const blocks = useMemo(() => view && <Blocks blocks={view.report.blocks} />, [view]);
  const isInDoubt = refusal?.code === "in-doubt";
  const count = view?.notes.length ?? 0;
  if (isStale || !(refusal || (onlyNotes ? count > 0 : view))) return null;
  return (
    <div class="entries report" aria-busy={stage === "working"}>
      {/* Beneath a long table they may be out of sight of the button that draws. */}
      {(refusal || count > 0) && (
        <Button look="to-notes" once onClick={() => document.getElementById(isInDoubt ? DOUBT : NOTES)?.focus()}>
          {isInDoubt ? t("see-list-doubt") : refusal ? t("see-list-refusal") : t("see-list-notes", { count })}
        </Button>
      )}
      {!onlyNotes && blocks}
    </div>
  );
}
