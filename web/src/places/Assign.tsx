// A topic, a chore or a named team for each person.

import type { JSX } from "preact";
import { useList } from "../list/useList";
import type { Person } from "../people/matching";
import { EarlierFiles } from "../rules/EarlierFiles";
import { NameRules, type RuleKind } from "../rules/NameRules";
import { Button, isWhole, NumberField, TextArea, Tick } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { key, useWords } from "../words";
import { NeverRules } from "./NeverRules";
import { RuledDraw } from "./RuledDraw";
import { givesOut, NO_RULES, question, useRules } from "./rules";

const APART: RuleKind = { add: key("add-apart"), prompt: key("tap-different"), sentence: key("get-different") };
const TOGETHER: RuleKind = { add: key("add-together"), prompt: key("tap-same"), sentence: key("get-same") };

/** `places` has those that were typed, each after its thing. */
const keptThings = kept("things", { text: "", hasPlaces: false, places: [] as [string, string][] });
const keptRules = kept("assign-rules", NO_RULES, { room: 1_000_000 });
const keptPeople = kept<Person[]>("assign-people", []);

/** Each thing with its number, if that is what the lines are, perhaps under a header. */
function asTable(lines: string[]): [string, string][] | undefined {
  const rows = lines.map((line) => /^(.*\S)\s*[\t,;:]\s*(\d+)$/.exec(line));
  const body = !rows[0] && /[\t,;]/.test(lines[0] ?? "") ? rows.slice(1) : rows;
  const pairs = body.flatMap((row): [string, string][] => (row ? [[row[1] ?? "", row[2] ?? ""]] : []));
  // `Room, 1` and `Room, 2` are two names, and so are `9:30` and `10:30`.
  const areNames =
    new Map(pairs).size === body.length && pairs.every(([name]) => /\D$/.test(name) || lines.join().includes("\t"));
  return body.length > 1 && areNames ? pairs : undefined;
}

export function Assign(): JSX.Element {
  const t = useWords();
  const state = useList("people");
  const named = useRules(state, keptRules, keptPeople);
  const [things, setThings] = useKept(keptThings);
  const names = things.text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const typed = new Map(things.places);
  const places = things.hasPlaces ? names.map((name) => typed.get(name) ?? "1") : [];
  const table = asTable(names);
  const slip = places.every((count) => isWhole(count, 0)) ? undefined : key("number-is-wrong");
  const sets = (kind: RuleKind, field: "apart" | "together"): JSX.Element => (
    <NameRules
      list={state.list}
      kind={kind}
      rules={named.rules[field]}
      isAway={named.isAway}
      onChange={(next) => named.change({ [field]: next })}
    />
  );
  return (
    <RuledDraw
      state={state}
      asked={question(named, { typed: { names, places } }, names)}
      lack={names.length === 0 ? key("things-are-empty") : table ? key("things-have-numbers") : slip}
      isFresh={named.isFresh}
      canShow
      how={key("how-assign")}
    >
      <TextArea
        label={t("things-label")}
        placeholder={t("things-example")}
        rows={4}
        value={things.text}
        onChange={(text) => setThings({ ...things, text })}
      />
      {table && (
        <div class="note">
          <p>{t("numbers-or-names")}</p>
          <Button
            once
            onClick={() => setThings({ text: table.map(([name]) => name).join("\n"), hasPlaces: true, places: table })}
          >
            {t("take-as-places")}
          </Button>
        </div>
      )}
      <Tick
        label={t("limit-places")}
        value={things.hasPlaces}
        onChange={(hasPlaces) => setThings({ ...things, hasPlaces })}
      />
      {places.length > 0 && (
        <div class="pair">
          {[...new Set(names)].map((name) => (
            <NumberField
              key={name}
              label={t("places-of", { thing: name })}
              least={0}
              value={typed.get(name) ?? "1"}
              onChange={(count) => setThings({ ...things, places: [...new Map([...things.places, [name, count]])] })}
            />
          ))}
        </div>
      )}
      <div>
        <NeverRules named={named} kind="things" offer={(button) => <div class="people">{names.map(button)}</div>} />
        {sets(APART, "apart")}
        {sets(TOGETHER, "together")}
        <EarlierFiles
          want="places"
          files={named.rules.earlier}
          isAlike={(lines) => givesOut(lines, (line) => names.some((name) => line.includes(name)))}
          onChange={(earlier) => named.change({ earlier })}
        />
      </div>
    </RuledDraw>
  );
}
