import { backend } from "../../core/backend/index.ts";
import { complain } from "../../core/controls/Notices.tsx";
import { go } from "../../core/route.ts";

/** Opens a new game of the meeting and goes to it, or shows why not. */
export function openMeeting(club: string, profile: string, meeting: number): Promise<void> {
  return backend.openMeeting(club, profile, { meeting })
    .then(({ code }) => go(`t/${code}`), complain);
}
