/**
 * Lets the page ask busy Python to end its run. No message gets through to a busy worker, and static
 * hosts allow no shared memory, but a worker can see that the page has revoked a blob's address.
 */

import type { Lifeline } from "../python/protocol";

const INTERVAL_MS = 100;

export class Interruption {
  private lifeline: Lifeline | null = null;
  private lastLook = 0;

  watch(lifeline: Lifeline | null): void {
    this.lifeline = lifeline;
    this.lastLook = performance.now();
  }

  get isAsked(): boolean {
    const { lifeline } = this;
    if (!lifeline || performance.now() - this.lastLook < INTERVAL_MS) return false;
    this.lastLook = performance.now();
    return !exists(lifeline.run) && exists(lifeline.control);
  }
}

function exists(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
