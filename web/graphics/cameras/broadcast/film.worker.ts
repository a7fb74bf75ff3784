// This worker runs `film`. Its first message says that it is able to draw, and each later one says
// that a take has been drawn.
import { film, type Take } from "./film.ts";

declare const fonts: FontFaceSet;
declare function importScripts(address: string): void;

importScripts("old_browsers.js");

let draw: ReturnType<typeof film>;

onmessage = ({ data }: MessageEvent<OffscreenCanvas | Take>) => {
  if (data instanceof OffscreenCanvas) return void (draw = film(data));
  try {
    draw(data);
  } finally {
    postMessage(true);
  }
};

const font = new FontFace("Fraunces", "url(display.woff2)", { weight: "800" });
fonts.add(font);
const able = Boolean(new OffscreenCanvas(1, 1).getContext("2d"));
font.load().then(() => postMessage(able), () => postMessage(false));
