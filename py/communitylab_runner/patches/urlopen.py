"""`urlopen`, and so `pandas.read_csv(url)`, by way of the browser. Python has no sockets here."""

import io
from typing import Any

#: Python's own name would make another origin ask for permission first; the rest are not a page's.
_UNSENT = {"user-agent", "host", "connection", "content-length", "accept-encoding"}
#: They describe the bytes as they travelled, and the browser has unpacked those.
_UNDONE = ("content-encoding", "content-length", "transfer-encoding")
NO_ANSWER = "the browser got no answer that it may pass on"


def _open(handler: object, request: Any) -> Any:
    from email import message_from_string
    from http.client import HTTPMessage
    from urllib.error import URLError
    from urllib.response import addinfourl

    import js
    from pyodide.ffi import JsException, to_js

    if not hasattr(js, "XMLHttpRequest"):
        raise URLError("a lesson has no network while the site is built; put the file beside it")
    exchange = js.XMLHttpRequest.new()
    try:
        exchange.open(request.get_method(), request.full_url, False)
        exchange.responseType = "arraybuffer"
        if isinstance(request.timeout, int | float):
            exchange.timeout = 1000 * request.timeout
        for name, value in request.header_items():
            if name.lower() not in _UNSENT:
                exchange.setRequestHeader(name, value)
        body = request.data.read() if hasattr(request.data, "read") else request.data
        exchange.send(to_js(body))
    except JsException as error:
        raise URLError("timed out" if error.name == "TimeoutError" else NO_ANSWER) from None
    data = exchange.response.to_bytes() if exchange.response else b""
    headers = message_from_string(exchange.getAllResponseHeaders(), HTTPMessage)
    for name in _UNDONE:
        del headers[name]
    headers["Content-Length"] = str(len(data))
    response: Any = addinfourl(io.BytesIO(data), headers, exchange.responseURL, exchange.status)
    response.msg = response.reason = exchange.statusText
    response.getheader, response.getheaders = headers.get, headers.items
    return response


def use_browser(urllib_request: Any) -> None:
    # Python adds its own handler for https only where it has `ssl`, whose work the browser does.
    class Handler(urllib_request.HTTPHandler):  # type: ignore[misc]
        http_open = https_open = _open
        https_request = urllib_request.HTTPHandler.http_request

    urllib_request.HTTPHandler = Handler
    if hasattr(urllib_request, "HTTPSHandler"):
        urllib_request.HTTPSHandler.https_open = _open
