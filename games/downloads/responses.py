from collections.abc import Iterator

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def attachment(
    lines: Iterator[str] | Iterator[bytes], content_type: str, filename: str
) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return StreamingHttpResponse(lines, content_type=content_type, headers=headers)
