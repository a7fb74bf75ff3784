import { backend } from "../backend/index.ts";
import { t } from "../lib/i18n.ts";
import { go } from "../lib/route.ts";
import { clearComplaint, complain, notify } from "../ui/Notices.tsx";

/** Opens an exported club and goes to its pages, or shows why not. */
export function openClubFile(file: File): Promise<void> {
  return backend.openClubFile(file).then(({ id, added }) => {
    clearComplaint();
    notify(t(added ? "club.file_opened" : "club.file_here"));
    go(`club/${id}`);
  }, complain);
}
