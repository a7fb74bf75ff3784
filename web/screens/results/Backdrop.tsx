import { useLayoutEffect, useRef } from "preact/hooks";
import { paintRailside, paintStands } from "../../race/broadcast/crowd.ts";
import { paintHills, paintSky } from "../../race/broadcast/landscape.ts";

const [WIDTH, HEIGHT, SCALE] = [1280, 340, 1.5];

/** The broadcast's racecourse, painted once, behind the winner's enclosure. */
export function Backdrop({ grand }: { grand: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    pen.setTransform(SCALE, 0, 0, SCALE, 0, HEIGHT * SCALE);
    pen.lineJoin = pen.lineCap = "round";
    paintSky(pen, HEIGHT, grand);
    paintHills(pen, grand);
    paintStands(pen, true, grand);
    paintRailside(pen, true, grand);
  }, [grand]);
  return (
    <div class="backdrop" aria-hidden="true">
      <canvas ref={canvas} width={WIDTH * SCALE} height={HEIGHT * SCALE} />
    </div>
  );
}
