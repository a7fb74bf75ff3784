import { api, Refusal } from "../lib/api.ts";

/** The size is checked here too, since a browser cut off while sending never hears why. */
export function upload<T>(path: string, file: File, mostBytes: number): Promise<T> {
  if (file.size <= mostBytes) {
    return api<T>(`${path}?name=${encodeURIComponent(file.name)}`, { body: file });
  }
  return Promise.reject(new Refusal("upload_too_big", { file: file.name, n: mostBytes / 2 ** 20 }));
}
