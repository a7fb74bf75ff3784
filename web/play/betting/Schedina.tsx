import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSinglePick } from "../../core/controls/taps.ts";
import { small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { shuffled } from "../../core/random.ts";
import { range } from "../../core/range.ts";
import { Horses, HorseTag, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { type Bettor, useSeatedBettor } from "./bettor.ts";

export const PICKS = ["first", "second", "third", "lamed", "lamed"] as const;
const PODIUM = 3;

type Props = { seat: number; onClose: () => void };

function Terms() {
  const { schedina_price, schedina_min_points } = useTable().view.game.house;
  return (
    <p class="hint">
      {t("schedina.how", { n: schedina_price })} {schedina_min_points !== null &&
        t("house.schedina_min_points.line", { n: schedina_min_points })}
    </p>
  );
}

export function SchedinaForm({ bettor, onClose }: { bettor: Bettor; onClose: () => void }) {
  const { view } = useTable();
  const { player, schedina: bought, act } = bettor;
  const [picks, setPicks] = useState<(number | null)[]>(
    bought?.podium.length ? [...bought.podium, ...bought.lamed] : PICKS.map(() => null),
  );
  const [slot, setSlot] = useState(0);
  const slots = useRef<HTMLDivElement>(null);
  useEffect(() => slots.current!.querySelector("button")!.focus(), []);
  const horses = range(view.evening.horses.length);
  const sameGroup = (at: number) => at < PODIUM === slot < PODIUM;
  // Picking a horse that is elsewhere in the group moves it here.
  const pick = useSinglePick((horse: number) => {
    const next = picks.map((old, at) =>
      at === slot ? horse : old === horse && sameGroup(at) ? null : old
    );
    setPicks(next);
    setSlot(next.includes(null) ? next.indexOf(null) : slot);
  });
  const chosen = picks.filter((horse) => horse !== null);
  const seal = async () =>
    await act({
      type: "fill_schedina",
      player,
      podium: chosen.slice(0, PODIUM),
      lamed: chosen.slice(PODIUM),
    }) && onClose();
  const withdraw = async () => await act({ type: "withdraw_schedina", player }) && onClose();
  return (
    <>
      <div ref={slots} class="picks">
        {PICKS.map((kind, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={at === slot}
            onClick={() => setSlot(at)}
          >
            <small>{t(`place.${kind}`)}</small>
            {picks[at] === null ? <span>?</span> : <HorseTag horse={picks[at]} />}
          </button>
        ))}
      </div>
      <p aria-live="polite">
        <strong>{t(`schedina.ask_${PICKS[slot]}`)}</strong>
      </p>
      <Horses horses={horses} onPick={pick} />
      <Terms />
      <div class="row end dialog-foot">
        {bought
          ? <button type="button" onClick={withdraw}>{t("schedina.withdraw")}</button>
          : (
            <button
              type="button"
              onClick={() =>
                setPicks([...shuffled(horses).slice(0, PODIUM), ...shuffled(horses).slice(0, 2)])}
            >
              <Icon name="dice" />
              {t("schedina.lucky")}
            </button>
          )}
        <button
          type="button"
          class="primary"
          disabled={chosen.length < PICKS.length}
          onClick={seal}
        >
          <Icon name="lock" />
          {bought
            ? t("schedina.reseal")
            : t("schedina.seal", { n: view.game.house.schedina_price })}
        </button>
      </div>
    </>
  );
}

export function SchedinaDialog({ seat, onClose }: Props) {
  const { view, playing } = useTable();
  const company = usePresent().some((other) => other !== seat && !view.seats[other].bot);
  const [covered, setCovered] = useState(company && (playing.length > 1 || !small.value));
  const player = view.seats[seat].name;
  const bettor = useSeatedBettor(seat);
  return (
    <Dialog title={t("schedina.of", { player })} kind="private" onClose={onClose}>
      {covered
        ? (
          <>
            <h3>{t("schedina.look_away", { player })}</h3>
            <Terms />
            <button type="button" class="primary big" onClick={() => setCovered(false)}>
              {t("schedina.alone")}
            </button>
          </>
        )
        : <SchedinaForm bettor={bettor} onClose={onClose} />}
    </Dialog>
  );
}
