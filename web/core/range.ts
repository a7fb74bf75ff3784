export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
