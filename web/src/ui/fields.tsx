// The controls that the forms are made of.

import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useId } from "preact/hooks";
import { useWords } from "../words";
import { askFirst } from "./asking";
import { actOnce } from "./once";

interface Control<T extends string = string> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface TextProps extends Control {
  id?: string;
  hint?: string;
  placeholder?: string;
  /** Offers a phone's keypad, which has no minus sign. */
  whole?: boolean;
  type?: "text" | "date" | "time";
  code?: boolean;
  /** Marks it, where something else says what is wrong. */
  invalid?: boolean;
  /** What is wrong with the text, which is said beneath it. The text itself is never corrected. */
  problem?: string;
}

export function TextField(props: TextProps): JSX.Element {
  const { label, value, onChange, hint, placeholder, whole, type = "text", code, invalid, problem } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const remark = problem ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type={type as "text"}
        class={code ? "code" : undefined}
        value={value}
        placeholder={placeholder}
        inputMode={whole ? "numeric" : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={invalid || !!problem}
        aria-describedby={remark && `${id}-remark`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {remark && (
        <small key={!problem} id={`${id}-remark`} class={problem && "slip"} role={problem ? "alert" : undefined}>
          {remark}
        </small>
      )}
    </div>
  );
}

/** Whether a text is a whole number that is at least `least`. */
export function isWhole(text: string, least: number): boolean {
  return /^\s*\+?\d+\s*$/.test(text) && Number(text) >= least;
}

interface NumberProps extends Control {
  least: number;
  /** What a blank stands for, if it may be blank. */
  placeholder?: string;
  hint?: string;
}

/** A field for a whole number. It hands on whatever is typed, and says so when that is not one. */
export function NumberField({ least, ...props }: NumberProps): JSX.Element {
  const t = useWords();
  const isRight = props.value.trim() ? isWhole(props.value, least) : props.placeholder !== undefined;
  return <TextField {...props} whole problem={isRight ? undefined : t("whole-number-wanted", { least })} />;
}

interface AreaProps extends Control {
  id?: string;
  rows: number;
  hint?: string;
  placeholder?: string;
  /** Its text is about to be replaced, so what was typed now would be lost. */
  isWaiting?: boolean;
  onPaste?(event: ClipboardEvent): void;
  /** Takes a file that is dropped on it. */
  onFile?(file: File): void;
}

export function TextArea(props: AreaProps): JSX.Element {
  const { label, value, onChange, rows, hint, placeholder, isWaiting, onPaste, onFile } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !onFile) return;
    event.preventDefault();
    onFile(file);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        value={value}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        aria-describedby={hint ? `${id}-hint` : undefined}
        readOnly={isWaiting}
        onPaste={onPaste}
        onDrop={onDrop}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> extends Control<T> {
  options: readonly (readonly [value: T, label: string])[];
}

export function Select<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices side by side. */
export function Segments<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Tick(props: { label: string; value: boolean; onChange(value: boolean): void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.value} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  look?: string;
  label?: string;
  disabled?: boolean;
  /** Takes a double tap for one. Leave it out only where quick taps are each meant, as on a letter or a plus. */
  once?: boolean;
  /** What it would lose for good. With this it asks first, and its own text is the button that goes on. */
  warning?: string;
}

/** A disabled button keeps the keyboard's focus, so that nobody loses their place. */
export function Button({ onClick, children, look, label, disabled, once, warning }: ButtonProps): JSX.Element {
  const press = async (event: TargetedMouseEvent<HTMLButtonElement>): Promise<void> => {
    if (disabled) return;
    if (once || warning) actOnce(event);
    if (!warning || (await askFirst(warning, label ?? event.currentTarget.textContent))) onClick();
  };
  return (
    <button type="button" class={look} aria-label={label} aria-disabled={disabled} onClick={press}>
      {children}
    </button>
  );
}

export function FileButton({
  label,
  look,
  onFile,
}: {
  label: string;
  look?: string;
  onFile(file: File): void;
}): JSX.Element {
  return (
    <label class={look ? `button ${look}` : "button"}>
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
