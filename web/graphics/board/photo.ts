// A board's photo is private, so the page fetches it with its key and shows it from memory.
import { backend } from "../../core/backend/index.ts";
import { findTable } from "../../core/codes.ts";
import { route } from "../../core/route.ts";

const TABLE_PAGES = ["t", "tv", "guest", "team"];
const urls = new Map<string, Promise<string>>();

/** Returns an address that an image can load. At a table, the table's code gives the photo. */
export function photoUrl(name: string): Promise<string> {
  if (!urls.has(name)) {
    const [page, code] = route.peek();
    const jpeg = TABLE_PAGES.includes(page)
      ? backend.tablePhoto(findTable(code).code)
      : backend.photo(name);
    const url = jpeg.then((it) => URL.createObjectURL(new Blob([it], { type: "image/jpeg" })));
    url.catch(() => urls.delete(name));
    urls.set(name, url);
  }
  return urls.get(name)!;
}
