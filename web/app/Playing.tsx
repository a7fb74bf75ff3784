// All the screens from the first bet to the end of the evening are downloaded together.
import { lazyPart } from "../core/controls/lazy.tsx";
import { Betting } from "../play/betting/Betting.tsx";
import { RaceScreen } from "../play/race/RaceScreen.tsx";
import { ResultEntry } from "../play/race/ResultEntry.tsx";
import { Results } from "../play/results/Results.tsx";
import { hasBankerScreen } from "../play/table/bankerScreen.ts";
import { useTable } from "../play/table/context.ts";
import { Final } from "./Final.tsx";

const BankerScreen = lazyPart(async () =>
  (await import("../play/race/banker/BankerScreen.tsx")).BankerScreen
);

export function Playing() {
  const table = useTable();
  const { evening, game } = table.view;
  switch (evening.phase) {
    case "gathering":
      return null;
    case "betting":
      return <Betting key={evening.number} />;
    case "gate":
    case "racing":
      if (game.dice === "results") return <ResultEntry />;
      return hasBankerScreen(table) ? <BankerScreen /> : <RaceScreen />;
    case "paid":
      return <Results />;
    case "ended":
      return <Final />;
  }
}
