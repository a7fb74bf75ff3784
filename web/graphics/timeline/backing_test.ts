import assert from "node:assert/strict";
import { backingOf } from "./backing.ts";

const backers = [5, 30, 10, 20].map((stake, seat) => (
  { seat, stake, look: { face: seat }, owl: false, throwing: seat === 0 }
));

Deno.test("backers who fit each show their own stake", () => {
  assert.deepEqual(backingOf(backers, 4, 4), { shown: backers, others: 0 });
});

Deno.test("a huddle shows the thrower and the largest stakes, with everybody's total", () => {
  const { shown, total, others } = backingOf(backers, 2, 3);
  assert.deepEqual([shown.map(({ seat }) => seat), total, others], [[0, 1, 3], 65, 1]);
});
