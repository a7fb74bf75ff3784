import assert from "node:assert/strict";
import { range } from "../../core/range.ts";
import { type BoardInUse, where } from "./landmarks.ts";

const game = (real_board: string, squares: number) =>
  ({ real_board, course: { board: { squares } } }) as BoardInUse;

Deno.test("every square of a known board has words of its own, within a short count", () => {
  for (const [kind, squares, most] of [["monopoly", 40, 1], ["ludo", 40, 3], ["ludo", 52, 5]]) {
    const board = game(String(kind), Number(squares));
    const places = range(Number(squares)).map((square) => where(board, square));
    assert.equal(new Set(places.map((place) => JSON.stringify(place))).size, squares);
    assert.equal(Math.max(...places.map(({ params }) => Number(params.n))), most);
  }
});

Deno.test("a later lap has the same landmarks, and the start is one from both sides", () => {
  const place = { key: "landmark.start.1", params: {} };
  assert.deepEqual(where(game("ludo", 40), 78), { key: "where.before", params: { n: 2, place } });
  assert.deepEqual(where(game("ludo", 40), 82), { key: "where.after", params: { n: 2, place } });
});

Deno.test("a course that does not fit the real board falls back to numbers", () => {
  assert.deepEqual(where(game("monopoly", 52), 15), { key: "where.square", params: { n: 15 } });
});
