"""Scripts for pages that draw with WebGL, which a machine without a GPU does slowly."""

import json
import os

# Draw calls are counted and not carried out, but for the frames that the gallery may show.
# Each context is kept for inspection.
NO_PAINT = (
    f"window.isPainting = {json.dumps('SPIELEABEND_GALLERY' in os.environ)};"
    + """{
  let calls = 0;
  window.mostDrawCalls = 0;
  const draws = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["clear", "bufferSubData", ...draws].filter((name) => name in prototype)) {
      const paint = prototype[name];
      prototype[name] = function (...values) {
        calls = name === "clear" ? 0 : calls + draws.includes(name);
        mostDrawCalls = Math.max(mostDrawCalls, calls);
        if (isPainting && !window.isUnseen) paint.apply(this, values);
      };
    }
  }
  window.contexts = [];
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind !== "webgl2") return getContext.call(this, kind, options);
    const context = getContext.call(this, kind, { ...options, antialias: isPainting });
    contexts.push(context);
    return context;
  };
}"""
)

WITHOUT_WEBGL = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}"""

# Every frame counts as a tenth of a second.
HASTY = """{
  const request = requestAnimationFrame;
  let clock = 0;
  window.requestAnimationFrame = (listener) => request(() => {
    window.isUnseen = clock % 1000 > 0;
    listener((clock += 100));
  });
}"""

# Once `film.hold()` is called, the page gets a frame only when the test gives it one.
FILM = """{
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  const waiting = new Map();
  let isHeld = false, now = 0;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => isHeld || (waiting.delete(id) && callback(time)));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => { waiting.delete(id); cancel(id); };
  window.film = {
    hold() { isHeld = true; now = 0; },
    run(frames, ms) {
      for (let left = frames; left > 0; left--) {
        now += ms;
        window.isUnseen = left > 1;
        for (const [id, callback] of [...waiting]) waiting.delete(id) && callback(now);
      }
    },
  };
}"""

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""

LOSE_GRAPHICS = "contexts.at(-1).getExtension('WEBGL_lose_context').loseContext()"
