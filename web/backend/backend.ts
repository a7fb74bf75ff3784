// Everything that the app can ask of the service. No other module makes a request of its own.
import type * as wire from "../wire.d.ts";

/** Each call rejects with a `Refusal`. `upto` is the last step on the asker's screen. */
export interface Backend {
  about(): Promise<wire.About>;
  /** Stops the server, where there is one. */
  quit?(): Promise<void>;
  qr(text: string): Promise<string[]>;
  lab(question: wire.LabQuestion, signal?: AbortSignal): Promise<wire.LabReport>;

  backup(): Promise<Blob>;
  restore(file: File, name: string): Promise<wire.Restored>;

  createTable(table: wire.NewTable): Promise<wire.TableCode>;
  importSheet(file: File): Promise<wire.TableCode>;
  rematch(code: string): Promise<wire.TableCode>;
  describeTable(code: string): Promise<wire.Listed>;
  savedGames(skip: number): Promise<wire.SavedGames>;
  deleteTable(code: string): Promise<void>;

  sheet(code: string, upto: number): Promise<Blob>;
  resultsCsv(code: string, upto: number, language: string): Promise<Blob>;
  demonstration(): Promise<wire.Demonstration>;
  story(code: string, upto: number): Promise<wire.Story>;
  replay(code: string, race: number, upto: number): Promise<wire.Replay>;
  swing(code: string, race: number, upto: number, signal?: AbortSignal): Promise<wire.Swing[]>;

  clubs(): Promise<wire.ClubCard[]>;
  foundClub(club: wire.NewClub): Promise<wire.ClubCard>;
  /** A passing guest names the `table` that they sit at. */
  club(id: string, skip: number, table?: string): Promise<wire.ClubPage>;
  changeClub(id: string, change: wire.ClubChange): Promise<void>;
  clubFile(id: string): Promise<Blob>;
  eraseClub(id: string): Promise<void>;
  ladder(club: string, profile: string): Promise<wire.Rung[]>;
  openMeeting(club: string, profile: string, which: wire.NewMeeting): Promise<wire.TableCode>;
  clubAtTable(code: string): Promise<wire.ClubAtTable | null>;

  boards(): Promise<wire.ListedBoard[]>;
  boardLimits(): Promise<wire.BoardLimits>;
  createBoard(course: wire.Course, draft: string): Promise<wire.ListedBoard>;
  changeBoard(id: string, course: wire.Course, revision: string): Promise<wire.ListedBoard>;
  deleteBoard(id: string): Promise<void>;
  boardFile(id: string): Promise<Blob>;
  importBoard(file: File): Promise<wire.ListedBoard>;
  addPhoto(file: File): Promise<wire.StoredPhoto>;
  /** An address that an `<image>` can load. */
  photoUrl(name: string): Promise<string>;

  /** Sends the hello for this device, and then carries messages both ways until it is closed. */
  openChannel(code: string, since: number, listener: ChannelListener): Channel;
}

export type ChannelListener = { onMessage(message: wire.FromTable): void; onClose(): void };

/** After `close`, the listener hears nothing more. */
export type Channel = { send(message: wire.ToTable): void; close(): void };
