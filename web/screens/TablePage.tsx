export function TablePage(_: { code: string; seatPass?: string }) {
  return null;
}
