// The service on a server, over HTTP and a WebSocket.
import { deviceKey, ownerKey } from "../lib/device.ts";
import { reloadIfOutdated } from "../lib/version.ts";
import type { Backend } from "./backend.ts";
import { Refusal } from "./refusal.ts";

type Options = { method?: string; body?: unknown; signal?: AbortSignal };

/** Paths are relative, so the app also works under a proxy's sub-path. */
async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, signal, method = body === undefined ? "GET" : "POST" } = options;
  const headers = { "x-galoppo-key": deviceKey, "x-galoppo-owner": ownerKey.peek() ?? "" };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method, headers, signal, body: sent });
  if (response.ok) return response;
  const { code, params, message } = await response.json();
  throw new Refusal(code, params, message);
}

const json = async (path: string, options?: Options) => (await request(path, options)).json();
const blob = async (path: string) => (await request(path)).blob();
const remove = async (path: string) => void await request(path, { method: "DELETE" });
const upload = (path: string, file: File) =>
  json(`${path}?name=${encodeURIComponent(file.name)}`, { body: file });
const table = (code: string) => `tables/${encodeURIComponent(code)}`;

export const remote: Backend = {
  about: () => json("about"),
  quit: async () => void await request("quit", { method: "POST" }),
  qr: (text) => json("qr", { body: { text } }),
  lab: (body, signal) => json("lab", { body, signal }),

  backup: () => blob("backup"),
  restore: (file) => upload("backup", file),

  createTable: (body) => json("tables", { body }),
  importSheet: (file) => upload("sheets", file),
  rematch: (code) => json(`${table(code)}/rematch`, { method: "POST" }),
  describeTable: (code) => json(table(code)),
  savedGames: (skip) => json(`tables?skip=${skip}`),
  deleteTable: (code) => remove(table(code)),

  sheet: (code, upto) => blob(`${table(code)}/sheet?upto=${upto}`),
  resultsCsv: (code, upto, language) =>
    blob(`${table(code)}/results?upto=${upto}&lang=${language}`),
  demonstration: () => json("demonstration"),
  story: (code, upto) => json(`${table(code)}/story?upto=${upto}`),
  replay: (code, race, upto) => json(`${table(code)}/races/${race}?upto=${upto}`),
  swing: (code, race, upto, signal) =>
    json(`${table(code)}/races/${race}/swing?upto=${upto}`, { signal }),

  clubs: () => json("clubs"),
  foundClub: (body) => json("clubs", { body }),
  club: (id, skip, code = "") => json(`clubs/${id}?skip=${skip}&table=${code}`),
  changeClub: async (id, body) => void await request(`clubs/${id}`, { body }),
  clubFile: (id) => blob(`clubs/${id}/file`),
  eraseClub: (id) => remove(`clubs/${id}`),
  ladder: (club, profile) => json(`clubs/${club}/ladder/${profile}`),
  openMeeting: (club, profile, body) => json(`clubs/${club}/ladder/${profile}`, { body }),
  clubAtTable: (code) => json(`${table(code)}/club`),

  boards: () => json("boards"),
  boardLimits: () => json("boards/limits"),
  createBoard: (body, draft) => json(`boards?draft=${draft}`, { body }),
  changeBoard: (id, body, revision) =>
    json(`boards/${id}?revision=${revision}`, { method: "PUT", body }),
  deleteBoard: (id) => remove(`boards/${id}`),
  boardFile: (id) => blob(`boards/${id}/file`),
  importBoard: (file) => upload("boards/files", file),
  addPhoto: (file) => upload("photos", file),
  photoUrl: (name) => Promise.resolve(`api/photos/${name}`),

  openChannel(code, since, listener) {
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    const send = (message: object) => socket.send(JSON.stringify(message));
    socket.onopen = () => {
      send({ type: "hello", table: code, key: deviceKey, owner: ownerKey.peek(), since });
      reloadIfOutdated();
    };
    socket.onmessage = (event) => listener.onMessage(JSON.parse(event.data));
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
