import type { ComponentType } from "preact";
import { useAnswer } from "../backend/index.ts";
import { Page } from "./Page.tsx";

/** A page whose script is downloaded when it is first opened, so a phone's first load is less. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const { refusal } = useAnswer(() => Loaded ? undefined : load().then((it) => Loaded = it));
    if (Loaded) return <Loaded {...props} />;
    return (
      <Page title="Galoppo">{refusal && <p class="paper" role="alert">{refusal.text}</p>}</Page>
    );
  };
}
