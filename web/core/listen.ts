/** Returns the way to stop. Chromium before 90 ignores addEventListener's own `signal`. */
export function listen<Name extends keyof WindowEventMap | "visibilitychange">(
  name: Name,
  listener: (event: Name extends keyof WindowEventMap ? WindowEventMap[Name] : Event) => void,
  options?: AddEventListenerOptions,
): () => void {
  addEventListener(name, listener as EventListener, options);
  return () => removeEventListener(name, listener as EventListener, options);
}
