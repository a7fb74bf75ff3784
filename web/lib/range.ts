export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For choices that decide nothing by chance, such as which line the caller says next. */
export function shuffled<T>(items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
