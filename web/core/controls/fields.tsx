import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/i18n.ts";

type SwitchProps = { label: string; hint?: string; on: boolean; onChange: (on: boolean) => void };

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span class="knob" />
      <span>
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

type SegmentsProps<T> = {
  label: string;
  value: T | undefined;
  options: readonly T[];
  show: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
};

export function Segments<T>({ label, value, options, show, onChange }: SegmentsProps<T>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {show(option)}
        </button>
      ))}
    </div>
  );
}

/**
 * These attributes stop keyboards from correcting a name or a code, and browsers from filling it
 * in.
 */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "words",
  spellcheck: false,
  // The capital makes Preact set an attribute. The property is a boolean, and reads "off" as true.
  autoCorrect: "off",
} as const;

type NumberProps = {
  label: string;
  value: number | null;
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  /** This text is shown while the field is empty. A field without it must be filled in. */
  off?: string;
};

/** This is a text input, because with type=number browsers read "1,5" as 15 or as nothing. */
export function NumberField({ label, value, onChange, min = 1, max = 1e9, off }: NumberProps) {
  const [text, setText] = useState(String(value ?? ""));
  const input = useRef<HTMLInputElement>(null);
  const fits = (typed: string) =>
    isWhole(typed, min, max) || (typed.trim() === "" && off !== undefined);
  useLayoutEffect(() => {
    input.current!.setCustomValidity(fits(text) ? "" : t("ui.whole", { low: min, high: max }));
  });
  useEffect(() => {
    if (value !== null && value !== Number(text)) setText(String(value));
    if (value === null && isWhole(text, min, max)) setText("");
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="numeric"
        value={text}
        placeholder={off}
        required={off === undefined}
        ref={input}
        onInput={({ currentTarget: { value: typed } }) => {
          setText(typed);
          if (fits(typed)) onChange(typed.trim() ? Number(typed) : null);
        }}
      />
    </label>
  );
}

function isWhole(text: string, min: number, max: number): boolean {
  return /^\s*\d{1,10}\s*$/.test(text) && Number(text) >= min && Number(text) <= max;
}

/** Makes an `onSubmit` handler that runs `action` and stops the page from reloading. */
export function submitted(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

/** As a form's `onInvalidCapture`, this unfolds an invalid field so the browser can point at it. */
export function unfold({ target }: Event): void {
  for (let part = target as Element | null; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
  }
}

type FileProps = {
  /** Use this only for media types. iOS greys out every file if it does not know an extension. */
  accept?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
  children: ComponentChildren;
};

export function FileButton({ accept, disabled, onFile, children }: FileProps) {
  return (
    <label class="button">
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        disabled={disabled}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}
