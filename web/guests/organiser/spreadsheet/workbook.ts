// This reads .xlsx files. It is downloaded only when somebody opens one.
import { unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";

export function readWorkbook(bytes: Uint8Array) {
  // The library inflates large parts in a kind of worker that our content security policy forbids.
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  return readExcelFile(zipSync(parts, { level: 0 }));
}
