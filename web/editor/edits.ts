// These are all the edits that the editor can make. The server decides whether a board is legal.
import { shuffled } from "../core/random.ts";
import { range } from "../core/range.ts";
import type { ObstacleKind } from "../graphics/art/Obstacle.tsx";
import {
  bearing,
  FREEHAND_SIDE,
  geometryOf,
  namedShape,
  shaped,
  unmoved,
} from "../graphics/board/geometry.ts";
import { distance, gaps, nearest, type Point, spread, turned } from "../graphics/board/loops.ts";
import { obstacleOn } from "../graphics/board/obstacles.ts";
import { OBSTACLES } from "../rule_tables.ts";
import type { Board, Course, Layout, StoredPhoto } from "../wire.d.ts";
import type { Frame } from "./crop.ts";
import { freePlace, overlaps } from "./spacing.ts";
import { trackOf } from "./stroke.ts";

type Squares = (ObstacleKind | null)[];

const USUAL_SQUARES = 40;
const PLAIN: Layout = { shape: "auto", points: [], size: [1000, 625], photo: null, scenery: null };

function obstacleLists(squares: Squares): Omit<Board, "name" | "squares"> {
  const all = (kind: ObstacleKind) => range(squares.length).filter((at) => squares[at] === kind);
  const lists = Object.fromEntries(OBSTACLES.map(({ kind, key }) => [key, all(kind)]));
  return lists as Record<typeof OBSTACLES[number]["key"], number[]>;
}

export function blank(squares: number): Course {
  return { board: { name: "", squares, ...obstacleLists([]) }, layout: PLAIN };
}

/** Returns a layout with no track. It keeps only the scenery that the user has chosen. */
const bare = ({ layout }: Course): Layout => ({ ...PLAIN, scenery: layout.scenery ?? null });

function squaresOf({ board }: Course): Squares {
  return range(board.squares).map((square) => obstacleOn(board, square));
}

function withSquares(course: Course, squares: Squares, layout = course.layout): Course {
  return { board: { ...course.board, squares: squares.length, ...obstacleLists(squares) }, layout };
}

/** Returns the layout with its squares at these points, rounded and kept inside the drawing. */
function pinned(course: Course, points: Point[]): Layout {
  const { layout, board } = course;
  const { width, height } = geometryOf(course);
  const size = [width, height].map((side) => Math.max(1, Math.round(side * 10) / 10)) as Point;
  const inside = (value: number, axis: number) =>
    Math.min(size[axis], Math.max(0, Math.round(value * 10) / 10));
  const automatic = board.squares > layout.points.length;
  return {
    ...layout,
    shape: automatic ? namedShape(layout.shape, board.squares) : layout.shape,
    size,
    points: points.map(([x, y]) => [inside(x, 0), inside(y, 1)]),
  };
}

/** True while the squares lie where a shape put them. */
export function followsShape({ board, layout }: Course): boolean {
  return board.squares > 0 && (!layout.points.length || unmoved(layout) !== undefined);
}

/** Returns the same track with another number of squares, and the same start and direction. */
function relaid(course: Course, count: number): Layout {
  const { layout } = course;
  if (!layout.points.length) return layout;
  const old = geometryOf(course);
  if (!followsShape(course)) return pinned(course, spread(old.line, count));
  const base = shaped(layout.shape, old.centres.length).centres;
  const [first, second] = [0, 1].map((square) => nearest(base, old.centres[square]));
  const fresh = { board: { ...course.board, squares: count }, layout: { ...layout, points: [] } };
  const start = Math.round(first * count / base.length);
  const backwards = second !== (first + 1) % base.length;
  return pinned(fresh, turned(geometryOf(fresh).centres, start, backwards));
}

/** Each obstacle keeps its place around the lap, unless a more serious one has taken it. */
function stretched(course: Course, count: number): Squares {
  const squares: Squares = range(count).map(() => null);
  const old = obstacleLists(squaresOf(course));
  for (const { kind, key } of [...OBSTACLES].sort((a, b) => a.severity - b.severity)) {
    for (const square of old[key]) {
      const at = Math.round(square * count / course.board.squares);
      squares[Math.max(1, Math.min(count - 1, at))] = kind;
    }
  }
  return squares;
}

export function resized(course: Course, count: number): Course {
  if (count === course.board.squares) return course;
  return withSquares(course, stretched(course, count), relaid(course, count));
}

export function reshaped(course: Course, shape: Layout["shape"], fewest: number): Course {
  const count = course.board.squares < fewest ? USUAL_SQUARES : course.board.squares;
  return withSquares(course, stretched(course, count), { ...bare(course), shape });
}

export function renamed(course: Course, name: string): Course {
  return { ...course, board: { ...course.board, name } };
}

export function withScenery(course: Course, scenery: Layout["scenery"]): Course {
  return { ...course, layout: { ...course.layout, scenery } };
}

/** Places the obstacle, or takes it away if it is already there. */
export function toggled(course: Course, square: number, kind: ObstacleKind): Course {
  const squares = squaresOf(course);
  squares[square] = squares[square] === kind ? null : kind;
  return withSquares(course, squares);
}

export function cleared(course: Course): Course {
  return withSquares(course, squaresOf(course).map(() => null));
}

/**
 * Spreads obstacles evenly, as densely as on the built-in boards, and never side by side. Only one
 * of them lames, because each such square stops about one horse in seven on every lap.
 */
export function scattered(course: Course): Course {
  const count = course.board.squares;
  const mild = OBSTACLES.filter(({ lames }) => !lames);
  const laming = OBSTACLES.find(({ lames }) => lames)!;
  const kinds = shuffled(range(2 * Math.max(1, Math.round(count * 3 / 40))))
    .map((at): ObstacleKind => mild[at % mild.length].kind);
  kinds.splice(Math.round(kinds.length * (0.4 + 0.4 * Math.random())), 0, laming.kind);
  const squares = squaresOf(cleared(course));
  const stretch = (count - 1) / kinds.length;
  kinds.forEach((kind, at) => {
    squares[2 + Math.floor(at * stretch + Math.random() * Math.max(0, stretch - 2))] = kind;
  });
  return withSquares(course, squares.slice(0, count));
}

/** True if a new track would replace the user's own work, and not just a built-in shape. */
export function isHandMade(course: Course): boolean {
  return course.board.squares > 0 && !followsShape(course);
}

export function moved(course: Course, square: number, to: Point): Course {
  const geometry = geometryOf(course), place = freePlace(geometry, square, to);
  const points = geometry.centres.map((centre, at) => at === square ? place : centre);
  return { ...course, layout: pinned(course, points) };
}

/**
 * Moves the start. Obstacles stay where they are drawn, but one on the new start goes to the old.
 */
export function restarted(course: Course, square: number, backwards = false): Course {
  if (!course.board.squares || (!square && !backwards)) return course;
  const squares = squaresOf(course);
  [squares[0], squares[square]] = [squares[square], squares[0]];
  const points = turned(geometryOf(course).centres, square, backwards);
  return withSquares(course, turned(squares, square, backwards), pinned(course, points));
}

/** Adds or removes a square. A shape, or a drawn track with no room, spreads its squares again. */
function spliced(course: Course, at: number, added?: Point): Course {
  const splice = <T>(items: T[], item: T) => [
    ...items.slice(0, at),
    ...added ? [item] : [],
    ...items.slice(added ? at : at + 1),
  ];
  const squares = splice(squaresOf(course), null);
  const layout = followsShape(course) && squares.length > 3
    ? relaid(course, squares.length)
    : pinned(course, splice(geometryOf(course).centres, added!));
  const next = withSquares(course, squares, layout);
  if (!added || layout.photo || followsShape(next)) return next;
  const geometry = geometryOf(course);
  return overlaps(geometry, -1, added) ? { ...next, layout: relaid(course, squares.length) } : next;
}

/** Inserts a square between the two squares for which it makes the smallest detour. */
export function inserted(course: Course, point: Point): Course {
  const { centres } = geometryOf(course);
  const detours = gaps(centres).map((gap, at) =>
    distance(centres[at], point) + distance(point, centres[(at + 1) % centres.length]) - gap
  );
  return spliced(course, detours.indexOf(Math.min(...detours)) + 1, point);
}

export function insertedAfter(course: Course, square: number): Course {
  return spliced(course, square + 1, bearing(geometryOf(course), square + 0.5)[0]);
}

export function appended(course: Course, point: Point): Course {
  return spliced(course, course.board.squares, point);
}

export function removed(course: Course, square: number): Course {
  // Without a photo to tap on, a loop that had shrunk to nothing could not grow again.
  if (!course.layout.photo && course.board.squares <= 4) return course;
  const shorter = spliced(course, square);
  const first = obstacleOn(shorter.board, 0);
  return !square && first ? toggled(shorter, 0, first) : shorter;
}

export function drawn(course: Course, stroke: Point[], fewest: number, most: number): Course {
  const layout: Layout = { ...bare(course), shape: "oval", ...trackOf(stroke, fewest, most) };
  const fresh = withSquares(course, stretched(course, layout.points.length), layout);
  return { ...fresh, layout: pinned(fresh, layout.points) };
}

/** A new photo has no squares until they are tapped. */
export function photographed(course: Course, { name, size }: StoredPhoto): Course {
  const fitted = size.map((side) =>
    Math.max(1, Math.round(side * FREEHAND_SIDE / Math.max(...size)))
  );
  return withSquares(course, [], { ...bare(course), size: fitted as Point, photo: name });
}

/** `part` is the photo inside `frame`. Squares stay on what they were traced on. */
export function cropped(course: Course, frame: Frame, part: StoredPhoto): Course {
  const { centres, width, height } = geometryOf(course);
  const empty = photographed(course, part);
  const points = centres.map((centre) =>
    [width, height].map((side, axis) =>
      (centre[axis] / side - frame[axis]) / (frame[axis + 2] - frame[axis]) *
      empty.layout.size[axis]
    ) as Point
  );
  return { ...course, layout: pinned(empty, points) };
}
