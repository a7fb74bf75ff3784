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

/** For the input of a name or a code: no keyboard corrects it, and no browser fills it in. */
export const AS_TYPED = {
  autocomplete: "off",
  autocapitalize: "words",
  spellcheck: false,
  // With a capital it is set as an attribute. The property is a boolean, to which "off" is true.
  autoCorrect: "off",
} as const;

type NumberProps = {
  label: string;
  value: number | null;
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  /** Shown when empty; a field without one must be filled in. */
  off?: string;
};

/** Text rather than type=number, which reads "1,5" as 15 or as nothing, by browser. */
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

export function isWhole(text: string, min: number, max: number): boolean {
  return /^\s*\d{1,10}\s*$/.test(text) && Number(text) >= min && Number(text) <= max;
}

/** For a form's onSubmit: the page never reloads. */
export function submitted(action: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

/** For a form's onInvalidCapture: a browser cannot point at a field that is folded away. */
export function unfold({ target }: Event): void {
  for (let part = target as Element | null; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
  }
}

type FileProps = {
  /** Only for media: iOS greys out every file when given an extension that it does not know. */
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
