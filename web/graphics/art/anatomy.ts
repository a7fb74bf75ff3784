// This is the only drawing of a horse and jockey. It is made of SVG paths, which a canvas can draw
// too. The horse faces right and is about 90 high, with the origin on the ground under its belly.
import { lerp, wave } from "../../core/curves.ts";
import type { Pose } from "./poses.ts";

export const INK = "#22190f";

type Point = [x: number, y: number];
export type Matrix = [number, number, number, number, number, number];

export type Part = {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  at?: Matrix;
  /** True if the part is clipped to the jockey's torso. */
  onTorso?: boolean;
  /** The leg that this belongs to, as an index into LEGS. */
  leg?: number;
};

export const LEGS: { name: string; pivot: Point }[] = [
  { name: "hind far", pivot: [-20, -44] },
  { name: "hind", pivot: [-22, -44] },
  { name: "fore far", pivot: [19, -36] },
  { name: "fore", pivot: [20, -36] },
];

export type Silks = [colour: string, trim: string, pattern: string];

/** A riding jockey's body, in the same 40 by 40 box as the silks' patterns. */
export const TORSO = "M13 5Q20 1 27 5Q33 10 32 22L30 37Q20 40 10 37L8 22Q7 10 13 5z";

/** The middle of the saddlecloth. */
export const BIB: Point = [-5, -42];

const WHITE = "#fffaf0";
const COATS: [coat: string, shade: string, shine: string, hair: string, socks: string][] = [
  ["#a85a28", "#7f3f1a", "#c67a40", "#2e1a0f", "#3b2214"],
  ["#f0ebe0", "#c4bcae", "#ffffff", "#9a9288", "#aaa296"],
  ["#4d3c38", "#332724", "#6f5a54", "#17100d", WHITE],
  ["#cf7a34", "#a35620", "#e89f58", "#7d3512", WHITE],
  ["#7d4624", "#5a2f16", "#9e6338", "#24130a", "#2e1b10"],
  ["#e4b565", "#bd8a40", "#f6d592", "#fff3d6", WHITE],
  ["#9ba1aa", "#737a85", "#c3c8cf", "#383c44", "#484d56"],
];

const RADIANS = Math.PI / 180;
const text = ([x, y]: Point) => `${Math.round(x * 20) / 20} ${Math.round(y * 20) / 20}`;
const through = (...points: Point[]) => "M" + points.map(text).join("L");
const between = (a: Point, b: Point, t = 0.5): Point => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];

/** Returns the point `length` away, at an angle that is measured forward from straight down. */
function step([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.sin(angle * RADIANS) * length, y + Math.cos(angle * RADIANS) * length];
}

function frame([x, y]: Point, clockwise: number, scale = 1, centre: Point = [0, 0]): Matrix {
  const c = Math.cos(clockwise * RADIANS) * scale, s = Math.sin(clockwise * RADIANS) * scale;
  return [c, s, -s, c, x - c * centre[0] + s * centre[1], y - s * centre[0] - c * centre[1]];
}

export function apply([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** Returns a closed path through the points, with every corner rounded off. */
function rounded(points: Point[]): string {
  const after = (i: number) => text(between(points[i], points[(i + 1) % points.length]));
  return `M${after(points.length - 1)}${points.map((p, i) => `Q${text(p)} ${after(i)}`).join("")}Z`;
}

type Section = [at: Point, angle: number, front: number, back: number];

function limb(sections: Section[]): string {
  const front = sections.map(([at, angle, width]) => step(at, angle + 90, width));
  const back = sections.map(([at, angle, , width]) => step(at, angle - 90, width));
  return rounded([...front, ...back.reverse()]);
}

function legOf(pose: Pose, leg: number) {
  const [upper, cannon, pastern] = pose.legs.slice(leg * 3), top = LEGS[leg].pivot;
  const hind = leg < 2, thigh = 36 + upper * 0.7;
  const elbow = hind ? step(top, thigh, 12.5) : top;
  const knee = step(elbow, upper, hind ? 14.5 : 17);
  const fetlock = step(knee, cannon, hind ? 13.5 : 12), foot = step(fetlock, pastern, 4);
  const above: Section[] = hind
    ? [
      [step(top, thigh, -8), thigh, 7, 7],
      [top, thigh, 11, 11.5],
      [elbow, (thigh + upper) / 2, 7.5, 6.5],
      [between(elbow, knee, 0.68), upper, 2.6, 2.4],
    ]
    : [
      [step(top, upper / 3, -8), upper / 3, 5, 5],
      [step(top, upper, 2), upper * 0.8, 5.6, 5.4],
      [between(top, knee, 0.78), upper, 2.2, 2.1],
    ];
  const below: Section[] = [
    [knee, (upper + cannon) / 2, hind ? 2.4 : 3.2, hind ? 4.2 : 2.4],
    [between(knee, fetlock, 0.25), cannon, 1.6, 1.7],
    [between(knee, fetlock, 0.78), cannon, 1.5, 1.6],
    [fetlock, (cannon + pastern) / 2, 2.2, 3.1],
    [foot, pastern, 1.8, 1.7],
    [step(foot, pastern, 1.5), pastern, 1.8, 1.7],
  ];
  return { above, below, knee, fetlock, foot, hoof: frame(foot, 22 - pastern) };
}

/** Returns the transform that pitches and lifts the whole drawing, or rests it on the ground. */
export function stanceOf(pose: Pose): Matrix {
  const stance = frame([pose.shift, -42], -pose.pitch, 1, [0, -42]);
  const lowest = Math.max(...LEGS.map((_, leg) => apply(stance, legOf(pose, leg).foot)[1] + 3.4));
  stance[5] -= pose.lift + lowest * pose.planted;
  return stance;
}

const BODY = "M15-57C8-54 0-52-9-54C-16-56-24-58-30-52C-36-46-34-36-27-33C-22-32-18-35-14-34" +
  "C-6-30 6-27.5 16-29C24-29 30-34 30.5-41C30-49 23-55 15-57Z";
const HEAD = "M-2.5 1C0-2.5 6-2.4 11-1.4L21-.3C25-.4 26.5 3 25.4 5.6" +
  "C25 8 22 8.8 20 7.8C17 7.4 14.5 8.4 12.5 9.8C9 13.5 1 13-1.5 7Z";
const EAR = "M2.5 0Q1-6.5-5.5-7.5Q-5-2-1 2.5Z";
const HOOF = "M-2.3-.6L2-1L4 3.4H-2.5Z";

const inked = (d: string, fill: string, at?: Matrix): Part => ({ d, fill, at, stroke: INK });

/** Gives several shapes one outline, with no line where they overlap. */
function merged(parts: Part[]): Part[] {
  return [
    ...parts.map((part) => ({ ...part, fill: undefined, stroke: INK, width: 2.2 })),
    ...parts,
  ];
}

function tube(points: Point[], colour: string, width: number): Part[] {
  const d = through(...points);
  return [{ d, stroke: INK, width: width + 2 }, { d, stroke: colour, width }];
}

function tailOf({ wind, ripple, swish }: Pose): string {
  let at: Point = [-28, -52];
  const sections = [1.5, 2.8, 4.4, 5.6, 5.4].map((width, i): Section => {
    const angle = lerp(-75 + Math.min(i, 2.6) * 27 - swish * i / 3, -112 + i * 8, wind) +
      (wind * 15 + swish / 4) * wave(ripple - i / 5);
    const section: Section = [at, angle, width, width];
    at = step(at, angle, 6.2);
    return section;
  });
  const [end, angle] = sections[4];
  const tips = [[24, 9], [24, 9], [12, 2], [0, 12], [0, 12], [-14, 1], [-34, 9], [-34, 9]];
  return rounded([
    ...sections.map(([at, angle, width]) => step(at, angle + 90, width)),
    ...tips.map(([turn, length]) => step(end, angle + turn, length)),
    ...sections.map(([at, angle, width]) => step(at, angle - 90, width)).reverse(),
  ]);
}

function maneOf({ wind, ripple, neck }: Pose, crest: (share: number) => Point): string {
  let d = `M${text(crest(1))}`;
  for (let lock = 6; lock > 0; lock--) {
    const root = crest(lock / 6), next = crest((lock - 1) / 6);
    const angle = neck - 128 - 20 * wind + 16 * wind * wave(ripple * 2 + lock / 4);
    d += `Q${text(step(root, angle - 38, 6))} ${text(step(root, angle, 8 + 3.5 * wind))}` +
      `L${text(step(next, neck + 180, 1.2))}`;
  }
  return `${d}Q${text(step(crest(0.55), neck, 1))} ${text(step(crest(1), neck, 2))}Z`;
}

function jockeyOf({ sit, thrown, cheer }: Pose, silks: Silks, bit: Point): Part[] {
  const [colour, trim, pattern] = silks;
  const hip = between(between([-2, -67], [-1, -56], sit), [13, -70], thrown);
  const lean = lerp(lerp(76, 22, sit), 98, thrown);
  const shoulder = step(hip, 180 - lean, 14.5), head = step(shoulder, 180 - lean * 0.72, 7.6);
  const knee = between([12.5, -58], [18, -59], thrown);
  const heel = between([9, -48], [5, -56], thrown);
  const rein = between(between([28, -62], [21, -61], sit), [33, -56], thrown);
  const hand = between(rein, step(shoulder, 215, 17), cheer);
  const elbow = step(between(shoulder, hand), -20 - 60 * cheer, 3.2);
  const torso = frame(between(hip, shoulder, 0.56), lean, 0.5, [20, 21]);
  const face = frame(head, lean / 7 - 6);
  return [
    {
      d: `M${text(bit)}Q${text(step(between(bit, rein), 0, 3))} ${text(rein)}`,
      stroke: INK,
      width: 0.8,
    },
    ...tube([knee, heel, step(heel, 80, 3.4)], "#33261e", 3),
    ...merged([{
      d: limb([[step(hip, -120, 4.5), 60, 4.5, 4.5], [hip, 62, 5, 5], [knee, 60, 2.8, 2.8], [
        step(knee, 60, 2.5),
        60,
        2,
        2,
      ]]),
      fill: WHITE,
    }]),
    { d: TORSO, fill: colour, at: torso },
    { d: pattern, fill: trim, at: torso, onTorso: true },
    { d: TORSO, stroke: INK, width: 2.2, at: torso },
    inked("M-4.6 0a4.7 4.9 0 0 0 9.2 1.8l1.2-.6L4.6-2z", "#f6c9a0", face),
    inked("M-5.3 .8C-7-7.5 4.5-8.5 5.2-2.2L9-1.2Q2-1.6-5.3 .8Z", colour, face),
    { d: "M-3.6-2.4Q-1-5 1.5-4.6", stroke: trim, width: 1.5, at: face },
    { d: "M2.6 .5v.5", stroke: INK, width: 1.3, at: face },
    ...tube([step(shoulder, -lean, 1.5), elbow, hand], colour, 3),
    { d: through(hand, hand), stroke: WHITE, width: 3 },
  ];
}

/**
 * Returns the parts from back to front, to be placed by `stanceOf`. Strokes default to 1.1 wide.
 */
export function partsOf(horse: number, silks: Silks, pose: Pose, bandaged = false): Part[] {
  const [coat, shade, shine, hair, socks] = COATS[horse % COATS.length];
  const [colour, trim] = silks;
  const legs = LEGS.map((_, leg) => legOf(pose, leg));
  const upper = (leg: number, fill: string): Part => (
    { d: limb([...legs[leg].above, ...legs[leg].below]), fill, leg }
  );
  const lower = (leg: number): Part[] => [
    { d: limb(legs[leg].below.slice(socks === WHITE ? 1 : 0)), fill: socks, leg },
    { ...inked(HOOF, "#4a3d35", legs[leg].hoof), leg },
  ];
  const poll = step([19, -48], 90 + pose.neck, 30 + 2 * pose.wind), head = frame(poll, pose.head);
  const withers: Point = [11, -55], arch = step(between(withers, poll, 0.55), 180 + pose.neck, 5);
  const crest = (t: number) => between(between(withers, arch, t), between(arch, poll, t), t);
  const jaw = apply(head, [4, 10]), chest: Point = [30, -38];
  const throat = step(between(jaw, chest, 0.4), 180 + pose.neck, 2.5);
  const underside = `${text(jaw)}Q${text(throat)} ${text(chest)}`;
  const { knee, fetlock } = legs[3];
  return [
    ...[0, 2].flatMap((leg) => [...merged([upper(leg, shade)]), ...lower(leg)]),
    inked(tailOf(pose), hair),
    inked(EAR, shade, frame(apply(head, [1.5, -0.5]), pose.head + 22)),
    ...merged([
      { d: BODY, fill: coat },
      { d: `M${text(withers)}Q${text(arch)} ${text(poll)}L${underside}L14-40Z`, fill: coat },
      { d: HEAD, fill: coat, at: head },
      upper(1, coat),
      upper(3, coat),
    ]),
    ...lower(1),
    ...lower(3),
    {
      d: `M${underside}Q${text(step(throat, 180 + pose.neck, 3))} ${text(apply(head, [0, 8]))}Z`,
      fill: shade,
    },
    {
      d: "M-30-47Q-27-55-17-53.5Q-25-52-30-47ZM17-51Q25-48 27-41Q22-47 17-51Z",
      fill: shine,
      stroke: shine,
    },
    { d: "M14-47Q13-39 16-35M-19-46Q-15-41-15-36", stroke: shade, width: 1.2 },
    {
      d: "M20.5-.2C25-.4 26.5 3 25.4 5.6C25 8 22 8.8 20 7.8Q18.5 4 20.5-.2Z",
      fill: shade,
      at: head,
    },
    ...(horse % 3 === 1
      ? []
      : [{ d: "M4-1.7Q12-1.4 22-.2L22 1Q13 .8 7 1Z", fill: WHITE, at: head }]),
    { d: "M1.5 9.5Q8 14 12 8", stroke: shade, at: head },
    { d: "M17.2-.6L16.4 7.6M1-1.2L3 5.6L20 6", stroke: colour, width: 1.3, at: head },
    { d: "M5.6 2.7a2.1 1.9 0 1 0 4.2 0a2.1 1.9 0 1 0-4.2 0", fill: WHITE, at: head },
    { d: "M8.1 2.5h.1", stroke: INK, width: 2.9, at: head },
    { d: "M22.4 2l.9 .7M21 6.2l3.6 .2", stroke: INK, at: head },
    inked(maneOf(pose, crest), hair),
    inked("M-2-1Q3-5.5 8.5-2Q3-.5-1 2Z", hair, head),
    inked(EAR, coat, frame(apply(head, [-0.5, 1.5]), pose.head + 8 - 26 * pose.wind)),
    inked("M-18-55Q-4-52.5 9-55.5L9-33Q9-30 6-30H-15Q-18-30-18-33Z", colour),
    { d: "M-16.2-52V-32H7.2V-52", stroke: trim, width: 1 },
    inked("M-9-56.5Q0-53.5 10-58L11-53Q0-51-8-53Z", "#5b341a"),
    ...(bandaged
      ? tube([between(knee, fetlock, -0.1), between(knee, fetlock, 0.7)], "#fff", 5.5)
      : []),
    ...(bandaged
      ? [{
        d: "M-1.6 0h3.2M0-1.6v3.2",
        stroke: "#d62f2f",
        at: frame(between(knee, fetlock, 0.3), 0),
      }]
      : []),
    ...jockeyOf(pose, silks, apply(head, [20, 6])),
  ];
}
