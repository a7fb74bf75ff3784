// The static site is the same app, with the service in a worker in place of a server.
import "../main.tsx"; // which draws nothing until its texts have arrived
import { runAsSite } from "../core/backend/index.ts";
import { local, startLocal } from "./local.ts";
import { NoPhones, PhonesCard } from "./NoPhones.tsx";
import { Status } from "./Status.tsx";
import { StorageNote } from "./StorageNote.tsx";
import { keepInstalled } from "./updates.ts";

runAsSite(local, { Status, StorageNote, NoPhones, PhonesCard });
startLocal();
keepInstalled();
