// A tag shows a player or a horse by picture and name.
import { Face } from "../../graphics/art/Face.tsx";
import { Silk } from "../../graphics/art/silks.tsx";
import { useTable } from "../table/context.ts";

export function PlayerFace({ seat, mood }: { seat: number; mood?: "happy" | "sad" }) {
  const { face, bot } = useTable().view.seats[seat];
  return <Face face={face} bot={bot} mood={mood} />;
}

export function PlayerTag({ seat }: { seat: number }) {
  return (
    <span class="tag">
      <PlayerFace seat={seat} />
      <span class="clipped">{useTable().view.seats[seat].name}</span>
    </span>
  );
}

export function HorseTag({ horse }: { horse: number }) {
  return (
    <span class="tag">
      <Silk horse={horse} />
      <span class="clipped">{useTable().view.evening.horses[horse]}</span>
    </span>
  );
}

type FacesProps = {
  seats: number[];
  onPick: (seat: number) => void;
  label?: (name: string) => string;
  picked?: number[];
  disabled?: boolean;
};

export function Faces({ seats, onPick, label, picked, disabled }: FacesProps) {
  const { view } = useTable();
  return (
    <div class="faces">
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          aria-label={label?.(view.seats[seat].name)}
          aria-pressed={picked?.includes(seat)}
          disabled={disabled}
          onClick={() => onPick(seat)}
        >
          <PlayerFace seat={seat} />
          <span class="clipped">{view.seats[seat].name}</span>
        </button>
      ))}
    </div>
  );
}

type HorsesProps = {
  horses: number[];
  onPick: (horse: number) => void;
  picked?: number[];
  barred?: number[];
};

export function Horses({ horses, onPick, picked, barred }: HorsesProps) {
  return (
    <div class="horses">
      {horses.map((horse) => (
        <button
          key={horse}
          type="button"
          aria-pressed={picked?.includes(horse)}
          disabled={barred?.includes(horse)}
          onClick={() => onPick(horse)}
        >
          <HorseTag horse={horse} />
        </button>
      ))}
    </div>
  );
}

export function useTakenFaces(): number[] {
  return useTable().view.seats.map((seat) => seat.face);
}

export function usePresent(): number[] {
  return useTable().view.seats.flatMap((seat, at) => seat.present ? [at] : []);
}
