// Mouse, pen, touch and wheel. A plain wheel or swipe scrolls the page, so that the picture does not block scrolling.
import type { StageHost } from "./stage-host.js";

type Place = [x: number, y: number];

/** How far one pixel of the wheel zooms. */
const WHEEL_ZOOM = 0.01;
/** Two taps of a finger that are this close in time and place are a double tap. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

const isFinger = (event: PointerEvent): boolean => event.pointerType === "touch";

export function listenForGestures(surface: HTMLElement, host: StageHost, repaint: () => void): void {
  const down = new Map<number, Place>();
  let capturesTouch = false;
  let clicks = 0;
  let lastUp: PointerEvent | undefined;
  const session = () => (host.live() ? host.session() : undefined);

  /** By the box as it is rendered, which a slide show may have scaled. */
  function place({ clientX, clientY }: MouseEvent): Place {
    const box = surface.getBoundingClientRect();
    return [
      ((clientX - box.left) * surface.clientWidth) / box.width,
      ((clientY - box.top) * surface.clientHeight) / box.height,
    ];
  }

  /** The system counts a mouse's clicks, at the user's own speed. It counts a finger's only after they have ended. */
  function isRepeated(up: PointerEvent): boolean {
    if (up.pointerType === "mouse") return clicks > 1;
    if (!lastUp || up.timeStamp - lastUp.timeStamp > DOUBLE_TAP.ms) return false;
    return Math.hypot(up.clientX - lastUp.clientX, up.clientY - lastUp.clientY) <= DOUBLE_TAP.pixels;
  }

  function pinch(from: Place, to: Place, other: Place): void {
    const apart = ([x, y]: Place) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    session()?.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    capturesTouch = session()?.zoom(apart(to) / apart(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2) ?? false;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, place(event));
    // A script's own pointer event has no pointer to capture.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    if (down.size === 1) capturesTouch = session()?.pointerDown(...place(event), isFinger(event)) ?? false;
    else session()?.pointerGone();
    repaint();
  });

  surface.addEventListener("mousedown", (event) => {
    clicks = event.detail;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), place(event)];
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (from) down.set(event.pointerId, to);
    if (from && other) pinch(from, to, other);
    else if (event.isPrimary) surface.classList.toggle("pointing", session()?.pointerMove(...to) ?? false);
    repaint();
  });

  surface.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    session()?.pointerUp(...place(event), isRepeated(event));
    // Before the next picture, which must not show it as still there.
    if (isFinger(event)) host.session()?.pointerGone();
    lastUp = event;
    host.changed();
  });

  surface.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    host.session()?.pointerGone();
    host.changed();
  });

  surface.addEventListener("pointerleave", () => {
    host.session()?.pointerGone();
    repaint();
  });

  // The keyboard's cursor points at nothing once the focus has left. A drag is left to end by itself.
  surface.addEventListener("blur", () => {
    if (down.size === 0) host.session()?.pointerGone();
    repaint();
  });

  surface.addEventListener(
    "touchmove",
    (event) => {
      if (event.cancelable && capturesTouch) event.preventDefault();
    },
    { passive: false },
  );

  // A pinch on a touchpad comes as a wheel with the control key.
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      const factor = Math.exp(-Math.max(-50, Math.min(50, pixels)) * WHEEL_ZOOM);
      if (!session()?.zoom(factor, ...place(event))) return;
      event.preventDefault();
      repaint();
      host.resized();
    },
    { passive: false },
  );
}
