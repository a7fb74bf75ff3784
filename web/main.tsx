import { render } from "preact";
import { useEffect } from "preact/hooks";
import { TablePage } from "./app/TablePage.tsx";
import { site } from "./core/backend/index.ts";
import { findTable } from "./core/codes.ts";
import { ignoreComposingEnter } from "./core/controls/composing.ts";
import { keepTextFitted } from "./core/controls/fitting.ts";
import { keepFocusInSight } from "./core/controls/focus.ts";
import { lazyPage } from "./core/controls/lazy.tsx";
import { Notices } from "./core/controls/Notices.tsx";
import { guardAgainstStrayTaps } from "./core/controls/steady.ts";
import { settleIdentity } from "./core/identity.ts";
import { language } from "./core/language/i18n.ts";
import { loadFirstLanguage } from "./core/language/languages.ts";
import { go, route } from "./core/route.ts";
import { reloadIfOutdated } from "./core/version.ts";
import { SilkShapes } from "./graphics/art/silks.tsx";
import { Home } from "./home/Home.tsx";
import { Rules } from "./play/rules/Rules.tsx";
import { listenToRemote } from "./play/television/remote.ts";

const Boards = lazyPage(async () => (await import("./editor/Boards.tsx")).Boards);
const ClubPage = lazyPage(async () => (await import("./club/pages/Club.tsx")).ClubPage);
const CodePad = lazyPage(async () => (await import("./play/television/CodePad.tsx")).CodePad);
const Demo = lazyPage(async () => (await import("./play/demo/Demo.tsx")).Demo);
const Ladder = lazyPage(async () => (await import("./club/ladder/Ladder.tsx")).Ladder);
const NewGame = lazyPage(async () => (await import("./home/NewGame.tsx")).NewGame);
const NightKit = lazyPage(async () => (await import("./print/NightKit.tsx")).NightKit);
const NightSetup = lazyPage(async () => (await import("./guests/organiser/Setup.tsx")).Setup);
const RealBoard = lazyPage(async () => (await import("./home/RealBoard.tsx")).RealBoard);
const Recover = lazyPage(async () => (await import("./club/cards/Recover.tsx")).Recover);
const Stored = lazyPage(async () => (await import("./home/Stored.tsx")).Stored);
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
      if (first === "banker") return <RealBoard key={second + third} path={route.value.slice(2)} />;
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
    case "stored":
      return <Stored />;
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
