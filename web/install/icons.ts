// For scripts/bundle.py: draws the manifest's icons into a folder, since home screens take no SVG.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import manifest from "./manifest.json" with { type: "json" };

await initWasm(Deno.readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
// With a margin, which a home screen may cut away to give the icon its own shape.
const icon = Deno.readTextFileSync("icon.svg");
const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  ${icon.replace("<svg", '<svg x="1" y="1" width="8" height="8"')}</svg>`;
for (const { src, sizes } of manifest.icons) {
  const fitTo = { mode: "width", value: parseInt(sizes) } as const;
  const drawing = new Resvg(framed, { fitTo, background: manifest.background_color });
  Deno.writeFileSync(`${Deno.args[0]}/${src}`, drawing.render().asPng());
}
