// The static site: the same app, with the service in a worker in place of a server.
import "../main.tsx"; // which draws nothing until its texts have arrived
import { runAsSite } from "../backend/index.ts";
import { local, startLocal } from "../backend/local.ts";
import { StorageNote } from "./StorageNote.tsx";
import { NoPhones, PhonesCard } from "./NoPhones.tsx";
import { Status } from "./Status.tsx";
import { keepInstalled } from "./updates.ts";

runAsSite(local, { Status, StorageNote, NoPhones, PhonesCard });
startLocal();
keepInstalled();
