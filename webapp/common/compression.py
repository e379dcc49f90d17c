"""Sends a response as gzip to a client that accepts it, and plain to any other."""

import gzip

from flask import Response, request


def negotiate(response: Response, is_gzip: bool = False) -> Response:
    """`is_gzip` says that the body is compressed already."""
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] > 0:
        response.content_encoding = "gzip"
        if not is_gzip:
            response.set_data(gzip.compress(response.get_data(), compresslevel=5))
    elif is_gzip:
        response.set_data(gzip.decompress(response.get_data()))
    return response
