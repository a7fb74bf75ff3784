import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.62;

/** Nobody scrolls a television, so on a wide screen shrink the element's children to fit it. */
export function useFit<T extends HTMLElement>(): RefObject<T | null> {
  const frame = useRef<T>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const element = frame.current!;
      const wide = innerWidth > Math.max(900, innerHeight);
      for (let zoom = 1; zoom >= SMALLEST; zoom -= 0.04) {
        element.style.setProperty("--fit", String(zoom));
        if (!wide || element.scrollHeight <= element.clientHeight) break;
      }
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return frame;
}
