// Guests arrive by these addresses: #/guest/CODE, #/guest/CODE/PASS and #/team/CODE/N.
import { route } from "../../core/route.ts";

/** In an address, as on a printed card, teams count from 1. */
export function guestAddress(code: string, team: number | null = null): string {
  return team === null ? `guest/${code}` : `team/${code}/${team + 1}`;
}

export const cameAsGuest = () => ["guest", "team"].includes(route.value[0]);

export function linkedPass(): string | undefined {
  return route.value[0] === "guest" ? route.value[2] : undefined;
}

export function linkedTeam(teams: string[]): number | null {
  const team = route.value[0] === "team" ? Number(route.value[2]) - 1 : -1;
  return teams[team] === undefined ? null : team;
}
