// This keeps the screen on. Plain HTTP has no wake lock, but a screen stays on while a video plays.

type Hold = { renew(): void; release(): void };

function wakeLock(onRefused: () => void): Hold {
  let held: Promise<WakeLockSentinel | void> | undefined;
  return {
    renew() {
      const lost = () => held = undefined;
      held ??= navigator.wakeLock.request("screen").then((lock) => {
        lock.onrelease = lost;
        return lock;
      }, () => {
        lost();
        onRefused();
      });
    },
    release: () => void held?.then((lock) => lock?.release()),
  };
}

/** The video is a live stream of a blank canvas: Chromium ignores a small video from a file. */
function blankVideo(): Hold {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream?.();
  const video = document.createElement("video");
  Object.assign(video, { className: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  let audio: AudioContext | undefined;

  /** Safari counts only a video that could be heard, and allows one only after a touch. */
  const addSilence = () => {
    // This makes the sound mix with the phone's own music instead of stopping it.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession!, { type: "ambient" });
    audio = new AudioContext();
    stream.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
    video.muted = false;
  };
  if (stream && navigator.vendor.startsWith("Apple")) {
    addEventListener("click", addSilence, { once: true, capture: true });
  }
  return {
    renew() {
      pen?.fillRect(0, 0, 2, 2);
      audio?.resume().catch(() => {});
      if (video.paused) video.play().catch(() => {});
    },
    release() {
      removeEventListener("click", addSilence, { capture: true });
      stream?.getTracks().forEach((track) => track.stop());
      audio?.close();
      video.remove();
    },
  };
}

/**
 * Keeps the screen on until the returned function is called. After being hidden, it may need a tap.
 */
export function keepAwake(): () => void {
  const holds: Hold[] = [];
  const renew = () => document.hidden || holds.forEach((hold) => hold.renew());
  let released = false;
  const fallBack = () => {
    if (released || holds.length > 1) return;
    holds.push(blankVideo());
    holds[1].renew();
  };
  holds.push(navigator.wakeLock ? wakeLock(fallBack) : blankVideo());
  const events = ["visibilitychange", "click", "keydown"];
  for (const event of events) document.addEventListener(event, renew, true);
  renew();
  return () => {
    released = true;
    for (const event of events) document.removeEventListener(event, renew, true);
    for (const hold of holds) hold.release();
  };
}
