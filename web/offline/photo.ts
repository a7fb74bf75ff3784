import { bytesOf } from "./python.ts";

/** Redraws a photo upright and smaller. Only its pixels are copied, so its metadata is dropped. */
export async function shrink(picture: Uint8Array<ArrayBuffer>, longestSide: number) {
  const taken = await createImageBitmap(new Blob([picture])).catch(() => undefined);
  if (!taken) return undefined;
  const scale = Math.min(1, longestSide / Math.max(taken.width, taken.height));
  const [width, height] = [taken.width, taken.height]
    .map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(taken, 0, 0, width, height);
  taken.close();
  const jpeg = await bytesOf(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 }));
  return { jpeg, width, height };
}
