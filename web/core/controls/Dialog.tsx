import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/i18n.ts";
import { Icon } from "./Icon.tsx";
import { Notices } from "./Notices.tsx";
import { useSettling } from "./settle.ts";

type Props = { title: string; onClose: () => void; kind?: string; children: ComponentChildren };

/** Returns a clean-up that gives the focus back to `opener`, unless something else has taken it. */
export function returnFocusTo(opener: Element | null): () => void {
  return () =>
    void setTimeout(() => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    });
}

export function Dialog({ title, onClose, kind = "", children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const settling = useSettling(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current!.showModal();
    return returnFocusTo(opener);
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`paper ${kind}`}
      aria-labelledby={id}
      onClose={onClose}
      // The second tap of a double tap on the opener lands on the backdrop, and must not close it.
      onClick={(event) => event.target === dialog.current && !settling && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" class="bare" aria-label={t("ui.close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack" tabIndex={0}>{children}</div>
      <Notices />
    </dialog>
  );
}

type QuestionProps = { label: string; question: string; onConfirm: () => unknown };

/** Asks for confirmation before an action that cannot be taken back. */
export function Question(
  { label, question, onConfirm, onClose }: QuestionProps & { onClose: () => void },
) {
  const settling = useSettling(question);
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{question}</p>
      <div class={`row end ${settling}`}>
        <button type="button" onClick={onClose}>{t("ui.cancel")}</button>
        <button type="button" class="primary" onClick={confirm}>{t("ui.confirm")}</button>
      </div>
    </Dialog>
  );
}

type ConfirmProps = QuestionProps & { class?: string; children?: ComponentChildren };

/** This button asks a `Question` before it acts. */
export function ConfirmButton({ label, question, onConfirm, children, ...rest }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" aria-label={label} onClick={() => setAsking(true)} {...rest}>
        {children ?? label}
      </button>
      {asking && <Question {...{ label, question, onConfirm }} onClose={() => setAsking(false)} />}
    </>
  );
}
