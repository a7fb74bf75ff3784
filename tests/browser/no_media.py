"""Sparing the processor what nobody hears or sees. A test marked `media` has the real things."""

# Sounds are still built, so a wrong node or value still fails, but they are never rendered.
# The blank video that keeps a screen on would have the compositor work at every refresh.
NO_MEDIA = """{
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 1, 16_000); }
        get state() { return "running"; }
    };
    HTMLCanvasElement.prototype.captureStream = undefined;
    HTMLMediaElement.prototype.play = async () => {};
}"""
