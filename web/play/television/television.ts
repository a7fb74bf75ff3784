// A page opened by the short address, `#/tv`, is on a television, which watches and never sits.
import { computed } from "@preact/signals";
import { route } from "../../core/route.ts";

export const television = computed(() => route.value[0] === "tv");

// A television's browser may report as few pixels as a phone on its side.
const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]")!;
const usual = viewport.content;
television.subscribe((on) => viewport.content = on ? "width=1280" : usual);
