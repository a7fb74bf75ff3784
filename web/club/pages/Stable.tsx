import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { submitted } from "../../core/controls/fields.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { useSilks } from "../../graphics/art/silks.tsx";
import { Form } from "./Form.tsx";
import type { Career } from "../../wire.d.ts";
import { useClub } from "./context.ts";
import { NameField, SilksPicker } from "./parts.tsx";

function HorseForm({ stall, onClose }: { stall: number; onClose: () => void }) {
  const { figures: { stable }, change } = useClub();
  const [name, setName] = useState(stable[stall].name);
  const [silks, setSilks] = useState(stable[stall].silks);
  useSilks(stable.map((horse, at) => at === stall ? silks : horse.silks));
  const wearer = stable.find((horse, at) => horse.silks === silks && at !== stall);
  const save = useSingleTap(async () => {
    if (await change({ type: "set_horse", stall, name, silks })) onClose();
  });
  return (
    <Dialog title={t("new.horse", { n: stall + 1 })} onClose={onClose}>
      <form class="stack club-form" onSubmit={submitted(save)}>
        <NameField name={name} onName={setName}>
          <Horse horse={stall} />
        </NameField>
        <SilksPicker silks={silks} onPick={setSilks} />
        <p class="hint" role="status">
          {wearer ? t("club.silks_swap", { horse: wearer.name }) : t("club.horse_keeps")}
        </p>
        <button type="submit" class="primary">{t("club.save")}</button>
      </form>
    </Dialog>
  );
}

function Card({ horse, stall }: { horse: Career; stall: number }) {
  const { name, starts, wins, falls, form } = horse;
  const career = [
    t("club.n_starts", { n: starts }),
    t("club.n_wins", { n: wins }),
    t("club.n_falls", { n: falls }),
  ];
  return (
    <>
      <Horse horse={stall} />
      <strong class="wrapped">{name}</strong>
      <small>{starts ? career.join(" · ") : t("club.unraced")}</small>
      <Form form={form} />
    </>
  );
}

export function Stable() {
  const { figures: { stable }, host, mine } = useClub();
  const [editing, setEditing] = useState<number>();
  useSilks(stable.map((horse) => horse.silks));
  const may = host || mine.length > 0;
  return (
    <>
      <h2 class="unseen">{t("club.tab.stable")}</h2>
      <p class="hint">{may && t("club.stable_hint")} {t("club.fair")}</p>
      <ul class="club-cards">
        {stable.map((horse, stall) => (
          <li key={stall}>
            {may
              ? (
                <button type="button" onClick={() => setEditing(stall)}>
                  <Card horse={horse} stall={stall} />
                </button>
              )
              : (
                <div>
                  <Card horse={horse} stall={stall} />
                </div>
              )}
          </li>
        ))}
      </ul>
      {editing !== undefined && <HorseForm stall={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
