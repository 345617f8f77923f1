/** Whether Python can run in this page. docs/hosting.md names the oldest browsers. */

const OLDEST_CHROME = 112;

function isRecent(): boolean {
  // Chrome 112 brought nothing that a script could look for without shutting out Safari 16.4.
  const chrome = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? OLDEST_CHROME);
  return (
    chrome >= OLDEST_CHROME &&
    // Safari 16.4
    "CompressionStream" in globalThis &&
    // Firefox 121
    CSS.supports("selector(:has(*))") &&
    // Safari's Lockdown Mode takes WebAssembly away.
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly
  );
}

export function whyUnavailable(): "file" | "browser" | null {
  if (location.protocol === "file:") return "file";
  return isRecent() ? null : "browser";
}
