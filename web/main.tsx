import { render } from "preact";
import { useEffect } from "preact/hooks";
import { SilkShapes } from "./art/silks.tsx";
import { site } from "./backend/index.ts";
import { findTable } from "./lib/codes.ts";
import { ignoreComposingEnter } from "./lib/composing.ts";
import { keepTextFitted } from "./lib/fitting.ts";
import { language } from "./lib/i18n.ts";
import { settleIdentity } from "./lib/identity.ts";
import { loadFirstLanguage } from "./lib/languages.ts";
import { go, route } from "./lib/route.ts";
import { reloadIfOutdated } from "./lib/version.ts";
import { Home } from "./pages/Home.tsx";
import { Rules } from "./pages/Rules.tsx";
import { Demo } from "./screens/demo/Demo.tsx";
import { TablePage } from "./screens/TablePage.tsx";
import { listenToRemote } from "./tv/remote.ts";
import { keepFocusInSight } from "./ui/focus.ts";
import { lazyPage } from "./ui/lazy.tsx";
import { Notices } from "./ui/Notices.tsx";
import { guardAgainstStrayTaps } from "./ui/steady.ts";

const Boards = lazyPage(async () => (await import("./editor/Boards.tsx")).Boards);
const ClubPage = lazyPage(async () => (await import("./club/pages/Club.tsx")).ClubPage);
const CodePad = lazyPage(async () => (await import("./tv/CodePad.tsx")).CodePad);
const Ladder = lazyPage(async () => (await import("./club/ladder/Ladder.tsx")).Ladder);
const NewGame = lazyPage(async () => (await import("./pages/NewGame.tsx")).NewGame);
const NightKit = lazyPage(async () => (await import("./print/NightKit.tsx")).NightKit);
const NightSetup = lazyPage(async () => (await import("./crowd/organiser/Setup.tsx")).Setup);
const Recover = lazyPage(async () => (await import("./club/cards/Recover.tsx")).Recover);
const PrintKit = lazyPage(async () => (await import("./print/PrintKit.tsx")).PrintKit);

function page([name, first, second, third]: string[]) {
  switch (name) {
    case "t": {
      // A pass with a name after it is a phone's own, which `SeatLink` asks about first.
      const seatPass = third ? undefined : second;
      return <TablePage key={first} code={findTable(first ?? "").code} seatPass={seatPass} />;
    }
    case "guest":
    case "team":
      return <TablePage key={first} code={findTable(first ?? "").code} />;
    case "tv":
      return first ? <TablePage key={first} code={findTable(first).code} /> : <CodePad />;
    case "new":
      return <NewGame key={first} mode={first} />;
    case "boards": {
      const slot = [first, second].filter(Boolean).join("/");
      return <Boards key={slot} slot={slot} />;
    }
    case "club":
      return <ClubPage key={first} id={first} />;
    case "card":
    case "member":
      return <Recover linked={first} pass={name === "member"} />;
    case "ladder":
      return <Ladder key={first} profile={first} meeting={second} />;
    case "night":
      return first ? <NightKit key={first} code={findTable(first).code} /> : <NightSetup />;
    case "print":
      return <PrintKit board={first} />;
    case "demo":
      return <Demo onClose={() => go("", true)} />;
    case "rules":
      return <Rules />;
    default:
      return <Home />;
  }
}

function App() {
  document.documentElement.lang = language.value;
  useEffect(() => void (site || reloadIfOutdated()), [route.value[0]]);
  return (
    <>
      <SilkShapes />
      {page(route.value)}
      {site && <site.Status />}
      <Notices />
    </>
  );
}

ignoreComposingEnter();
listenToRemote();
keepFocusInSight();
guardAgainstStrayTaps();
keepTextFitted();
loadFirstLanguage()
  .then(() => settleIdentity(site === null))
  .then(() => render(<App />, document.getElementById("app")!));
