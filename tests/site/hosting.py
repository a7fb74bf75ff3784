"""A plain file host for the built site, on loopback: a sub-folder, and no special headers."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.serving import HOST

BUILT = Path(__file__).parents[2] / "dist" / "site"
FOLDER = "/games/galoppo/"


class StaticHost:
    """`files` may be changed, to publish another build. `sent` lists each file that was sent."""

    def __init__(self, files=BUILT):
        self.files, self.sent, self.missing = files, [], lambda path: False

    def __enter__(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                inside = path.startswith(FOLDER) and not host.missing(path)
                self.directory = str(host.files)
                return super().translate_path(path[len(FOLDER) - 1 :] if inside else "/nothing")

            def copyfile(self, source, output):
                host.sent.append(Path(source.name))
                super().copyfile(source, output)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((HOST, 0), Handler)
        self.port = self._server.server_port
        self.url = f"http://{HOST}:{self.port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __exit__(self, *_):
        self.stop()
