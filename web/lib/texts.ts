import call from "locales/call.json" with { type: "json" };
import editor from "locales/editor.json" with { type: "json" };
import game from "locales/game.json" with { type: "json" };
import home from "locales/home.json" with { type: "json" };
import lab from "locales/lab.json" with { type: "json" };
import print from "locales/print.json" with { type: "json" };
import refusals from "locales/refusals.json" with { type: "json" };
import rules from "locales/rules.json" with { type: "json" };
import tableRefusals from "locales/table_refusals.json" with { type: "json" };

export const TEXTS = {
  ...call,
  ...editor,
  ...game,
  ...home,
  ...lab,
  ...print,
  ...refusals,
  ...rules,
  ...tableRefusals,
};
