import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { nextBot } from "../setup/PlayerList.tsx";
import { useTable } from "../table/context.ts";

export function AddBot() {
  const { view, act } = useTable();
  return (
    <button
      type="button"
      onClick={() => act({ type: "sit", ...nextBot(view.seats.map((seat) => seat.name)) })}
    >
      <Icon name="bot" />
      {t("new.add_bot")}
    </button>
  );
}
