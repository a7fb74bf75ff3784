// These drawings show the three ways to put the game on a television.
import type { ComponentChildren } from "preact";

const [INK, RED, GOLD] = ["#22190f", "#b9232a", "#f6c945"];

/** Draws a race on a screen of 80 by 45. */
function Race({ at, scale }: { at: string; scale: number }) {
  return (
    <g transform={`translate(${at}) scale(${scale})`} stroke="none">
      <path d="M0 0h80v45H0z" fill="#bfe3f2" />
      <path d="M0 18q20-9 40-2t40-3v32H0z" fill="#4f9e58" />
      <path d="M0 23h80M10 23v5M30 23v5M50 23v5M70 23v5" stroke="#fff" stroke-width="1.5" />
      {[["8 20", RED], ["42 22", GOLD]].map(([place, silk]) => (
        <g key={place} transform={`translate(${place})`} stroke="#6b3d1c" stroke-width="2">
          <path d="M8 12l-6 6M10 13l-2 6M19 12l7 5M18 13l2 6M7 8L1 9" />
          <path d="M9 10h9" stroke-width="7" />
          <path d="M19 9l4-6 4 2" stroke-width="4" />
          <path d="M13 6l3-4" stroke={silk} stroke-width="4.5" />
        </g>
      ))}
    </g>
  );
}

function Room({ screen, children }: { screen?: ComponentChildren; children: ComponentChildren }) {
  return (
    <svg
      viewBox="0 0 240 120"
      aria-hidden="true"
      fill="none"
      stroke={INK}
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width="240" height="120" rx="8" fill="#efe3c0" stroke="none" />
      <path d="M166 86v14M146 101h40" stroke-width="5" />
      <rect x="104" y="12" width="124" height="72" rx="4" fill={INK} />
      {screen ?? <Race at="106 14.2" scale={1.5} />}
      {children}
    </svg>
  );
}

const Laptop = () => (
  <>
    <rect x="16" y="64" width="52" height="32" rx="2" fill={INK} />
    <Race at="18 66.5" scale={0.6} />
    <path d="M15 97h54l6 7H9z" fill="#fffdf6" />
  </>
);

export const Cable = () => (
  <Room>
    <path d="M76 101c34 14 2-44 22-46" stroke={RED} />
    <path d="M74 100l5 2M97 55h4" stroke={RED} stroke-width="7" />
    <Laptop />
  </Room>
);

export const Casting = () => (
  <Room>
    <path d="M64 52q12 0 13 12M64 41q22 1 24 23M64 30q32 1 35 34" stroke={RED} />
    <Laptop />
  </Room>
);

export const Browser = () => (
  <Room
    screen={
      <>
        <Race at="106 14.2" scale={1.5} />
        <rect x="111" y="18" width="110" height="17" rx="8" fill="#fff" stroke-width="1.5" />
        <text x="121" y="31" fill={INK} stroke="none" font-size="13" font-weight="700">… /tv</text>
      </>
    }
  >
    <g transform="rotate(35 50 78)">
      <rect x="36" y="44" width="28" height="66" rx="9" fill={INK} />
      <path
        d="M47 57l3-3 3 3M47 75l3 3 3-3M43 63l-3 3 3 3M57 63l3 3-3 3"
        stroke="#fff"
        stroke-width="2"
      />
      <circle cx="50" cy="66" r="4" fill={GOLD} stroke="none" />
      <path d="M44 90h.1M56 90h.1M44 99h.1M56 99h.1" stroke="#fff" stroke-width="4" />
      <path d="M42 36q8-6 16 0M37 28q13-10 26 0" stroke={RED} />
    </g>
  </Room>
);
