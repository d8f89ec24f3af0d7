// Asks whose the turns are, where the list does not settle it.

import type { JSX } from "preact";
import { Button } from "../ui/fields";
import { useWords } from "../words";
import { keptTurns } from "./state";
import type { Query } from "./useTurns";

const MOST_LISTED = 5;
const MOST_OFFERED = 6;

export function WhoseTurns({ query }: { query: Query }): JSX.Element {
  return (
    <div class="note whose" role="alert">
      {query.seemsOtherGroup ? <WhichGroup query={query} /> : <WhichPeople query={query} />}
    </div>
  );
}

function WhichGroup({ query: { gone, isOfFile, answer, discard } }: { query: Query }): JSX.Element {
  const t = useWords();
  const { title, called } = keptTurns.value;
  const names = [...gone.slice(0, MOST_LISTED), ...(gone.length > MOST_LISTED ? ["…"] : [])].join("; ");
  const isLost = !isOfFile && !title && called.length > 0;
  return (
    <>
      <p>{isOfFile ? t("file-of-other-group", { names }) : t("turns-of-other-group", { names })}</p>
      <div class="row offers">
        <Button once warning={isLost ? t("turns-are-lost") : undefined} onClick={discard}>
          {isOfFile ? t("discard-turns-file") : t("start-afresh")}
        </Button>
        <Button once onClick={() => answer(gone.map((name) => [name, null]))}>
          {isOfFile ? t("use-turns-file") : t("keep-turns")}
        </Button>
      </div>
    </>
  );
}

function WhichPeople({ query: { doubts, answer } }: { query: Query }): JSX.Element {
  const t = useWords();
  const all = [...doubts];
  // Those with one reading, which is nobody else's, are asked about together.
  const offered = all.flatMap(([, names]) => names);
  const plain = all.flatMap(([old, [now, ...others]]): [string, string][] =>
    now !== undefined && others.length === 0 && offered.indexOf(now) === offered.lastIndexOf(now) ? [[old, now]] : [],
  );
  const [old = "", names = []] = all[0] ?? [];
  return (
    <>
      <p>{t("who-is-this", { name: old })}</p>
      <div class="row offers">
        {names.slice(0, MOST_OFFERED).map((now) => (
          <Button key={now} once onClick={() => answer([[old, now]])}>
            <bdi>{t("it-is", { name: now })}</bdi>
          </Button>
        ))}
        <Button once onClick={() => answer([[old, null]])}>
          {t("it-is-another")}
        </Button>
      </div>
      {plain.length > 1 && (
        <>
          <p>{t("several-are-near")}</p>
          <ul>
            {plain.map(([one, now]) => (
              <li key={one}>
                <bdi>{one}</bdi> → <bdi>{now}</bdi>
              </li>
            ))}
          </ul>
          <div class="row offers">
            <Button once onClick={() => answer(plain)}>
              {t("all-are-the-same", { count: plain.length })}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
