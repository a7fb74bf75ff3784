"""The browser app's files, each compressed once instead of for every phone."""

import gzip
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

_COMPRESSIBLE = frozenset({".js", ".css", ".json", ".html"})


@lru_cache(maxsize=256)
def _gzipped(path: Path, modified: int) -> bytes:
    """`modified` is part of the key, so that a rebuilt file is read again."""
    return gzip.compress(path.read_bytes(), 6)


class CompressedFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        plain = super().file_response(full_path, stat_result, scope, status_code)
        path, asked = Path(full_path), Headers(scope=scope)
        wanted = "gzip" in asked.get("accept-encoding", "") and "range" not in asked
        if not (wanted and path.suffix in _COMPRESSIBLE and isinstance(plain, FileResponse)):
            return plain
        headers = {name: plain.headers[name] for name in ("content-type", "etag", "last-modified")}
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_gzipped(path, stat_result.st_mtime_ns), status_code, headers)
