// Teams, an order or all the winners, whose names can be dealt one at a time.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Group } from "../../generated/protocol";
import { Label } from "../report/Label";
import { useWords } from "../words";

/** No room can read more. */
export const MOST_ON_BOARD = 500;

export function countNames(groups: Group[]): number {
  return groups.reduce((sum, { names }) => sum + names.length, 0);
}

interface Props {
  groups: Group[];
  isRanked: boolean;
  /** How many names have been dealt round the groups, if not all. */
  dealt?: number;
}

export function Board({ groups, isRanked, dealt = Infinity }: Props): JSX.Element {
  const t = useWords();
  const total = countNames(groups);
  const some = groups.slice(0, MOST_ON_BOARD);
  const rows = Math.floor(MOST_ON_BOARD / some.length);
  const shown = some.map((group) => ({ ...group, names: group.names.slice(0, rows) }));
  const latest = useRef<HTMLLIElement>(null);
  // On a small screen, the board follows the deal.
  useEffect(() => void latest.current?.scrollIntoView({ block: "nearest" }), [dealt]);
  const size = total <= 12 ? "few" : total <= 48 ? "some" : "many";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keyboard must be able to do that.
    <section class={`board ${size} ${isRanked ? "ranked" : ""}`} tabIndex={0} aria-label={t("answer")}>
      {shown.map(({ heading, names, labels }, group) => (
        <div key={heading}>
          {groups.length > 1 && <h3>{heading}</h3>}
          <ol>
            {names.map((name, i) => (
              <li
                key={i}
                ref={i * shown.length + group === dealt - 1 ? latest : undefined}
                class={i * shown.length + group < dealt ? "dealt" : undefined}
              >
                <span>
                  <bdi>{name}</bdi>
                  {labels && <Label text={labels[i]} />}
                </span>
              </li>
            ))}
          </ol>
        </div>
      ))}
      {countNames(shown) < total && <p class="faint">{t("first-names-shown", { shown: countNames(shown), total })}</p>}
    </section>
  );
}
