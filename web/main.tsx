import { render } from "preact";
import { SilkShapes } from "./art/silks.tsx";
import { site } from "./backend/index.ts";
import { language } from "./lib/i18n.ts";
import { loadFirstLanguage } from "./lib/languages.ts";
import { go, route } from "./lib/route.ts";
import { Home } from "./pages/Home.tsx";
import { NewGame } from "./pages/NewGame.tsx";
import { Rules } from "./pages/Rules.tsx";
import { Demo } from "./screens/demo/Demo.tsx";
import { TablePage } from "./screens/TablePage.tsx";
import { lazyPage } from "./ui/lazy.tsx";
import { Notices } from "./ui/Notices.tsx";

const Boards = lazyPage(async () => (await import("./editor/Boards.tsx")).Boards);
const PrintKit = lazyPage(async () => (await import("./print/PrintKit.tsx")).PrintKit);

function page([name, first, second]: string[]) {
  switch (name) {
    case "t":
      return <TablePage key={first} code={(first ?? "").toUpperCase()} seatPass={second} />;
    case "new":
      return <NewGame key={first} mode={first} />;
    case "boards": {
      const slot = [first, second].filter(Boolean).join("/");
      return <Boards key={slot} slot={slot} />;
    }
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
  return (
    <>
      <SilkShapes />
      {page(route.value)}
      {site && <site.Status />}
      <Notices />
    </>
  );
}

loadFirstLanguage().then(() => render(<App />, document.getElementById("app")!));
