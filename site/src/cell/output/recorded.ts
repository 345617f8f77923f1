/** Reads back the events of output that the build recorded, from the still form in the page. */

import type { BlockEvent, OutputEvent } from "../../events";

const NEAR = { rootMargin: "800px" };

/** Null for a figure, whose picture is in the page already, and for an event kept in a file. */
export function recordedEvent(block: HTMLElement): OutputEvent | null {
  const { event, stream } = block.dataset;
  if (event) return JSON.parse(event);
  const text = block.textContent;
  if (stream === "value") return { type: "value", text };
  if (stream !== "stdout" && stream !== "stderr") return null;
  return { type: "text", stream, text: text.replace(/\n?$/, "\n") };
}

/** A large event is fetched once its block comes into sight. */
export async function fetchWhenNear(block: HTMLElement, url: string): Promise<BlockEvent> {
  await new Promise<void>((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    }, NEAR);
    observer.observe(block);
  });
  return (await fetch(url)).json();
}
