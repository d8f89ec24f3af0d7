// A labelled field for each input of a question. Each can become a range, to chart the answer against it,
// or be looked for.

import { Fragment, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { FormField } from "../../generated/protocol";
import type { Search } from "../classroom/useSearch";
import { Select, TextField } from "../ui/fields";
import { actOnce } from "../ui/once";
import { useWords } from "../words";
import { type Filled, TO } from "./useForm";

export function Inputs({ filled, search }: { filled: Filled; search: Search }): JSX.Element | null {
  const t = useWords();
  if (filled.fields.length === 0) return null;
  return (
    <fieldset class="inputs" disabled={!filled.form?.is_read} aria-label={t("inputs")}>
      {filled.fields.map((field) => {
        const Control = field.kind === "choice" ? Choice : field.kind === "word" ? Word : Amount;
        const isSought = search.name === field.name;
        const find = (): void => {
          // A slip in a field that is not shown would hold up the answer.
          if (field.slip) filled.change(field, field.written);
          search.change({ name: field.name, range: field.search ?? `${field.written}${TO}${field.written}` });
        };
        return (
          <Fragment key={field.name}>
            <Control
              field={field}
              value={isSought ? search.range : filled.valueOf(field)}
              onChange={(next) => (isSought ? search.change({ range: next }) : filled.change(field, next))}
              isSought={isSought}
              onFind={isSought ? search.stop : find}
            />
            {isSought && <Goal search={search} answers={filled.form?.answers ?? []} />}
          </Fragment>
        );
      })}
    </fieldset>
  );
}

interface Props {
  field: FormField;
  value: string;
  onChange(value: string): void;
  /** Whether the value is the range of a search. */
  isSought: boolean;
  onFind(): void;
}

function Goal({ search, answers }: { search: Search; answers: string[] }): JSX.Element {
  const t = useWords();
  const id = useId();
  useLayoutEffect(() => {
    if (!search.reach) document.getElementById(id)?.focus();
  }, []);
  return (
    <div class="goal">
      {answers.length > 0 && (
        <Select
          label={t("find-of")}
          value={search.of}
          options={answers.map((label, place) => [String(place + 1), label])}
          onChange={(of) => search.change({ of })}
        />
      )}
      <TextField
        id={id}
        label={t("find-reach")}
        hint={t("find-reach-hint")}
        value={search.reach}
        onChange={(reach) => search.change({ reach })}
      />
    </div>
  );
}

function Slip({ id, field }: { id: string; field: FormField }): JSX.Element | null {
  const text = field.slip ?? field.remark;
  return text ? (
    <small id={`${id}-slip`} class="slip" role="alert">
      {text}
    </small>
  ) : null;
}

const marking = (id: string, { slip, remark }: FormField) => ({
  "aria-invalid": !!slip,
  "aria-describedby": slip || remark ? `${id}-slip` : undefined,
});

function Choice({ field, value, onChange }: Props): JSX.Element {
  const t = useWords();
  const id = useId();
  const options = [...field.options, ...(field.range ? [[field.range, t("compare-all")]] : [])];
  // A link can hold any value.
  if (!options.some(([one]) => one === value)) options.push([value, value]);
  return (
    <div class="input choice">
      <label for={id}>{field.label}</label>
      <select id={id} value={value} {...marking(id, field)} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </select>
      <Slip id={id} field={field} />
    </div>
  );
}

function Word({ field, value, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="input choice">
      <label for={id}>{field.label}</label>
      <input
        id={id}
        type="text"
        value={value}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        {...marking(id, field)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Slip id={id} field={field} />
    </div>
  );
}

function Amount({ field, value, onChange, isSought, onFind }: Props): JSX.Element {
  const t = useWords();
  const id = useId();
  const at = value.indexOf(TO);
  const [low, high] = at < 0 ? [value] : [value.slice(0, at), value.slice(at + TO.length)];
  const isRange = high !== undefined;
  // What the button last replaced, which it brings back.
  const other = useRef<string | undefined>(undefined);
  const toggle = (event: MouseEvent): void => {
    actOnce(event);
    const back = other.current?.includes(TO) === isRange ? undefined : other.current;
    const single = field.written.includes(TO) ? low : field.written;
    other.current = value;
    onChange(back ?? (isRange ? single : (field.range ?? `${value}${TO}${value}`)));
  };
  // Someone who types the two points goes on in the second box.
  const [first, second] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => {
    if (isRange && document.activeElement === first.current) second.current?.focus();
  }, [isRange]);
  const box = {
    type: "text",
    inputMode: ({ count: "numeric", percent: "decimal" } as Record<string, string>)[field.kind],
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ...marking(id, field),
  } as const;
  const hasUnit = field.kind === "percent" && !/[/%]/.test(value);
  return (
    <div class={isRange ? "input range" : "input"}>
      <label for={id}>
        {field.label}
        {field.kind === "percent" && <span class="unseen"> (%)</span>}
      </label>
      <span class={hasUnit ? "amount percent" : "amount"}>
        <input
          {...box}
          id={id}
          ref={first}
          value={low}
          aria-label={isRange ? t("range-from", { label: field.label }) : undefined}
          onInput={({ currentTarget }) => onChange(currentTarget.value + (isRange ? TO + high : ""))}
        />
      </span>
      {isRange && (
        <>
          <span aria-hidden="true">{t("range-joint")}</span>
          <span class={hasUnit ? "amount percent" : "amount"}>
            <input
              {...box}
              ref={second}
              value={high}
              aria-label={t("range-to", { label: field.label })}
              onInput={({ currentTarget }) => onChange(low + TO + currentTarget.value)}
            />
          </span>
        </>
      )}
      {!isSought && (
        <button
          key="range"
          type="button"
          class="quiet"
          aria-pressed={isRange}
          aria-label={t("range-of", { label: field.label })}
          onClick={toggle}
        >
          {t("as-range")}
        </button>
      )}
      <button
        key="find"
        type="button"
        class="quiet"
        aria-pressed={isSought}
        aria-label={t("find-value-of", { label: field.label })}
        onClick={(event) => {
          actOnce(event);
          onFind();
        }}
      >
        {t("find-value")}
      </button>
      <Slip id={id} field={field} />
    </div>
  );
}
