import { type Answer, backend, useAnswer } from "../../core/backend/index.ts";
import { isKey, type Key, number, t } from "../../core/language/i18n.ts";
import type { Board, HouseRules, LabReport, LapReport } from "../../wire.d.ts";

const SETTLE_MS = 250;

const FIGURES: [Key, (lap: LapReport) => string][] = [
  ["lab.lamed", (lap) => `${number(lap.lamed * 100, 1)}%`],
  ["lab.podium_unfilled", (lap) => `${number(lap.podium_unfilled * 100, 1)}%`],
  ["lab.rolls", (lap) => number(lap.rolls)],
  ["lab.minutes", (lap) => number(lap.minutes, 1)],
  ["lab.chip_return", (lap) => number(lap.chip_return, 2)],
];

/** Fetches the lab's figures, and again whenever the board or the rules are edited. */
export function useLab(board: Board | undefined, horses: number, house?: HouseRules) {
  return useAnswer((signal) => board && backend.lab({ board, horses, house }, signal), [
    board,
    horses,
    house,
  ], SETTLE_MS);
}

export function LabWarnings({ lab }: { lab: Answer<LabReport> }) {
  return (
    <ul class="warnings" aria-live="polite">
      {lab.refusal && <li>{lab.refusal.text}</li>}
      {lab.data?.warnings.map(({ key, params }) =>
        isKey(key) && <li key={key}>{t(key, params)}</li>
      )}
    </ul>
  );
}

export function LabFigures({ report }: { report: LabReport }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {report.laps.map(({ laps }) => (
            <th key={laps} scope="col">{t("lab.laps", { n: laps })}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FIGURES.map(([key, show]) => (
          <tr key={key}>
            <th scope="row">{t(key)}</th>
            {report.laps.map((lap) => <td key={lap.laps}>{show(lap)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
