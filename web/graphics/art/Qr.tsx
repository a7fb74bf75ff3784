import { backend, useAnswer } from "../../core/backend/index.ts";

const QUIET_ZONE = 4;

export function Qr({ text, label }: { text: string; label: string }) {
  const rows = useAnswer(() => backend.qr({ text }), [text]).data ?? [];
  return <QrPicture {...{ text, label, rows }} />;
}

export function QrPicture({ text, label, rows }: { text: string; label: string; rows: string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`)
  );
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={label}
      data-text={text}
    >
      <rect x={-QUIET_ZONE} y={-QUIET_ZONE} width={side} height={side} fill="#fff" />
      <path class="black" d={dark.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
