// The guests' screens are loaded lazily, so that a family's phones never download them.
import { lazyPart } from "../core/controls/lazy.tsx";

export const GuestDoor = lazyPart(async () => (await import("./phone/Door.tsx")).Door);
export const Guest = lazyPart(async () => (await import("./phone/Guest.tsx")).Guest);
export const GuestMenu = lazyPart(async () => (await import("./phone/GuestMenu.tsx")).GuestMenu);
export const NightScreen = lazyPart(async () =>
  (await import("./screen/NightScreen.tsx")).NightScreen
);
export const GuestStrip = lazyPart(async () => (await import("./screen/Strip.tsx")).Strip);
