// A question as a form. The library says which fields it has and what is wrong in them; the address holds their values.

import { useRef } from "preact/hooks";
import type { Form, FormField, Refusal, Request } from "../../generated/protocol";
import { ask } from "../engine/engine";
import type { Answer } from "../engine/useAnswer";
import { type Status, useReply } from "../engine/useReply";
import type { Route } from "../route";
import { useLanguage } from "../words";

/** Parts the ends of a range, as in `--set n=1..10`. */
export const TO = "..";

export interface Filled {
  /** It may be a keystroke behind. */
  form?: Form;
  status: Status;
  /** The form of just what is typed now. */
  latest(): Promise<Form | undefined>;
  /** Why there is none: an example that does not exist. */
  refusal?: Refusal;
  /** The questions, and the settings to ask them with. An example has no text until its form comes. */
  rolls: string[];
  set: string[];
  /** The questions as the editor shows them, with the values of the fields written in. */
  texts: string[];
  /** While a text cannot be read, these are its last ones, so that the screen holds still. */
  fields: FormField[];
  hasSlip: boolean;
  hasRange: boolean;
  valueOf(field: FormField): string;
  change(field: FormField, value: string): void;
  /** The answer without a refusal that a field explains. */
  sifted(answer: Answer): Answer;
}

/** `isAsked` is false where the questions are known to have no inputs. */
export function useForm(route: Route, source: { example?: string; rolls: string[] }, isAsked = true): Filled {
  const language = useLanguage();
  const set = route.all("set");
  const request: Request = { want: "form", question: { ...source, set }, language };
  const { reply, ...status } = useReply(isAsked ? request : undefined);
  const replied = reply?.kind === "form" ? reply.form : undefined;
  // The form of an example that has just been edited still holds, but not that of another example.
  const form = source.example === undefined || replied?.example === source.example ? replied : undefined;
  const rolls = source.example === undefined ? source.rolls : (form?.rolls ?? []);
  const lastFields = useRef<FormField[]>([]);
  if (!form || form.is_read) lastFields.current = form?.fields ?? [];
  const hasSlip = !!form?.fields.some((field) => field.slip);
  const blamed = useRef<Refusal | undefined>(undefined);
  const isOf = (field: FormField) => (setting: string) =>
    setting.toLowerCase().startsWith(`${field.name.toLowerCase()}=`);
  const valueIn = (field: FormField): string =>
    set.findLast(isOf(field))?.slice(field.name.length + 1) ?? field.written;
  return {
    form,
    status,
    latest: () => ask(request).then((fresh) => (fresh.kind === "form" ? fresh.form : undefined)),
    refusal: reply?.kind === "refused" ? Object.values(reply.refusals)[0] : undefined,
    rolls,
    set,
    texts: rolls.map((roll, i) => (set.length > 0 && form?.rolls[i] === roll ? (form.filled[i] ?? roll) : roll)),
    fields: lastFields.current,
    hasSlip,
    hasRange: lastFields.current.some((field) => valueIn(field).includes(TO)),
    valueOf: valueIn,
    change: (field, value) =>
      route.change({ set: [...set.filter((one) => !isOf(field)(one)), `${field.name}=${value}`] }),
    sifted(answer) {
      if (hasSlip) blamed.current = answer.refusal;
      const isHidden = hasSlip || (!!answer.refusal && answer.refusal === blamed.current);
      return isHidden ? { ...answer, refusal: undefined, view: undefined } : answer;
    },
  };
}
