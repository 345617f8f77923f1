"""The worker's way in."""

import gc
import sys
from typing import TYPE_CHECKING

from .host import Host
from .loading.archives import load_on_first_use

if TYPE_CHECKING:
    from .session import Session

# Imports make a few hundred thousand objects that all live on; the default of 2,000 keeps
# the collector busy with them for nothing.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


async def start(host: Host) -> "Session":
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    load_on_first_use(host)
    # Only now can the rest of the standard library be imported.
    from .execution.webassembly import WebAssemblyHost
    from .session import Session

    webassembly = WebAssemblyHost(host.webassembly, host.interrupted)
    sys.modules["webassembly_host"] = webassembly  # type: ignore[assignment]
    return Session(host, webassembly)
