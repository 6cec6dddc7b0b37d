/** What a game needs of the app to share its levels. */

/** A level that somebody has shared with a class. */
export interface ClassLevel {
  /** Tells it from its author's others. */
  id: string;
  game: string;
  title: string;
  /** The level's text, as `pack` gives it. Nothing has checked it. */
  pack: string;
  /** Milliseconds since 1970. */
  sharedAt: number;
  /** `name` is the one that the class knows. */
  author: { uid: string; name: string; teacher: boolean };
  mine: boolean;
}

export interface ClassLevels {
  id: string;
  name: string;
  /** The player is its teacher. */
  taught: boolean;
  /** How many more the player may share with it. */
  room: number;
  /** Newest first. */
  levels: ClassLevel[];
}

/** What asks the school rejects with a sentence for the player. Each change is announced by `arrivals$`. */
export interface ClassesPort {
  signedIn(): boolean;
  /** The player's classes with this game's levels, as last fetched. It asks only this PC. */
  kept(): Promise<ClassLevels[]>;
  /** It costs the school reads, so call it only when the player asks. */
  refresh(): Promise<void>;
  /** Takes the place of the player's own level of that title. */
  share(classId: string, title: string, text: string): Promise<void>;
  /** For its author, or the teacher. */
  remove(classId: string, level: ClassLevel): Promise<void>;
}

export interface SharingPort {
  /** The first word of the game's routes. */
  readonly game: string;
  /** Inside a SCORM package, whose address opens for nobody else and which has no teacher's pages. */
  readonly packaged: boolean;
  /** `undefined` on a site with no Firebase project. */
  readonly classes: ClassesPort | undefined;
}
