// scripts/package.py runs this to draw the icon into a PNG file, large enough for every system.
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(Deno.readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const fitTo = { mode: "width", value: 1024 } as const;
const drawing = new Resvg(Deno.readTextFileSync("icon.svg"), { fitTo });
Deno.writeFileSync(Deno.args[0], drawing.render().asPng());
