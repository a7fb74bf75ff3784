// Family, Palio and Classic are shown as cards, wherever a game is set up.
import { t } from "../../core/language/i18n.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { Die } from "../../graphics/art/Die.tsx";
import { Face } from "../../graphics/art/Face.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import type { About, HouseRules } from "../../wire.d.ts";

const GAMES = ["family", "palio", "classic"] as const;
type Game = typeof GAMES[number];

/** Returns a game's rules. The number of races is chosen separately, so it is kept. */
function rulesOf(game: Game, { races }: HouseRules, about: About): HouseRules {
  return { ...(game === "family" ? about.proposed : about.presets[game]), races };
}

/** Returns the game that has these rules, or undefined if the host has changed some of them. */
export function gameOf(house: HouseRules, about: About): Game | undefined {
  return GAMES.find((game) =>
    Object.entries(rulesOf(game, house, about))
      .every(([key, value]) => `${value}` === `${house[key as keyof HouseRules]}`)
  );
}

function Picture({ game }: { game?: Game }) {
  if (game === "family") return <>{[0, 2, 4].map((face) => <Face key={face} face={face} />)}</>;
  if (game === "classic") return <>{[0, 1, 2].map((tone) => <Chip key={tone} tone={tone} />)}</>;
  return (
    <>
      <Horse horse={0} />
      {game && [6, 5, 1].map((face) => <Die key={face} face={face} />)}
    </>
  );
}

/** Shows a game's picture, name and sentence. Without a `game` it stands for other house rules. */
export function GameCard({ game }: { game?: Game }) {
  return (
    <>
      <span class="game-picture" aria-hidden="true">
        <Picture game={game} />
      </span>
      <strong>{t(`house.${game ?? "title"}`)}</strong>
      <small>{t(`new.${game ?? "own_rules"}_hint`)}</small>
    </>
  );
}

type Props = {
  house: HouseRules;
  about: About;
  /** A race night has no Palio, because guests have neither spurs nor tickets. */
  night?: boolean;
  onChange: (house: HouseRules) => void;
};

export function GameCards({ house, about, night, onChange }: Props) {
  const chosen = gameOf(house, about);
  return (
    <div class="games" role="group" aria-label={t("new.game")}>
      {GAMES.filter((game) => !(night && game === "palio")).map((game) => (
        <button
          key={game}
          type="button"
          class="game-card"
          aria-pressed={game === chosen}
          onClick={() => onChange(rulesOf(game, house, about))}
        >
          <GameCard game={game} />
        </button>
      ))}
    </div>
  );
}
