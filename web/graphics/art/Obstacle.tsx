// This table says how each obstacle looks and sounds. Its effect comes from the rules' `OBSTACLES`.
import type { VNode } from "preact";
import { OBSTACLES } from "../../rule_tables.ts";

export type ObstacleKind = typeof OBSTACLES[number]["kind"];

/** Times and lengths are in seconds, and pitches in hertz. */
export type Synth = {
  tone(at: number, length: number, pitch: number, volume: number, slideTo?: number): void;
  noise(at: number, length: number, frequency: number, volume: number, Q?: number): void;
};

type Art = {
  /**
   * The drawing is about 50 across and centred on the origin. The editor and paper markers use it.
   */
  shape: () => VNode;
  /** The background of its paper marker. */
  tint: string;
  sound: (synth: Synth) => void;
};

export const OBSTACLE_ART: Record<ObstacleKind, Art> = {
  hedge: {
    shape: () => (
      <g stroke="#0d3518" stroke-width="1.5" stroke-linejoin="round">
        <path
          d="M-22 14Q-28 2-20-3Q-22-15-10-14Q-4-24 4-16Q16-21 18-8Q28-3 22 14Z"
          fill="#2c8a3a"
        />
        <path
          d="M-14-3q3-5 7-2M1-8q4-4 8 0M7 3q3-4 7-1M-7 6q3-4 6-1"
          fill="none"
          stroke="#9be07a"
        />
        <path d="M-24 12h48v6h-48z" fill="#fff" />
      </g>
    ),
    tint: "#e4f3d6",
    sound: ({ noise }) => [0, 0.09, 0.2].forEach((at) => noise(at, 0.18, 4200, 0.35, 0.8)),
  },
  water: {
    shape: () => (
      <g stroke="#fff" stroke-width="2.2" stroke-linecap="round">
        <path
          d="M-24 0C-25-14-10-19 1-17C14-21 26-12 24 1C26 14 12 20 0 18C-13 21-25 13-24 0Z"
          fill="#2489dc"
        />
        <path d="M-14-6q4-5 8 0t8 0t8 0M-10 6q4-5 8 0t8 0t8 0" fill="none" />
      </g>
    ),
    tint: "#dcefff",
    sound({ noise, tone }) {
      noise(0, 0.7, 1300, 0.7, 0.6);
      for (const at of [0.05, 0.2, 0.32]) tone(at, 0.09, 400 + at * 900, 0.15, 1300);
    },
  },
  pole: {
    shape: () => (
      <g stroke="#22190f" stroke-width="1.4" stroke-linejoin="round">
        <path d="M-21-18h6v36h-6zM15-18h6v36h-6zM-25 16h14v4h-14zM11 16h14v4H11z" fill="#fff" />
        <path d="M-25-11h50v10h-50z" fill="#fff" />
        <path d="M-25-11h10v10h-10zM-5-11H5v10H-5zM15-11h10v10H15z" fill="#d62f2f" />
      </g>
    ),
    tint: "#ffe3d9",
    sound({ noise, tone }) {
      noise(0, 0.15, 700, 1.2);
      tone(0, 0.3, 130, 0.6, 45);
      [392, 370, 349, 311].forEach((pitch, at) => tone(0.3 + at * 0.2, 0.35, pitch, 0.18));
    },
  },
};

/** Returns the first obstacle that leaves a horse with this status, if there is one. */
export function obstacleOf(status: string): typeof OBSTACLES[number] | undefined {
  return OBSTACLES.find((obstacle) => obstacle.status === status);
}

export function ObstacleShape({ kind }: { kind: ObstacleKind }) {
  return OBSTACLE_ART[kind].shape();
}

export function Obstacle({ kind }: { kind: ObstacleKind }) {
  return (
    <svg class="obstacle" viewBox="-27 -25 54 50" aria-hidden="true">
      <ObstacleShape kind={kind} />
    </svg>
  );
}
