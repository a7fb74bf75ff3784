// Unit tests use this small table, with three horses, two players and a board of 40 squares.
import { loaded } from "../core/language/i18n.ts";
import type { Pace, Race, Rolled, Runner, View } from "../wire.d.ts";

const folder = new URL("../../src/galoppo/locales/en/", import.meta.url);
const files = [...Deno.readDirSync(folder)].filter((entry) => entry.isFile);
const texts = files.map(({ name }) => JSON.parse(Deno.readTextFileSync(new URL(name, folder))));
loaded.set("en", Object.assign({}, ...texts));

export const PACE: Pace = {
  dice: 1,
  square: 0.1,
  beat: 0.5,
  drama: 2,
  drop: 0.9,
  hurried_roll: 0.25,
  hurried_race: 2,
  news: 3,
  loud_news: 6,
  cheer: 1,
};

/** Returns a race in its second round, with the horses at these distances. */
export function raceAt(distances: number[], changes: Partial<Race> = {}): Race {
  const runners = distances.map((distance): Runner => ({ distance, status: "running" }));
  const gate = distances.map((_, horse) => horse);
  const order = [...gate].sort((a, b) => distances[b] - distances[a]);
  const empty = { finished: [], lamed: [] };
  return {
    laps: 1,
    gate,
    runners,
    order,
    to_move: order,
    round: 2,
    rolls: 3,
    ...empty,
    ...changes,
  };
}

export function viewOf(race: Race | null, changes: object = {}): View {
  return {
    game: { dice: "digital", course: { board: { squares: 40 } }, house: { ticket_price: 10 } },
    evening: { number: 1, horses: ["Furia", "Lampo", "Saetta"], pace: PACE, settings: {} },
    seats: [{ name: "Anna" }, { name: "Bruno" }],
    betting: { book: { receipts: [], tickets: [] }, returns: [] },
    turn: null,
    tournament: null,
    race,
    ...changes,
  } as unknown as View;
}

export function rolled(horse: number, faces: number[], distance: number, changes = {}): Rolled {
  const thrown = { player: 0, holder: 0, by_host: false, salt: "s", spur: null, dropped: null };
  return {
    type: "rolled",
    turn: 4,
    horse,
    faces,
    distance,
    status: "running",
    ...thrown,
    ...changes,
  };
}
