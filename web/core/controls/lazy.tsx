import type { ComponentChildren, ComponentType } from "preact";
import { useAnswer } from "../backend/index.ts";
import { t } from "../language/i18n.ts";
import { fetchPart } from "../version.ts";
import { Page } from "./Page.tsx";

type Load<Props> = () => Promise<ComponentType<Props>>;

/**
 * Makes a component whose script is downloaded when first shown, to keep the first load small.
 * Its `fetch` downloads the script ahead of that.
 */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  frame = (waiting: ComponentChildren) => waiting,
) {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async () => Loaded = await load();
  const Part = (props: Props) => {
    // The script may arrive before `useAnswer` asks for it, and the part must still be redrawn.
    const missing = !Loaded;
    const { refusal } = useAnswer(() => missing ? fetchPart(fetch) : undefined);
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers that a script failed until the page is reloaded.
    return frame(
      refusal && (
        <p class="paper row" role="alert">
          {refusal.text}
          <button type="button" onClick={() => location.reload()}>{t("unreachable.retry")}</button>
        </p>
      ),
    );
  };
  return Object.assign(Part, { fetch });
}

export function lazyPage<Props extends object>(load: Load<Props>) {
  return lazyPart(load, (waiting) => <Page title="Galoppo">{waiting}</Page>);
}
