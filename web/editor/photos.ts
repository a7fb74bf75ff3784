// This module uploads photos, and withdraws those that no board came to use.
import { backend } from "../core/backend/index.ts";
import { remembered } from "../core/device.ts";
import type { StoredPhoto } from "../wire.d.ts";
import { cutOut, UNCROPPED } from "./crop.ts";
import { unsaved, unsavedSlots } from "./draft.ts";
import { upload } from "./upload.ts";

const uploads = remembered("uploads", { version: 1, names: [] as string[] });

/**
 * The server reads neither HEIC nor AVIF, so the browser turns them into a JPEG if it can.
 * If it cannot, the file goes as it is, and the server's refusal says what to do.
 */
async function readable(file: File): Promise<File> {
  if (await new Response(file.slice(4, 8)).text() !== "ftyp") return file;
  const url = URL.createObjectURL(file);
  return cutOut(url, UNCROPPED).catch(() => file).finally(() => URL.revokeObjectURL(url));
}

export async function addPhoto(file: File, mostBytes: number): Promise<StoredPhoto> {
  const photo = await upload(backend.addPhoto, await readable(file), mostBytes);
  uploads.value = { ...uploads.value, names: [...uploads.value.names, photo.name] };
  return photo;
}

/** Withdraws every upload that no unsaved work uses, such as a photo from before its cropping. */
export function withdrawSparePhotos(): void {
  const used = unsavedSlots().map((slot) => unsaved(slot).value?.layout.photo);
  for (const name of new Set(uploads.value.names.filter((it) => !used.includes(it)))) {
    backend.withdrawPhoto(name).then(() => {
      uploads.value = { ...uploads.value, names: uploads.value.names.filter((it) => it !== name) };
    }, () => {/* The next visit tries again. */});
  }
}
