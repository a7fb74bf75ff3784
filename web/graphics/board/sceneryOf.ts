import type { Course, Layout } from "../../wire.d.ts";

export type SceneryName = NonNullable<Layout["scenery"]>;

const BY_SHAPE: Partial<Record<Layout["shape"], SceneryName>> = { ring: "piazza", cross: "meadow" };

/** Returns the place that a board has chosen, or else the one that suits its shape. */
export const sceneryOf = ({ layout }: Course): SceneryName =>
  layout.scenery ?? BY_SHAPE[layout.shape] ?? "racecourse";
