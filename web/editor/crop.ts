// A frame marks the part of a photo that is kept.
import { geometryOf } from "../graphics/board/geometry.ts";
import type { Point } from "../graphics/board/loops.ts";
import type { Course } from "../wire.d.ts";

/** The sides are given as shares of the photo's width and height. */
export type Frame = [left: number, top: number, right: number, bottom: number];
export const UNCROPPED: Frame = [0, 0, 1, 1];
/** Each corner is given by the indexes of its two sides in a frame. */
export const CORNERS = {
  top_left: [0, 1],
  top_right: [2, 1],
  bottom_right: [2, 3],
  bottom_left: [0, 3],
} as const;
export type Corner = keyof typeof CORNERS;

const SMALLEST = 0.15;

/** A corner stops at the photo's edge, and short of any square that is already traced. */
export function dragged(frame: Frame, corner: Corner, to: Point, course: Course): Frame {
  const { centres, width, height, pitch } = geometryOf(course);
  const next: Frame = [...frame];
  CORNERS[corner].forEach((edge, axis) => {
    const squares = (reach: number) =>
      centres.map((centre) => (centre[axis] + reach) / [width, height][axis]);
    next[edge] = edge < 2
      ? Math.max(0, Math.min(to[axis], frame[edge + 2] - SMALLEST, ...squares(-pitch / 2)))
      : Math.min(1, Math.max(to[axis], frame[edge - 2] + SMALLEST, ...squares(pitch / 2)));
  });
  return next;
}

/** The server keeps no more than this, and an iPhone's canvas cannot hold a whole photo. */
const LONGEST_SIDE = 2000;

/** Returns the part of a picture inside the frame as a JPEG. Rejects if it cannot be decoded. */
export async function cutOut(url: string, [left, top, right, bottom]: Frame): Promise<File> {
  const photo = Object.assign(new Image(), { src: url });
  await photo.decode();
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.naturalWidth, photo.naturalHeight));
  const [width, height] = [photo.naturalWidth * scale, photo.naturalHeight * scale];
  const [x, y] = [Math.round(left * width), Math.round(top * height)];
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(right * width) - x);
  canvas.height = Math.max(1, Math.round(bottom * height) - y);
  const pen = Object.assign(canvas.getContext("2d")!, { imageSmoothingQuality: "high" });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(photo, -x, -y, width, height);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.95));
  return new File(jpeg ? [jpeg] : [], "photo.jpg");
}
