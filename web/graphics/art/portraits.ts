// These are the players' faces. Each is on a disc of radius 48 about the origin, with its eyes at
// (±10, 5).
import { INK, oval, pair, type Shape } from "./Shapes.tsx";

export type Portrait = {
  disc: string;
  skin: string;
  coat: string;
  /** This outline replaces a person's head, ears and nose. */
  head?: string;
  behind?: Shape[];
  /** These are drawn over the head, and under the eyes and mouth. */
  marks?: Shape[];
  front?: Shape[];
  /** How far the eyes and the mouth are from where a person has them. */
  eyes?: number;
  mouth?: number;
};

const FAIR = "#ffdcb8", OLIVE = "#eebb88", TAN = "#d09560", BROWN = "#b07444", DARK = "#935c38";
const WHITE = "#fffaf0", RED = "#d62f2f", GOLD = "#ffcf33", BLACK = "#33292b", PINK = "#ff9ec0";
const NAVY = "#1c3470", GREEN = "#159447", CHESTNUT = "#7a4220", STEEL = "#d5dee4";

/** Returns a path on the right and its mirror image. `rest` may hold only l, q and z commands. */
function both(x: number, y: number, rest: string): string {
  let count = 0;
  const mirrored = rest.replace(/-?[\d.]+/g, (value) => ` ${count++ % 2 ? value : -value}`);
  return `M${x} ${y}${rest}M${-x} ${y}${mirrored}`;
}

/** Returns the path of a ring of curls. */
function curls(x: number, y: number, rx: number, ry: number, count: number): string {
  const points = Array.from({ length: count + 1 }, (_, at) => {
    const angle = 2 * Math.PI * at / count;
    return `${x + rx * Math.sin(angle)} ${y - ry * Math.cos(angle)}`;
  });
  const bulge = 1.9 * (rx + ry) / count;
  return `M${points.join(`A${bulge} ${bulge} 0 0 1 `)}z`;
}

const flower = (x: number, y: number, size: number, colour: string): Shape[] => [
  [curls(x, y, size, size, 6), colour],
  [oval(x, y, size / 2), GOLD],
];
const bowTie = (colour: string): Shape => [both(0, 39, "l12-6 0 12z") + oval(0, 39, 2.5), colour];
const handlebars = (
  colour: string,
): Shape => [both(0, 15, "q7-4 13 1q6 3 10-5q2 13-12 11q-7 0-11-4z"), colour];
const GLASSES: Shape = [pair(11, 5, 8.5) + "M-2 4h4M19 3l6-2M-19 3l-6-2", INK, 1.8];
const LASHES: Shape = [both(13, 3, "l3.5-2"), INK, 1.6];
const FRECKLES: Shape = [pair(13, 14, 0.9) + pair(17, 12, 0.9) + pair(18, 16, 0.9), "#a85a28", 0];
const WHISKERS: Shape = [both(20, 15, "l20-4") + both(20, 19, "l19 3"), INK, 1.3];
const PARTING = "M-26 6C-33-34 33-34 26 6Q20-9 0-14Q-20-9-26 6z";
const SIDEBURNS = both(18, -14, "l8 0 1 16-5 6z");
const SNOUT = "M-4.5 12h9L0 17z";

export const PORTRAITS: Portrait[] = [
  // Grandma in a great hat
  {
    disc: "#8e4fc4",
    skin: FAIR,
    coat: GREEN,
    behind: [[curls(0, 0, 30, 20, 12), "#e4e4ee"]],
    front: [
      GLASSES,
      ["M-48-6Q-40-28 0-28T48-18Q42-3 22-9Q0-15-20-8Q-38 2-48-6z", PINK],
      ["M-23-21Q-26-46-2-46T21-25Q0-17-23-21z", PINK],
      ["M-23-21v-7Q0-25 21-32v7Q0-17-23-21z", "#a3195b"],
      ...flower(20, -30, 8, WHITE),
      ...flower(32, -22, 5, RED),
      [pair(12, 35, 3) + pair(6, 38, 3) + oval(0, 39, 3), WHITE],
    ],
  },
  // Jockey
  {
    disc: "#1f6fdc",
    skin: TAN,
    coat: RED,
    marks: [[SIDEBURNS, BLACK], ["M-7 33h14v14H-7z", WHITE]],
    front: [
      ["M-27-6C-30-48 30-48 27-6z", WHITE],
      ["M-11-7Q-13-30 0-37Q13-30 11-7z" + oval(0, -40, 3.5), RED],
      ["M-27-17h54v5h-54z", BLACK],
      [pair(10, -17, 9, 7), "#a9e4ff"],
      ["M-28-7Q0-13 28-7Q35-4 33-1Q0-8-33-1Q-35-4-28-7z", RED],
    ],
  },
  // Boy in a cap
  {
    disc: "#f08018",
    skin: FAIR,
    coat: WHITE,
    marks: [FRECKLES],
    front: [
      ["M-26-12l-5 12 7-2 2 5 5-10 6 3 4-5 6 4 5-5 7 4 6-3 4 10 3-5 6 1-6-10z", "#b8481c"],
      ["M-27-10C-30-44 26-46 26-13z" + oval(-2, -37, 3, 2), "#1f6fdc"],
      ["M2-12Q24-27 47-17Q44-5 2-12z", GOLD],
      [oval(-9, -23, 5), WHITE],
    ],
  },
  // Count with a moustache
  {
    disc: "#d0282e",
    skin: OLIVE,
    coat: BLACK,
    marks: [[SIDEBURNS, BLACK]],
    front: [
      ["M-19-14l-3-32q22-5 44 0l-3 32z", BLACK],
      ["M-20-23h40v9h-40z", GOLD],
      ["M-34-17Q0-10 34-17Q32-7 0-7T-34-17z", BLACK],
      [oval(10, 5, 8) + "M18 7q9 14 4 28", "#a87400", 2],
      handlebars(BLACK),
      bowTie(WHITE),
    ],
    mouth: 3,
  },
  // Girl with plaits
  {
    disc: "#0f9c94",
    skin: FAIR,
    coat: RED,
    marks: [FRECKLES],
    front: [
      [both(39, 28, "l10 5-5 3-3 7z"), GOLD],
      [pair(37, 23, 5.5), GOLD],
      [pair(33, 14, 6.5), GOLD],
      [pair(28, 4, 7), GOLD],
      [PARTING + "M0-14v-10", GOLD],
      [both(39, 29, "l6-7 3 7-16 1 4 6z"), RED],
      ...flower(17, -17, 5, WHITE),
      LASHES,
    ],
  },
  // Bookmaker
  {
    disc: "#e9b612",
    skin: BROWN,
    coat: "#0b6a3b",
    marks: [[SIDEBURNS, BLACK], ["M-9 18l7-2M9 18l-7-2", INK, 2.2]],
    front: [
      ["M-23-13C-27-50 27-50 23-13z", CHESTNUT],
      ["M10-18l5-25 13 3-6 25z", WHITE],
      ["M17-36l7 2M16-31l7 2", RED, 1.6],
      ["M-23-20h46v8h-46z", BLACK],
      ["M-33-16Q0-10 33-16Q33-7 0-7T-33-16z", CHESTNUT],
      bowTie(RED),
    ],
  },
  // Fox
  {
    disc: "#1f7f3c",
    skin: "#f5821f",
    coat: NAVY,
    head: "M0-22Q26-22 30 2l11 12Q22 30 0 34Q-22 30-41 14l11-12Q-26-22 0-22z",
    behind: [[both(6, -20, "q10-18 27-24q7 22-4 42z"), "#f5821f"], [
      both(16, -18, "l13-16q3 12-3 24z"),
      BLACK,
      0,
    ]],
    marks: [["M-41 14Q-14 4 0 18Q14 4 41 14Q22 30 0 34Q-22 30-41 14z", WHITE]],
    front: [[oval(0, 16, 5, 3.5), INK]],
    eyes: -2,
    mouth: 2,
  },
  // Film star
  {
    disc: "#e8529a",
    skin: OLIVE,
    coat: WHITE,
    behind: [["M-27 30Q-48 28-37 8C-44-52 44-52 37 8Q48 28 27 30z", BLACK]],
    front: [
      ["M-27 6C-34-32 34-32 27 4Q16-4 10-14Q-4-2-27 6z", BLACK],
      [both(2, -27, "l24-5q1 17-13 16q-10 0-11-11z") + "M-2-26h4", WHITE],
      [pair(13, -23.5, 6.5, 4.2), "#7a1c5c", 0],
      [pair(27, 18, 5), GOLD, 2.5],
      [oval(14, 20, 1.1), INK, 0],
      LASHES,
    ],
  },
  // Grandpa in a flat cap
  {
    disc: "#7d8420",
    skin: OLIVE,
    coat: "#7a1c2c",
    marks: [[SIDEBURNS, WHITE]],
    front: [
      ["M-29-7Q-42-30-6-34Q34-36 34-14Q32-8 26-7z", "#7d8794"],
      ["M-18-30l-3 16M-4-32v16M10-31l3 15M-30-22q30-6 60-2", "#c3cad2", 1.2],
      ["M-27-8Q0-22 29-8Q0-2-27-8z", "#59626e"],
      ["M0 14Q15 11 18 24Q6 25 0 20Q-6 25-18 24Q-15 11 0 14z", WHITE],
      [oval(0, 12, 5, 4.2), "#e8987a"],
    ],
    mouth: 4,
  },
  // Girl with bunches
  {
    disc: "#8fcb2e",
    skin: DARK,
    coat: "#e8529a",
    behind: [[curls(-28, -25, 15, 15, 9) + curls(28, -25, 15, 15, 9), BLACK]],
    front: [[PARTING, BLACK], ...flower(-20, -17, 5, PINK), ...flower(20, -17, 5, PINK), LASHES],
  },
  // Cat
  {
    disc: "#263a8c",
    skin: "#b4bcc8",
    coat: RED,
    head: oval(0, 6, 32, 26),
    behind: [[both(6, -18, "l24-20q7 18 1 38z"), "#b4bcc8"], [
      both(16, -16, "l12-12q3 10 0 20z"),
      PINK,
      0,
    ]],
    marks: [["M0-18v10M-8-17l1 7M8-17l-1 7", "#59626e", 3], [oval(0, 20, 14, 10), WHITE, 0], [
      pair(10, 5, 6.5),
      "#d8ee5a",
    ]],
    front: [[SNOUT, PINK], WHISKERS, [oval(0, 38, 5), GOLD]],
  },
  // Cook
  {
    disc: "#a8502a",
    skin: FAIR,
    coat: WHITE,
    marks: [[SIDEBURNS, CHESTNUT]],
    front: [
      [curls(0, -29, 27, 11, 10), WHITE],
      ["M-22-22q22-5 44 0v13q-22-5-44 0z", WHITE],
      [both(0, 16, "q10-4 15 4q-8 2-15-2z"), CHESTNUT],
      [oval(0, 12, 4.5, 4), "#f5a088"],
      bowTie(GREEN),
    ],
    mouth: 2,
  },
  // Horse
  {
    disc: "#55b6ec",
    skin: "#b5672c",
    coat: "#b5672c",
    head: "M0-29Q24-29 23-2L19 24H-19L-23-2Q-24-29 0-29z",
    behind: [[curls(8, 2, 23, 29, 11), BLACK], [both(9, -26, "q2-14 14-20q6 14-2 28z"), "#b5672c"]],
    marks: [["M0-20l5 10-2 24h-6l-2-24z", WHITE, 0], [oval(0, 25, 23, 17), "#f2cfa8"], [
      pair(9, 18, 2.3, 3),
      INK,
      0,
    ]],
    front: [["M-14-24Q-4-42 14-28Q16-18 9-13l-3-7Q0-12-9-12l2-9z", BLACK]],
    eyes: -8,
    mouth: 7,
  },
  // Sea captain
  {
    disc: "#146078",
    skin: TAN,
    coat: NAVY,
    marks: [[curls(0, 26, 21, 13, 11) + both(21, -6, "l5 0 0 22-9 4z"), "#e4e4ee"]],
    front: [
      ["M-24-14L-35-28Q0-46 35-28L24-14z", WHITE],
      ["M-25-18h50v9Q0 2-25-9z", NAVY],
      ["M-23-11h46M0-32v10M-5-25q5 7 10 0M-3-30h6", "#e0a800", 2],
    ],
    mouth: 1,
  },
  // Singer
  {
    disc: "#ff8f7a",
    skin: DARK,
    coat: GOLD,
    behind: [[curls(0, -10, 37, 33, 15), BLACK]],
    front: [
      ["M-26 0C-30-30 30-30 26 0Q0-22-26 0z", GOLD],
      ...flower(-24, -17, 8, RED),
      [pair(27, 19, 6), GOLD, 2.5],
      LASHES,
    ],
  },
  // Gentleman in a turban
  {
    disc: "#6c7f92",
    skin: BROWN,
    coat: WHITE,
    marks: [["M-25 4Q-20 18-10 16H10Q20 18 25 4Q29 38 0 42Q-29 38-25 4z", BLACK], [
      oval(0, 24, 10, 6.5),
      BROWN,
      0,
    ]],
    front: [
      ["M-26 4Q-42-28 0-45Q42-28 26 4Q16-10 0-15Q-16-10-26 4z", "#ff9a1e"],
      ["M0-15Q12-28 22-31M-29-10Q-12-30 11-39M29-10Q20-19 9-23", "#a84a08", 1.6],
      handlebars(BLACK),
    ],
    mouth: 2,
  },
  // Punk
  {
    disc: "#35313d",
    skin: FAIR,
    coat: "#8e4fc4",
    front: [
      [
        "M-24-3l-15-12 13-2-10-17 16 5-2-18 15 12 8-14 7 15 16-9-3 18 15-1-11 13 9 7-13 4-7-10-9 8-6-9-10 9-7-7z",
        "#ff4fa8",
      ],
      [pair(27, 14, 3), STEEL, 2],
      ["M17 11l1 3 3 1-3 1-1 3-1-3-3-1 3-1z", "#1f6fdc", 0],
      LASHES,
    ],
  },
  // Princess
  {
    disc: "#b9a2f0",
    skin: "#f5d0a0",
    coat: "#17b3b9",
    behind: [["M-32 35Q-38 10-31-10C-24-36 24-36 31-10Q38 10 32 35z", BLACK]],
    front: [
      ["M-26 6C-33-34 33-34 26 6L21-6H-21z", BLACK],
      ["M-19-20l-5-21 13 9L0-47l11 15 13-9-5 21Q0-25-19-20z", GOLD],
      [oval(0, -30, 3.3), RED],
      LASHES,
    ],
  },
  // Rabbit
  {
    disc: "#86183f",
    skin: WHITE,
    coat: "#55b6ec",
    head: "M0-16Q22-16 25 6Q36 32 0 33Q-36 32-25 6Q-22-16 0-16z",
    behind: [[both(4, -12, "q-4-34 14-36q16 4 0 40z"), WHITE], [
      both(10, -16, "q-1-22 7-25q6 4-3 25z"),
      PINK,
      0,
    ]],
    front: [[SNOUT, PINK], WHISKERS, ["M-4 23h8v7h-8zM0 23v7", WHITE], bowTie(GOLD)],
  },
  // Frog
  {
    disc: "#8fe0c8",
    skin: "#55b038",
    coat: WHITE,
    head: "M-29-6C-36-36-2-38-3-15h6C2-38 36-36 29-6C52 14 30 32 0 32S-52 14-29-6z",
    marks: [[pair(15, -16, 10), WHITE], [pair(4, 3, 1.2), INK, 0]],
    front: [bowTie(RED)],
    eyes: -21,
    mouth: -5,
  },
];

/** Returns the robots, painted in the colour of their face's disc. */
export function robotsIn(paint: string) {
  const robot = (head: string, behind: Shape[], front: Shape[]): Portrait => ({
    disc: paint,
    skin: STEEL,
    coat: "#7d8794",
    head,
    behind: [...behind, [pair(28, 8, 6, 9), "#7d8794"]],
    marks: [["M-14-4h28a9 9 0 0 1 0 18h-28a9 9 0 0 1 0-18z", "#8ff0ff"], [
      pair(19, 21, 1.5),
      INK,
      0,
    ]],
    front,
  });
  const box = "M-20-20h40q7 0 7 7v38q0 7-7 7h-40q-7 0-7-7v-38q0-7 7-7z";
  return {
    careful: robot(box, [], [
      ["M-27-13C-28-48 28-48 27-13z", GOLD],
      ["M-5-41H5v26H-5z", paint],
      ["M-33-15h66v6h-66z", GOLD],
      GLASSES,
    ]),
    reckless: robot("M-28 16C-30-36 30-36 28 16Q26 33 0 33T-28 16z", [
      ["M-14-18Q-24-32-12-42l4 9Q-6-46 8-49Q4-38 12-34l7-7Q24-26 14-18z", "#ff7a1e"],
      [both(26, 0, "l19-18-3 30-14 4z"), RED],
    ], [["M4-22l-10 10h6l-2 7 10-11H2z", GOLD]]),
    superstitious: robot(oval(0, 6, 28, 27), [
      ["M0-20v-8", INK, 3],
      ["M-13-43h5C-22-18 22-18 8-43h5", INK, 8],
      ["M-13-43h5C-22-18 22-18 8-43h5", GOLD, 4.5],
    ], [[[-26, -18].map((x) => oval(x, -18, 4.5) + oval(x, -10, 4.5)).join(""), "#3fc04f"], [
      "M28 18q11 0 9 12q-2 8 4 14q-16-4-16-20z",
      RED,
    ]]),
    shrewd: robot("M-29-18h58L24 22L10 33h-20L-24 22z", [], [
      ["M-22-26v11q22 6 44 0v-11z", BLACK],
      ["M0-44l41 13L0-19l-41-12z", BLACK],
      ["M0-32l33 4v14", GOLD, 2.5],
      [oval(10, 5, 9.5), "#a87400", 2.5],
      bowTie(RED),
    ]),
  };
}
