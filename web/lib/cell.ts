import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the component tree. */
export class Cell<T> {
  #listeners = new Set<() => void>();
  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => cell.watch(() => redraw({})), [cell]);
  return cell.value;
}
