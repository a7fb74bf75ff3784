// The page reloads itself when the server has been upgraded since the page was loaded.

let loadedAs: string | undefined;

/** Reloads if the server's version differs from the first that it reported to this page. */
export async function reloadIfOutdated(): Promise<boolean> {
  const version = await fetch("api/version")
    .then((response) => response.ok ? response.text() : undefined)
    .catch(() => undefined);
  loadedAs ??= version;
  const outdated = version !== undefined && version !== loadedAs;
  if (outdated) location.reload();
  return outdated;
}

/** Runs an `import()`, and reloads the page if it failed because an upgrade removed the script. */
export async function fetchPart<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    // On the static site `loadedAs` is undefined, and the service worker keeps the old scripts.
    if (loadedAs !== undefined && await reloadIfOutdated()) return new Promise(() => {});
    throw error;
  }
}
