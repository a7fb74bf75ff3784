// A club's card is drawn as one picture, which is then shown, saved or printed.
import { t } from "../../core/language/i18n.ts";
import { FONT } from "../../graphics/canvas/pen.ts";
import { inGroups } from "./keys.ts";

const [WIDTH, HEIGHT, QR_SIDE] = [900, 1140, 520];
const GREEN = "#17502f";

export type CardFace = { club: string; key: string; link: string; rows: string[] };

export function paintCard({ club, key, link, rows }: CardFace): Promise<Blob> {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEIGHT];
  const pen = canvas.getContext("2d")!;
  const fill = (colour: string, ...box: [number, number, number, number]) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  const write = (text: string, y: number, size: number, colour = "#222", weight = 600) => {
    Object.assign(pen, { font: `${weight} ${size}px ${FONT}`, fillStyle: colour });
    pen.fillText(text, WIDTH / 2, y, WIDTH - 90);
  };
  pen.textAlign = "center";
  fill(GREEN, 0, 0, WIDTH, HEIGHT);
  fill("#fff", 14, 200, WIDTH - 28, HEIGHT - 214);
  write(`Galoppo · ${t("card.title")}`, 72, 38, "#ffd257");
  write(club, 156, 68, "#fff", 800);
  const dot = Math.floor(QR_SIDE / rows.length), side = dot * rows.length;
  const [left, top] = [(WIDTH - side) >> 1, 264 + ((QR_SIDE - side) >> 1)];
  rows.forEach((row, y) =>
    [...row].forEach((bit, x) =>
      bit === "1" && fill("#000", left + x * dot, top + y * dot, dot, dot)
    )
  );
  write(t("card.scan"), 862, 32);
  write(t("card.or_type"), 906, 32);
  write(inGroups(key), 986, 56, GREEN, 800);
  write(link, 1036, 24, "#555");
  write(t("card.keep_safe"), 1092, 28);
  return new Promise((resolve, reject) =>
    canvas.toBlob((image) => image ? resolve(image) : reject(new Error()))
  );
}
