import { type Key, t } from "../../core/language/i18n.ts";
import { OBSTACLES } from "../../rule_tables.ts";
import { Obstacle } from "./Obstacle.tsx";

/** Lists what each obstacle does. A printed page passes `say` in order to use its own language. */
export function ObstacleKey({ say = t }: { say?: (key: Key) => string }) {
  return (
    <ul class="obstacle-key">
      {OBSTACLES.map(({ kind }) => (
        <li key={kind}>
          <Obstacle kind={kind} />
          <span>
            <strong>{say(`obstacle.${kind}`)}</strong>
            <small>{say(`obstacle.${kind}.does`)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
