import { useId, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { deviceKey, remembered } from "../../core/device.ts";
import { type Key, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Face, FACES } from "./Face.tsx";

/** The fox, cat, rabbit, frog and jockey suit any name, so they go to people who pick no face. */
const FOR_ANYONE = [6, 10, 18, 19, 1];

/**
 * The first choice differs from device to device, so that people who join together seldom clash.
 */
export const myFace = remembered(
  "face",
  FOR_ANYONE[parseInt(deviceKey.slice(0, 4), 16) % FOR_ANYONE.length || 0],
);

/** Returns `wanted` if nobody has that face, and otherwise one that is free. */
export function freeFace(taken: number[], wanted = FOR_ANYONE[0]): number {
  const faces = [wanted, ...FOR_ANYONE, ...range(FACES)];
  return faces.find((face) => !taken.includes(face)) ?? wanted;
}

type Props = { face: number; taken: number[]; onPick: (face: number) => void };

export function FacePicker({ face: picked, taken, onPick }: Props) {
  const group = useId();
  return (
    <div class="face-picker" role="radiogroup" aria-label={t("new.pick_face")}>
      {range(FACES).map((face) => (
        <label key={face}>
          <input
            type="radio"
            name={group}
            aria-label={t(`face.${face}` as Key)}
            checked={face === picked}
            disabled={face !== picked && taken.includes(face)}
            onChange={() => onPick(face)}
          />
          <Face face={face} />
        </label>
      ))}
    </div>
  );
}

/** This button shows a face, and opens the picker. */
export function FaceButton({ label, ...picker }: Props & { label: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="face-button" aria-label={label} onClick={() => setOpen(true)}>
        <Face face={picker.face} />
        <Icon name="pen" />
      </button>
      {open && (
        <Dialog title={t("new.pick_face")} onClose={close}>
          <FacePicker {...picker} />
          <button type="button" class="primary" onClick={close}>{t("new.this_face")}</button>
        </Dialog>
      )}
    </>
  );
}
