// Reloading the page when the server has been upgraded under it.

let loadedAs: string | undefined;

/** The first answer is taken as the page's own version. A server that is away changes nothing. */
export async function reloadIfOutdated(): Promise<boolean> {
  const version = await fetch("api/version")
    .then((response) => response.ok ? response.text() : undefined)
    .catch(() => undefined);
  loadedAs ??= version;
  const outdated = version !== undefined && version !== loadedAs;
  if (outdated) location.reload();
  return outdated;
}

/** For `import()`: an upgrade removes the scripts that the old version had not fetched yet. */
export async function fetchPart<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    // The static site has no version here: it keeps its own files until it moves on.
    if (loadedAs !== undefined && await reloadIfOutdated()) return new Promise(() => {});
    throw error;
  }
}
