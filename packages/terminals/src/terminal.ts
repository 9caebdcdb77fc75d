export type Env = Record<string, string | undefined>;

/** A program and its arguments. */
export type Argv = [program: string, ...args: string[]];

export type Direction = 'left' | 'right' | 'up' | 'down';
export type Placement = Direction | 'tab' | 'window' | 'replace';

/** The machine as a terminal sees it. Nothing in this package reads `process.env`. */
export interface Host {
  env: Env;
  platform: NodeJS.Platform;
}

/** A place in one of the user's terminals, as plain JSON, so that another process can find it later. */
export interface Pane {
  terminal: string;
  /** Missing where the terminal does not name its panes. */
  id?: string;
  /** The socket or session that the id belongs to. */
  server?: string;
  /** Its device, such as `/dev/ttys004`, where that is known. */
  tty?: string;
}

export interface Opening {
  argv: Argv;
  cwd: string;
  title: string;
  placement: Placement;
  /** Leave the focus where it is. */
  background: boolean;
  /** The pane to open beside. Without it, the active one. */
  origin: Pane | undefined;
}

export interface PaneContents {
  cwd?: string;
  /** The process that the pane was started with, usually a shell. */
  pid?: number;
}

/** Everything that Baton knows about one terminal. */
export interface Terminal {
  name: string;
  label: string;
  /** What it sets for the programs inside it. */
  variables: string[];
  /** The pane that a process with this environment runs in, if it is one of this terminal's. */
  detect(env: Env): Omit<Pane, 'terminal'> | undefined;
  /** Whether it could open something right now. */
  isAvailable(host: Host, origin: Pane | undefined): Promise<boolean>;
  /** The default comes first. */
  placements(host: Host, origin: Pane | undefined): [Placement, ...Placement[]];
  /** What the user can do to get more of them. */
  morePlacements?: string;
  /** Whether it runs a command in the user's login shell by itself. */
  startsLoginShell?: boolean;
  /** Resolves to warnings about what it could not do as asked. */
  open(opening: Opening, host: Host): Promise<string[]>;
  /** For a terminal that does not tell its programs which pane they are in. */
  focusedPane?(host: Host): Promise<string | undefined>;
  /** Undefined if the pane is gone. */
  inspect?(pane: Pane, host: Host): Promise<PaneContents | undefined>;
  /** Gives a pane the keyboard. False if it cannot be found. */
  focus?(pane: Pane, host: Host): Promise<boolean>;
  /** Types one line into a pane, without Enter. */
  type?(text: string, pane: Pane, host: Host): Promise<unknown>;
  /** Shows one line to whoever looks at a pane, without writing into it. */
  announce?(text: string, pane: Pane, host: Host): Promise<unknown>;
  /** Undefined if it is not installed. */
  hotkeys?(hotkeys: Hotkey[], host: Host, home: string): HotkeyConfig | undefined;
}

/** A key that runs a command for the pane it is pressed in. */
export interface Hotkey {
  letter: string;
  purpose: string;
  /** The terminal appends `--pane ID`, since the command itself runs in a popup or another pane. */
  argv: Argv;
}

export interface HotkeyConfig {
  /** The file to append `text` to. Missing where the user has to put it in by hand, as `usage` explains. */
  file?: string;
  text: string;
  usage: string;
}
