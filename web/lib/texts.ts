import call from "locales/call.json" with { type: "json" };
import game from "locales/game.json" with { type: "json" };
import home from "locales/home.json" with { type: "json" };
import lab from "locales/lab.json" with { type: "json" };
import refusals from "locales/refusals.json" with { type: "json" };
import rules from "locales/rules.json" with { type: "json" };
import tableRefusals from "locales/table_refusals.json" with { type: "json" };

export const TEXTS = { ...call, ...game, ...home, ...lab, ...refusals, ...rules, ...tableRefusals };
