/** Gets Python ready while the reader reads, on a page that has a cell. */

import { python } from "./client";

const { connection } = navigator as { connection?: { saveData?: boolean } };
export const savingData = connection?.saveData === true;

function warmUp(): void {
  // An app draws with matplotlib only in views that many readers never open.
  python.putsOffFigures = document.querySelector("py-app") !== null;
  if (!savingData && document.querySelector("py-cell")) python.warmUp();
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", warmUp);
else warmUp();
