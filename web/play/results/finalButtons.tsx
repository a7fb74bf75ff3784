// These buttons are offered once the evening has ended.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend, useAbout } from "../../core/backend/index.ts";
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { complain } from "../../core/controls/Notices.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { download } from "../../core/download.ts";
import { t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { gameOf } from "../setup/GameCards.tsx";
import { useTable } from "../table/context.ts";
import { StoryDialog } from "./Story.tsx";

const PictureDialog = lazyPart(async () =>
  (await import("./picture/PictureDialog.tsx")).PictureDialog
);

export function ExportButton() {
  const { code, step, view } = useTable();
  const save = () => download(backend.sheet(code, step), `galoppo-${code}.toml`).catch(complain);
  const label = t("menu.export");
  const face = (
    <>
      <Icon name="save" />
      {label}
    </>
  );
  return view.evening.phase === "betting" && view.betting.book.schedine.length
    ? (
      <ConfirmButton label={label} question={t("menu.export_sealed")} onConfirm={save}>
        {face}
      </ConfirmButton>
    )
    : <button type="button" onClick={save}>{face}</button>;
}

export function LookingBack() {
  const { night } = useTable().view.game;
  const [open, setOpen] = useState<"story" | "picture">();
  const close = () => setOpen(undefined);
  return (
    <>
      <button type="button" onClick={() => setOpen("story")}>
        <Icon name="chart" />
        {t("story.button")}
      </button>
      {!night && (
        <button type="button" onClick={() => setOpen("picture")}>
          <Icon name="picture" />
          {t("picture.button")}
        </button>
      )}
      {open === "story" && <StoryDialog onClose={close} />}
      {open === "picture" && <PictureDialog onClose={close} />}
    </>
  );
}

/** `children` are further buttons, which stand before the rematch. */
export function Rematch({ children }: { children?: ComponentChildren }) {
  const { code, view: { game, evening: { rematch } }, may, act } = useTable();
  const about = useAbout().data;
  const afterFamily = about && !game.night && !rematch && gameOf(game.house, about) === "family";
  // The table is asked even if it has had a rematch, since that one may have been deleted.
  const again = useSingleTap(async (palio: boolean) => {
    if (!may("rematch") && !await act({ type: "take_host" })) return;
    await backend.rematch(code, palio).then((next) => go(`t/${next.code}`), complain);
  });
  return (
    <>
      <a class="button roomy-only" href="#/">{t("menu.home")}</a>
      <LookingBack />
      {children}
      {may("rematch") && afterFamily && (
        <button
          type="button"
          class="try-palio"
          onClick={() => again(true)}
        >
          {t("lobby.try_palio")}
          <small>{t("new.palio_hint")}</small>
        </button>
      )}
      {may("rematch") || may("take_host")
        ? (
          <button type="button" class="primary big" onClick={() => again(false)}>
            {t("final.rematch")}
          </button>
        )
        : rematch && <a class="button primary big" href={`#/t/${rematch}`}>{t("final.rematch")}</a>}
    </>
  );
}
