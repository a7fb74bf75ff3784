// This transport reaches the service on a server, over HTTP and a WebSocket.
import { deviceKey, ownerKey } from "../device.ts";
import { learnSecret, linkSecret, passInAddress } from "../route.ts";
import { reloadIfOutdated } from "../version.ts";
import type { Transport } from "./backend.ts";
import { Refusal } from "./refusal.ts";

export const remote: Transport = {
  async call({ method, path, parameters, givesFile }, values, signal) {
    const query = new URLSearchParams();
    let body;
    for (const [at, [name, source]] of parameters.entries()) {
      const value = values[at];
      if (value === undefined || value === null) continue;
      if (source === "path") path = path.replace(`{${name}}`, encodeURIComponent(String(value)));
      else if (source === "query") query.set(name, String(value));
      else body = value instanceof File ? value : JSON.stringify(value);
    }
    if (body instanceof File) query.set("name", body.name);
    const code = values[parameters.findIndex(([name]) => name === "code")];
    const headers = {
      "x-galoppo-key": deviceKey,
      "x-galoppo-owner": ownerKey.peek() ?? "",
      "x-galoppo-link": linkSecret(String(code)) ?? "",
    };
    // The address is relative, so that the app also works under a proxy's sub-path.
    const address = [`.${path}`, query.toString()].filter(Boolean).join("?");
    const response = await fetch(address, { method, headers, signal, body });
    if (!response.ok) {
      const { code, params, message } = await response.json();
      throw new Refusal(code, params, message);
    }
    if (response.status !== 204) return givesFile ? response.blob() : response.json();
  },

  openChannel(code, since, listener) {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    const send = (message: object) => socket.send(JSON.stringify(message));
    socket.onopen = () => {
      const shown = { link_secret: linkSecret(code), given_pass: passInAddress() };
      send({ type: "hello", table: code, key: deviceKey, owner: ownerKey.peek(), since, ...shown });
      reloadIfOutdated();
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.type === "welcome") learnSecret(code, message.link_secret);
      listener.onMessage(message);
    };
    socket.onclose = () => listener.onClose();
    return {
      send,
      close() {
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
