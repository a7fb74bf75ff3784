// This module proposes the starting settings for each way of playing.
import { backend, site } from "../../core/backend/index.ts";
import { complain } from "../../core/controls/Notices.tsx";
import { myName, remembered } from "../../core/device.ts";
import { go } from "../../core/route.ts";
import { freeFace, myFace } from "../../graphics/art/FacePicker.tsx";
import type { About, NewSeat, NewTable } from "../../wire.d.ts";
import { ownClub } from "../club/own.ts";
import { nextBot } from "./PlayerList.tsx";

export type Mode = "party" | "shared" | "alone" | "banker";

/** The set-up page starts on this board. */
export const chosenBoard = remembered("board", "ippodromo");

function firstGuests(mode: string): NewSeat[] {
  if (mode === "party") return [];
  if (mode !== "alone") {
    const faces = [myFace.value];
    while (faces.length < 3) faces.push(freeFace(faces));
    return faces.map((face) => ({ name: "", face }));
  }
  const bots = (["careful", "reckless", "superstitious"] as const).map((bot) => nextBot([], bot));
  return [{ name: myName.value, face: myFace.value }, ...bots];
}

export function proposal(mode: string, about: About) {
  return {
    guests: firstGuests(mode),
    house: mode === "banker" ? about.presets.classic : about.proposed,
    schedina: false,
    tournament_fee: null,
    fewest_horses: about.fields[0],
    dice: mode === "banker" ? "real" as const : "digital" as const,
    phones: mode === "party" && !site,
  };
}

/** Creates a table and goes to it, or shows why not. By default it belongs to the device's club. */
export function openTable(table: NewTable, replace = false): Promise<void> {
  return ownClub()
    .then((club) => backend.createTable({ club: club?.id, ...table }))
    .then(({ code }) => go(`t/${code}`, replace), complain);
}
