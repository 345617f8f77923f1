/** Prepares a run's events for a page that is read without JavaScript. */

import { Terminal } from "../cell/core/terminal";
import type { OutputEvent } from "../events";

/** Text also comes as `shown`: how it ends up on the screen, without colours. */
type Recorded = OutputEvent & { shown?: string };

/** Joins each stretch of one stream into one event. */
export function settled(events: OutputEvent[]): Recorded[] {
  const joined: OutputEvent[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (event.type === "text" && last?.type === "text" && last.stream === event.stream) {
      last.text += event.text;
    } else joined.push({ ...event });
  }
  return joined.map((event) => {
    if (event.type !== "text") return event;
    const terminal = new Terminal();
    terminal.write(event.stream, event.text);
    const lines = terminal.lines.map((line) => line.map(({ text }) => text).join(""));
    return { ...event, shown: lines.join("\n") };
  });
}
