// Each version of the site is one cache. The oldest is in use, until the page deletes it.

export const prefixOf = (folder: string) => `galoppo ${new URL(folder).pathname} `;

/** Returns this folder's complete caches by name, oldest first. A cache is filled in one step. */
export async function versionsIn(folder: string): Promise<string[]> {
  const complete = [];
  for (const cacheName of await caches.keys()) {
    const own = cacheName.startsWith(prefixOf(folder));
    if (own && await caches.match(`${folder}index.html`, { cacheName })) complete.push(cacheName);
  }
  return complete;
}
