// The controls that the forms are made of.

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Control<T extends string = string> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface TextProps extends Control {
  hint?: string;
  placeholder?: string;
  /** Offers a phone's keypad, which has no minus sign. */
  whole?: boolean;
  /** Asks for a date and a time of day. */
  dated?: boolean;
  code?: boolean;
  invalid?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const { label, value, onChange, hint, placeholder, whole, dated, code, invalid } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(dated ? { type: "datetime-local" } : { type: "text" })}
        class={code ? "code" : undefined}
        value={value}
        placeholder={placeholder}
        inputMode={whole ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={invalid}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface AreaProps extends Control {
  rows: number;
  hint?: string;
  placeholder?: string;
  onPaste?(event: ClipboardEvent): void;
  /** Takes a file that is dropped on it. */
  onFile?(file: File): void;
}

export function TextArea({ label, value, onChange, rows, hint, placeholder, onPaste, onFile }: AreaProps): JSX.Element {
  const id = useId();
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
}

/** A disabled button keeps the keyboard's focus, so that nobody loses their place. */
export function Button({ onClick, children, look, label, disabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  return (
    <label class="button">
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
