import { backend } from "../core/backend/index.ts";
import { clearComplaint, complain, notify } from "../core/controls/Notices.tsx";
import { t } from "../core/language/i18n.ts";
import { go } from "../core/route.ts";

/** Opens an exported club and goes to its pages, or shows why not. */
export function openClubFile(file: File): Promise<void> {
  return backend.openClubFile(file).then(({ id, added }) => {
    clearComplaint();
    notify(t(added ? "club.file_opened" : "club.file_here"));
    go(`club/${id}`);
  }, complain);
}
