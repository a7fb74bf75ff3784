// A name in large type, in a box whose width does not depend on it.
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.6;

/** It shrinks to fit on its line, and is cut short only below the smallest size. */
export function Fitted({ text }: { text: string }) {
  const [line, letters] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    const [box, { style }] = [line.current!, letters.current!];
    const fit = () => {
      style.fontSize = "";
      const share = box.clientWidth / box.scrollWidth;
      // Both widths are rounded, so it aims a little short.
      if (share < 1) style.fontSize = `${Math.max(SMALLEST, share * 0.97)}em`;
    };
    const sizes = new ResizeObserver(fit);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [text]);
  return (
    <strong ref={line} class="clipped fitted">
      <span ref={letters}>{text}</span>
    </strong>
  );
}
