import { noise } from "../../core/curves.ts";
import { range } from "../../core/range.ts";

/** The rosette is gold, silver or bronze for the first three places. */
export function Rosette({ place }: { place: number }) {
  return (
    <svg class={`prize-rosette metal-${place}`} viewBox="-32 -32 64 90" aria-hidden="true">
      <path d="M-16 10l-9 42 11-5 7 9 7-40 7 40 7-9 11 5-9-42z" fill="#d62f2f" />
      <path d={`M0-26${range(14).map(petal).join("")}`} fill="var(--metal)" />
      <circle r="18.5" fill="#fffaf0" />
      <text y="9" font-size={place > 9 ? 23 : 28}>{place}</text>
    </svg>
  );
}

function petal(at: number): string {
  const angle = (at + 1) * Math.PI / 7;
  return `A7 7 0 0 1 ${26 * Math.sin(angle)} ${-26 * Math.cos(angle)}`;
}

export function Cup() {
  return (
    <svg class="cup" viewBox="-50 0 100 104" aria-hidden="true">
      <path d="M-26 12h-21Q-47 48-15 52v-7Q-37 41-40 19h14M26 12h21Q47 48 15 52v-7Q37 41 40 19h-14" />
      <path d="M-29 6h58Q31 56 6 63q-2 14 12 20h-36q14-6 12-20Q-31 56-29 6z" />
      <path d="M-32 2h64v7h-64z" />
      <path d="M-20 15q0 25 9 36" stroke="#fffaf0" stroke-width="4" fill="none" />
      <path d="M3 20l4 9h10l-8 6 3 10-9-6-9 6 3-10-8-6h10z" fill="#fffaf0" stroke-width="1.2" />
      <path d="M-25 83h50v18h-50z" fill="#7a4a2c" />
      <path d="M-13 88h26v8h-26z" stroke-width="1.2" />
    </svg>
  );
}

export function Bank() {
  return (
    <svg class="bank" viewBox="0 0 96 66" aria-hidden="true">
      <path d="M12 22h72v42H12z" fill="#f7e7c3" />
      <path d="M24 28h48v22H24z" fill="#7b5a48" />
      <path d="M30 50V39h10v11zM43 50V34h10v16zM56 50v-8h10v8zM20 50h56v4H20z" fill="#f6c945" />
      {range(6).map((at) => (
        <path
          key={at}
          d={`M${18 + at * 10} 2h10L${18 + at * 15} 22a7.5 7 0 0 1-15 0z`}
          fill={at % 2 ? "#fffaf0" : "#d62f2f"}
        />
      ))}
    </svg>
  );
}

export function Confetti() {
  return (
    <div class="confetti">
      {range(44).map((at) => (
        <i
          key={at}
          style={{
            left: `${at * 61.8 % 100}%`,
            "--sway": `${noise(at) * 12 - 6}em`,
            animationDuration: `${2 + noise(at + 50) * 1.8}s`,
            animationDelay: `${noise(at + 100) ** 2 * 2.5 - 0.4}s`,
          }}
        />
      ))}
    </div>
  );
}
