// This panel chooses the place where the board's races are shown.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Segments } from "../core/controls/fields.tsx";
import { t } from "../core/language/i18n.ts";
import { type SceneryName, sceneryOf } from "../graphics/board/sceneryOf.ts";
import { at } from "../graphics/canvas/pen.ts";
import { paintPanorama, PLACES } from "../graphics/places/places.ts";
import type { Course } from "../wire.d.ts";
import { withScenery } from "./edits.ts";
import type { Change } from "./history.ts";

const WIDTH = 280, HEIGHT = 200, HORIZON = 160, SCALE = 0.62;

function Postcard({ scenery }: { scenery: SceneryName }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    at(pen, WIDTH / 2, HORIZON, SCALE, () => paintPanorama(pen, scenery, false, HORIZON / SCALE));
  }, [scenery]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden="true" />;
}

export function SceneryPicker({ course, change }: { course: Course; change: Change }) {
  return (
    <section class="paper stack sceneries">
      <h2>{t("editor.scenery")}</h2>
      <Segments
        label={t("editor.scenery")}
        options={Object.keys(PLACES) as SceneryName[]}
        value={sceneryOf(course)}
        onChange={(to) => change((course) => withScenery(course, to))}
        show={(scenery) => (
          <>
            <Postcard scenery={scenery} />
            {t(`editor.scenery_${scenery}`)}
          </>
        )}
      />
    </section>
  );
}
