// The three plain fields, which show the notation and write it.

import type { JSX } from "preact";
import { TextField } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { type Key, key, useWords } from "../words";

/** The rolls that the fields can show, even half typed: one kind of dice, its modifiers, and what is added. */
const PLAIN = /^\s*(\d*)\s*d\s*(\d+|[f%]|)((?:[a-z!][a-z!<>=\d]*)?)\s*(?:([+\-−])([^<>=≤≥≠;]*))?$/i;

/** What an empty field of sides stands for. It is never put in the field, where typing would add to it. */
const USUAL_SIDES = "6";

interface Fields {
  count: string;
  sides: string;
  bonus: string;
}

/** The fields just as they were typed, which stand for as long as the roll is the one that they left. */
const typed = kept<{ roll: string; fields: Fields } | undefined>("dice-fields", undefined);

export const isPlain = (roll: string): boolean => PLAIN.test(roll);

function read(roll: string): (Fields & { modifiers: string }) | undefined {
  const parts = PLAIN.exec(roll);
  const [, count = "", sides = "", modifiers = "", sign = "", rest = ""] = parts ?? [];
  return parts ? { count, sides, modifiers, bonus: sign + rest.trim() } : undefined;
}

function write({ count, sides, bonus }: Fields, modifiers: string): string {
  const [, sign = "+", rest = ""] = /^([+\-−])?\s*(.*)$/.exec(bonus.trim()) ?? [];
  return `${count.trim()}d${sides.trim() || USUAL_SIDES}${modifiers}${bonus.trim() ? ` ${sign} ${rest}` : ""}`;
}

/** The field that cannot go into the roll as it was typed, and why. */
function slipIn({ count, sides, bonus }: Fields, fits: boolean): [keyof Fields, Key] | undefined {
  if (!/^\s*\d*\s*$/.test(count)) return ["count", key("dice-are-not-whole")];
  if (!/^\s*(\d*|[f%])\s*$/i.test(sides)) return ["sides", key("sides-are-not-whole")];
  if (/[<>=≤≥≠;]/.test(bonus)) return ["bonus", key("bonus-is-a-test")];
  return !fits && bonus && !count && !sides ? ["bonus", key("bonus-has-no-place")] : undefined;
}

/** While there is a slip, the fields and the roll disagree, and there is no question to answer. */
export function usePlainForm(
  roll: string,
  onChange: (roll: string, isReplaced: boolean) => void,
): { form: JSX.Element; hasSlip: boolean } {
  const t = useWords();
  const [last, setLast] = useKept(typed);
  const parts = read(roll);
  const fields: Fields = last?.roll === roll ? last.fields : (parts ?? { count: "", sides: "", bonus: "" });
  const fits = !!parts || !roll.trim();
  const [wrong, reason] = slipIn(fields, fits) ?? [];
  const set = (changes: Partial<Fields>): void => {
    const next = { ...fields, ...changes };
    const isBlank = !parts && !(next.count + next.sides + next.bonus);
    const isHeldBack = isBlank || !!slipIn(next, fits);
    const written = isHeldBack ? roll : write(next, parts?.modifiers ?? "");
    setLast({ roll: written, fields: next });
    if (!isHeldBack) onChange(written, !fits);
  };
  const field = (name: keyof Fields, label: string, placeholder?: string): JSX.Element => (
    <TextField
      label={label}
      value={fields[name]}
      whole={name !== "bonus"}
      placeholder={parts && placeholder}
      invalid={name === wrong}
      onChange={(text) => set({ [name]: text })}
    />
  );
  const form = (
    <div class="field">
      <div class="pair">
        {field("count", t("how-many-dice"), "1")}
        {field("sides", t("how-many-sides"), parts?.sides && USUAL_SIDES)}
        {field("bonus", t("plus"), "+0")}
      </div>
      {reason && (
        <small class="slip" role="alert">
          {t(reason)}
        </small>
      )}
    </div>
  );
  return { form, hasSlip: !!reason };
}

/** Typing in the notation overrules whatever the plain fields hold. */
export function forgetPlainFields(): void {
  typed.value = undefined;
}
