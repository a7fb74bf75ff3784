// This draws a board's place from above: its ground, and the ornaments that its shape has room for.
import type { ComponentChild } from "preact";
import { noise } from "../../core/curves.ts";
import { range } from "../../core/range.ts";
import { oval } from "../art/Shapes.tsx";
import type { Geometry } from "./geometry.ts";
import type { SceneryName } from "./sceneryOf.ts";

const PETALS = ["#d9534f", "#f0b429", "#3f7fd0", "#f6efdc"], STONE = "#ecd6b0";

type Look = {
  /** Draws the pattern that covers the whole board. */
  pattern(width: number, height: number): ComponentChild;
  /** Draws an ornament of radius 82 around the origin. `at` counts the ornaments. */
  ornament(at: number): ComponentChild;
};

const LOOKS: Record<SceneryName, Look> = {
  racecourse: {
    pattern: (width, height) => (
      <path
        class="mown"
        d={range(6).map((stripe) =>
          `M${width * (2 * stripe + 1) / 13} 0h${width / 13}v${height}h${-width / 13}z`
        ).join("")}
      />
    ),
    ornament: () =>
      [[-40, 38], [5, -4], [38, 68]].map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(1.5)`}>
          <ellipse rx="13" ry="4" cx="5" fill="#0003" />
          <path d="M0 0C-15-8-9-38 0-58C9-38 15-8 0 0Z" fill="#1d5a2e" />
        </g>
      )),
  },
  piazza: {
    pattern: (width, height) => (
      <path
        class="mown"
        d={range(11).map((at) =>
          `M${width * (at + 1) / 12} 0h4v${height}h-4zM0 ${height * (at + 1) / 12}v4h${width}v-4z`
        ).join("")}
      />
    ),
    ornament: () => (
      <g stroke={STONE}>
        <circle r="68" fill="#6db8e0" stroke-width="14" />
        <circle r="42" fill="none" stroke-width="3" stroke-dasharray="14 19" />
        <circle r="18" fill="#a9dcf5" stroke-width="8" />
      </g>
    ),
  },
  meadow: {
    pattern: (width, height) =>
      PETALS.map((colour, kind) => (
        <path
          key={kind}
          class="flowers"
          d={range(30).map((at) => {
            const [x, y] = [width * noise(at + kind / 7), height * noise(at + kind / 7 + 50)];
            return oval(x, y, 3);
          }).join("")}
          fill={colour}
        />
      )),
    ornament: (at) => (
      <>
        <circle
          r="82"
          fill="#2f7a3f"
          stroke={PETALS[at]}
          stroke-width="6"
          stroke-dasharray="1 13"
          stroke-linecap="round"
        />
        {range(4).map((leaf) => (
          <path
            key={leaf}
            d="M0 0C-42-26-26-72 0-50C26-72 42-26 0 0Z"
            transform={`rotate(${45 + leaf * 90})`}
            fill="#63b663"
          />
        ))}
        <circle r="8" fill={PETALS[at]} />
      </>
    ),
  },
};

/** Writes the board's name, squeezed to `room` if it is long. */
function Name({ name, x, y, room }: { name: string; x: number; y: number; room: number }) {
  const size = Math.min(54, room / 6, room / (0.6 * name.length));
  return <text class="board-name" x={x} y={y + size / 3} font-size={size}>{name}</text>;
}

/** Draws a fan of paving, with a plaque for the board's name. */
function Paving({ x, y, radius }: { x: number; y: number; radius: number }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke={STONE}>
      <circle r={radius} fill="#c9764c" stroke-width="5" />
      {range(9).map((ray) => (
        <path key={ray} d={`M0 0V${radius}`} transform={`rotate(${ray * 40})`} stroke-width="3" />
      ))}
      <ellipse rx={radius * 0.8} ry={radius * 0.26} fill="#8f4326" stroke-width="4" />
    </g>
  );
}

type Props = { geometry: Geometry; scenery: SceneryName; name: string };

export function Scenery({ geometry: { width, height, pitch, room }, scenery, name }: Props) {
  const { pattern, ornament } = LOOKS[scenery];
  const [x, y] = [width / 2, height / 2], radius = (y - pitch * 1.15) * 0.84;
  const ornaments = (scale: number, ...points: number[][]) =>
    points.map(([x, y], at) => (
      <g key={at} transform={`translate(${x} ${y}) scale(${scale})`}>{ornament(at)}</g>
    ));
  return (
    <g class="scenery">
      {pattern(width, height)}
      {room === "infield" && ornaments(0.66, [260, y], [840, y])}
      {room === "infield" && <Name {...{ name, x, y }} room={440} />}
      {room === "corners" && ornaments(1, [135, 135], [565, 135], [565, 565], [135, 565])}
      {room === "middle" &&
        (scenery === "piazza"
          ? <Paving {...{ x, y, radius }} />
          : ornaments(radius / 260, [x, y - radius * 0.62], [x, y + radius * 0.62]))}
      {room === "middle" && <Name {...{ name, x, y }} room={radius * 1.4} />}
    </g>
  );
}
