import { english, msg } from "../../api/messages.js";
import type { FigureOptions } from "../../api/states.js";
import type { Session } from "../../generated/glue.js";
import { MOST_PIXELS } from "./stage.js";
import "./catalogue.js";

/** Sharp on a projector and in print. */
const SCALE = 3;

export function toPNG(session: Session, options?: FigureOptions): Promise<Blob> {
  const canvas = document.createElement("canvas");
  session.paintFigure(options, ([left, top, width, height]: [number, number, number, number]) => {
    const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
    Object.assign(canvas, { width: Math.max(1, width * scale), height: Math.max(1, height * scale) });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    return context;
  });
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(english(msg("elements-no-png"))))));
  });
}
