// IndexedDB holds a copy of the database, a journal of later writes, and the device's key.
import { type IDBPDatabase, openDB } from "idb";
import { randomHex } from "../core/random.ts";

export type Saved = { key: string; database: Uint8Array; journal: Uint8Array[] };
export type Outcome = "stored" | "full" | "displaced";

const STORES = ["state", "journal"];

export const nothingSaved = (): Saved => ({
  key: randomHex(16),
  database: new Uint8Array(),
  journal: [],
});

/** Sites in different folders of one host share its storage, so the folder is in the name. */
function connect(): Promise<IDBPDatabase> {
  return openDB(`galoppo ${new URL(".", location.href).pathname}`, 1, {
    upgrade(storage) {
      storage.createObjectStore("state");
      storage.createObjectStore("journal", { autoIncrement: true });
    },
  });
}

/**
 * Only the tab that loaded the games last can write: each write checks that in its transaction.
 * So two tabs cannot corrupt a game, even where there are no Web Locks.
 */
export class SavedGames {
  readonly #tab = randomHex(16);
  #key = "";
  #readOnly = false;

  /** Loads the games. They can be seen and backed up even if storage is too full for any write. */
  load(): Promise<Saved> {
    return this.#read(true).catch(() => {
      this.#readOnly = true;
      return this.#read(false);
    });
  }

  async #read(claiming: boolean): Promise<Saved> {
    const storage = await connect();
    const transaction = storage.transaction(STORES, claiming ? "readwrite" : "readonly");
    const state = transaction.objectStore("state");
    const [key, database, journal] = await Promise.all([
      state.get("key"),
      state.get("database"),
      transaction.objectStore("journal").getAll(),
      claiming && state.put!(this.#tab, "tab"),
      transaction.done,
    ]).finally(() => storage.close());
    const saved = database ? { key, database, journal } : nothingSaved();
    this.#key = saved.key;
    return saved;
  }

  append(entry: Uint8Array): Promise<Outcome> {
    return this.#write("journal", entry);
  }

  replace(database: Uint8Array): Promise<Outcome> {
    return this.#write("database", database);
  }

  /** Connects each time, since a phone may close a sleeping page's connection. */
  async #write(what: "journal" | "database", bytes: Uint8Array): Promise<Outcome> {
    if (this.#readOnly) return "full";
    let storage;
    try {
      storage = await connect();
      const transaction = storage.transaction(STORES, "readwrite", { durability: "strict" });
      const [state, journal] = STORES.map((name) => transaction.objectStore(name));
      const change = async (): Promise<Outcome> => {
        if (await state.get("tab") !== this.#tab) return "displaced";
        await (what === "journal" ? journal.add(bytes) : Promise.all([
          state.put(bytes, "database"),
          state.put(this.#key, "key"),
          journal.clear(),
        ]));
        return "stored";
      };
      return (await Promise.all([change(), transaction.done]))[0];
    } catch {
      return "full";
    } finally {
      storage?.close();
    }
  }
}
