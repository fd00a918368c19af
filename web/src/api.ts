// The types of `window.weaveMaze`, the interface for scripts.

/** A cell's column and row, and the level within it. */
export type Place = [number, number, "ground" | "bridge" | "tunnel"];

/** The object that `--report` writes. */
export interface Report {
  code: string | null;
  reached_goal: boolean;
  route: Place[];
  pose: { position: [number, number]; forward: [number, number] } | null;
  /** During a puzzle, the CSS pixel to click for each cell, in row order. */
  cell_positions: [number, number][] | null;
  is_paused: boolean;
  notifications: string[];
  frames: number;
  frame_ms: { p50: number; p99: number; max: number };
  first_frame_seconds: number;
  entities: number;
  triangles: number;
  render_scale: number;
  adapter: string;
}

/** A labeled widget, with its bounds in CSS pixels. */
export interface Control {
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MazeDescription {
  start: [number, number];
  goal: [number, number];
  /** A hash of the cells, in hexadecimal. */
  fingerprint: string;
  /** The rules and pieces of a puzzle, as in a saved maze. */
  pieces: object | null;
  /** A place repeats for each use of its switch. */
  solution: Place[] | null;
}

declare global {
  interface Window {
    /** Defined once the game is downloaded. */
    weaveMaze: {
      getReport(): Report;
      /** The first call starts the collection, and returns an empty array. */
      getControls(): Control[];
      /** Generates the maze of `code` without showing it. It throws if `code` is invalid. */
      describeMaze(code: string, includesSolution?: boolean): MazeDescription;
    };
  }
}
