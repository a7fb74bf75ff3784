// These are the buttons under the board, other than the tools.
import { useEffect } from "preact/hooks";
import { Icon } from "../core/controls/Icon.tsx";
import { t } from "../core/language/i18n.ts";
import { CLOSEST, type View, viewAt } from "./view.ts";

type StepProps = { canUndo: boolean; canRedo: boolean; travel: (by: number) => void };

export function UndoButtons({ canUndo, canRedo, travel }: StepProps) {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      if (!by || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      travel(by);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  const step = (name: "undo" | "redo", by: number, possible: boolean) => (
    <button
      type="button"
      class={name}
      aria-label={t(`editor.${name}`)}
      disabled={!possible}
      onClick={() => travel(by)}
    >
      <Icon name="undo" />
    </button>
  );
  return <>{step("undo", -1, canUndo)}{step("redo", 1, canRedo)}</>;
}

type LensProps = { view: View; disabled: boolean; onView: (view: View) => void };

export function LensButtons({ view, disabled, onView }: LensProps) {
  const lens = (name: "plus" | "minus", factor: number, limit: number) => (
    <button
      type="button"
      aria-label={t(`editor.zoom_${name}`)}
      disabled={disabled || view.zoom === limit}
      onClick={() => onView(viewAt(view.zoom * factor, view.middle))}
    >
      <span class="lens">
        <Icon name={name} />
      </span>
    </button>
  );
  return <>{lens("minus", 0.5, 1)}{lens("plus", 2, CLOSEST)}</>;
}
