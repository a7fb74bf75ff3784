// Whether this device's owner can see a big screen. If not, the device shows the race itself.
import { isPublic, raceOnPhone, remembered, soundChoice } from "../../core/device.ts";

/** The table for which `raceOnPhone` was last set. At another, its owner may be somewhere else. */
export const answeredAt = remembered("big_screen_answered", "");

/** This is undefined until a public server has asked. A home network reaches only the house. */
export function seesBigScreen(code: string): boolean | undefined {
  return isPublic && answeredAt.value !== code ? undefined : !raceOnPhone.value;
}

/** The sound follows the answer, until it is switched by hand again. */
export function answerBigScreen(code: string, sees: boolean): void {
  answeredAt.value = code;
  raceOnPhone.value = !sees;
  soundChoice.value = null;
}
