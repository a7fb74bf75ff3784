import { useAbout } from "../../core/backend/index.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { DemoButton } from "../demo/DemoButton.tsx";
import { BoardCard } from "../setup/BoardCard.tsx";
import { GameCard, gameOf } from "../setup/GameCards.tsx";
import { useTable } from "../table/context.ts";

/** Shows everybody but the host which evening the host has chosen so far. */
export function Chosen() {
  const { house, course, schedina, tournament_fee } = useTable().view.game;
  const about = useAbout().data;
  const sideGames = [["torneo", "cup", tournament_fee], ["schedina", "slip", schedina]] as const;
  return (
    <>
      <div class="chosen stack" aria-live="polite">
        {about && (
          <p class="game-card">
            <GameCard game={gameOf(house, about)} />
          </p>
        )}
        <div class="extras">
          <p class="chosen-board">
            <BoardCard course={course} />
          </p>
          {sideGames.filter(([, , on]) => on).map(([name, icon]) => (
            <p key={name}>
              <Icon name={icon} />
              <span>
                <strong>{t(`${name}.title`)}</strong>
                <small>{t(`new.${name}_hint`)}</small>
              </span>
            </p>
          ))}
        </div>
      </div>
      <div class="row">
        <DemoButton />
        <strong role="status">{t("lobby.waiting")}</strong>
      </div>
    </>
  );
}
