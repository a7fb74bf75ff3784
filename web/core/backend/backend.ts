// This is all that the app can ask of the service. No other module makes a request of its own.
import { ROUTES } from "../../routes.ts";
import type * as wire from "../../wire.d.ts";

/** The operations are declared in Python. Each rejects with a `Refusal`. */
export type Backend = wire.Operations & Pick<Transport, "openChannel">;

/** An operation's name in Python, its HTTP route, and the parameters that the browser sends. */
export type Route = {
  name: string;
  method: string;
  path: string;
  parameters: Array<[name: string, source: "path" | "query" | "upload" | "body"]>;
  givesFile: boolean;
};

/** A transport reaches the service, either over the network or in this browser's own worker. */
export type Transport = {
  call(route: Route, values: unknown[], signal?: AbortSignal): Promise<unknown>;
  /** Sends the hello for this device, and then carries messages both ways until it is closed. */
  openChannel(code: string, since: number, listener: ChannelListener): Channel;
};

export type ChannelListener = { onMessage(message: wire.FromTable): void; onClose(): void };

/** After `close`, the listener hears nothing more. */
export type Channel = { send(message: wire.ToTable): void; close(): void };

export function backendOver({ call, openChannel }: Transport): Backend {
  const operations = Object.entries(ROUTES).map(([name, route]) => {
    const count = route.parameters.length;
    return [
      name,
      (...given: unknown[]) => call(route, given.slice(0, count), given[count] as AbortSignal),
    ];
  });
  return { ...Object.fromEntries(operations), openChannel };
}
