// This worker paints horses for `painter.ts`. Its first message says that it is able to paint.
import type { Sprite } from "../../canvas/pen.ts";
import { paintPortrait, type Portrait } from "../../canvas/portrait.ts";

let sprite: Sprite | undefined;

onmessage = ({ data }: MessageEvent<Portrait>) => {
  sprite = paintPortrait(data, sprite);
  const image = (sprite.image as OffscreenCanvas).transferToImageBitmap();
  postMessage({ ...sprite, image }, { transfer: [image] });
};

if (new OffscreenCanvas(1, 1).getContext("2d")) postMessage(null);
