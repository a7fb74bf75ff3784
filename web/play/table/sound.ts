// The race screen is the last caller. The mixer reads the scene by itself.
export function setExcitement(_level: number): void {}
