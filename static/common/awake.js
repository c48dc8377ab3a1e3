/**
 * Keeps the screen on: by Wake Lock, or by playing a video where that is missing, as on plain http.
 *
 * A hidden video holds the screen only if it has an audio track and is not muted, so the track is
 * silence. Safari ignores a video with `loop`, so this one is rewound. It lasts under five seconds,
 * which Android treats as a passing sound: no media notification, and music is lowered, not stopped.
 *
 *   black="-f lavfi -i color=black:s=64x64:r=2 -f lavfi -i anullsrc=r=16000:cl=mono -t 4 -bitexact"
 *   ffmpeg $black -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 \
 *     -c:a aac -b:a 8k -movflags +faststart awake.mp4
 *   ffmpeg $black -c:v libvpx -c:a libopus -b:a 6k -frame_duration 60 awake.webm
 */
import { onGesture } from "./gesture.js";

const REWIND_AFTER_SECONDS = 2;

let wanted = false;
let requesting = false;
/** @type {WakeLockSentinel | null} */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;

/** Lasts as long as the page. Call it at any time and as often as you like: it waits for a tap if it must. */
export function keepAwake() {
  if (!wanted) {
    wanted = true;
    onGesture(hold);
    document.addEventListener("visibilitychange", () => (document.hidden ? video?.pause() : hold()));
  }
  hold();
}

async function hold() {
  if (document.hidden || requesting || (lock && !lock.released)) return;
  // The video has to start before the first `await`, while the tap still counts.
  if (video || !navigator.wakeLock) playVideo();
  if (!navigator.wakeLock) return;
  requesting = true;
  try {
    lock = await navigator.wakeLock.request("screen");
    video?.pause();
  } catch {
    // Refused, to save the battery for instance.
    if (!document.hidden) playVideo();
  } finally {
    requesting = false;
  }
}

function playVideo() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  video ??= hiddenVideo();
  if (!video.isConnected) document.body.append(video);
  if (!video.paused) return;
  video.play().catch(() => {
    // The next tap tries again.
  });
}

function hiddenVideo() {
  const element = document.createElement("video");
  element.playsInline = true;
  element.disablePictureInPicture = true;
  element.disableRemotePlayback = true;
  element.tabIndex = -1;
  element.setAttribute("aria-hidden", "true");
  element.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;opacity:0;pointer-events:none";
  for (const format of ["mp4", "webm"]) {
    const source = document.createElement("source");
    source.src = new URL(`awake.${format}`, import.meta.url).href;
    source.type = `video/${format}`;
    element.append(source);
  }
  element.addEventListener("timeupdate", () => {
    if (element.currentTime > REWIND_AFTER_SECONDS) element.currentTime = 0;
  });
  // A busy page can miss the rewind.
  element.addEventListener("ended", hold);
  return element;
}
