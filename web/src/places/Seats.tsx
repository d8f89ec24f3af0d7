// A seating plan: a room of rows and columns, from which desks can be taken out.

import type { JSX } from "preact";
import { useList } from "../list/useList";
import type { Person } from "../people/matching";
import { EarlierFiles } from "../rules/EarlierFiles";
import { isWhole, NumberField } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { key, useWords } from "../words";
import { NeverRules } from "./NeverRules";
import { RuledDraw } from "./RuledDraw";
import { givesOut, NO_RULES, question, useRules } from "./rules";

/** The engine names the desks in the same way, and refuses a larger room. */
const ROWS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** `gaps` are the names of the desks that are taken out. */
const keptRoom = kept("room", { rows: "5", columns: "6", gaps: [] as string[] });
const keptRules = kept("seat-rules", NO_RULES, { room: 1_000_000 });
const keptPeople = kept<Person[]>("seat-people", []);

export function Seats(): JSX.Element {
  const t = useWords();
  const state = useList("people");
  const named = useRules(state, keptRules, keptPeople);
  const [room, setRoom] = useKept(keptRoom);
  const isSized = isWhole(room.rows, 1) && isWhole(room.columns, 1);
  const [rows = 0, columns = 0] = [room.rows, room.columns].map((side) => (isSized ? Math.min(Number(side), 1000) : 0));
  const desks = Array.from({ length: Math.max(rows, columns) > ROWS.length ? 0 : rows * columns }, (_, at) => {
    const place: [number, number] = [Math.floor(at / columns), at % columns];
    const name = `${ROWS[place[0]]}${place[1] + 1}`;
    return { name, place, isOut: room.gaps.includes(name) };
  });
  const there = new Set(desks.filter(({ isOut }) => !isOut).map(({ name }) => name));
  const gaps = desks.filter(({ isOut }) => isOut).map(({ place }) => place);
  const toggle = (name: string): void =>
    setRoom({ ...room, gaps: there.has(name) ? [...room.gaps, name] : room.gaps.filter((one) => one !== name) });
  const plan = (cells: JSX.Element[]): JSX.Element => (
    <div class="people room" style={{ "--columns": columns }}>
      <p>{t("front-of-room")}</p>
      {cells}
    </div>
  );
  return (
    <RuledDraw
      state={state}
      asked={question(named, { room: { rows, columns, gaps } }, [...there])}
      lack={!isSized ? key("number-is-wrong") : gaps.length === rows * columns ? key("room-is-empty") : undefined}
      isFresh={named.isFresh}
      how={key("how-seats")}
    >
      <div class="pair">
        <NumberField
          label={t("room-rows")}
          least={1}
          value={room.rows}
          onChange={(next) => setRoom({ ...room, rows: next })}
        />
        <NumberField
          label={t("room-columns")}
          least={1}
          value={room.columns}
          onChange={(next) => setRoom({ ...room, columns: next })}
        />
      </div>
      {desks.length > 0 && (
        <fieldset class="field desks">
          <legend>{t("tap-desks", { count: there.size })}</legend>
          {plan(
            desks.map(({ name, isOut }) => (
              <button
                key={name}
                type="button"
                class={isOut ? "out" : undefined}
                aria-label={t(isOut ? key("put-desk-back") : key("take-desk-out"), { desk: name })}
                onClick={() => toggle(name)}
              >
                {name}
              </button>
            )),
          )}
        </fieldset>
      )}
      <div>
        <NeverRules
          named={named}
          kind="seats"
          offer={(button) => plan(desks.map(({ name, isOut }) => (isOut ? <span /> : button(name))))}
        />
        <EarlierFiles
          want="places"
          files={named.rules.earlier}
          isAlike={(lines) => givesOut(lines, (line) => /,[A-Z]\d\d?(,|$)/.test(line))}
          onChange={(earlier) => named.change({ earlier })}
        />
      </div>
    </RuledDraw>
  );
}
