import { type Key, t } from "../../core/language/i18n.ts";
import { OBSTACLES } from "../../rule_tables.ts";
import { Obstacle } from "./Obstacle.tsx";

/** What each obstacle does. A printed page has a language of its own, and so its own `say`. */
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
