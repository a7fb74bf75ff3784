import { Refusal } from "../core/backend/refusal.ts";

/** The size is checked here too, since a browser cut off while sending never hears why. */
export function upload<T>(send: (file: File) => Promise<T>, file: File, mostBytes: number) {
  if (file.size <= mostBytes) return send(file);
  return Promise.reject(new Refusal("upload_too_big", { file: file.name, n: mostBytes / 2 ** 20 }));
}
