import { backend } from "../../backend/index.ts";
import { go } from "../../lib/route.ts";
import { complain } from "../../ui/Notices.tsx";

/** Opens a new game of the meeting and goes to it, or shows why not. */
export function openMeeting(club: string, profile: string, meeting: number): Promise<void> {
  return backend.openMeeting(club, profile, { meeting })
    .then(({ code }) => go(`t/${code}`), complain);
}
