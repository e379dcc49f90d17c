"""The QR code of an address at which students join."""

import io

import segno
from flask import Response

from solvers.errors import RefusalError
from solvers.i18n import translatable


def qr_code(address: str, among: list[str]) -> Response:
    """Only of one of the site's own addresses, so that it draws no link to anywhere else."""
    if address not in among:
        raise RefusalError("bad-message", translatable("There is no page at this address."))
    picture = io.BytesIO()
    segno.make_qr(address, error="l").save(
        picture, kind="svg", light="white", border=2, omitsize=True
    )
    return Response(picture.getvalue(), mimetype="image/svg+xml")
