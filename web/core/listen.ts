/** Adds a listener and returns its remover. Chromium before 90 ignores the `signal` option. */
export function listen<Name extends keyof WindowEventMap | "visibilitychange">(
  name: Name,
  listener: (event: Name extends keyof WindowEventMap ? WindowEventMap[Name] : Event) => void,
  options?: AddEventListenerOptions,
): () => void {
  addEventListener(name, listener as EventListener, options);
  return () => removeEventListener(name, listener as EventListener, options);
}
