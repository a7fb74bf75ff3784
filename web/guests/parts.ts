// The crowd's screens, which a family's phones never download.
import { lazyPart } from "../core/controls/lazy.tsx";

export const StandDoor = lazyPart(async () => (await import("./phone/Door.tsx")).Door);
export const Guest = lazyPart(async () => (await import("./phone/Guest.tsx")).Guest);
export const GuestMenu = lazyPart(async () => (await import("./phone/GuestMenu.tsx")).GuestMenu);
export const Hall = lazyPart(async () => (await import("./screen/NightScreen.tsx")).Hall);
export const CrowdStrip = lazyPart(async () => (await import("./screen/Strip.tsx")).Strip);
