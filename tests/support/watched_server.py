"""The site with one more route, through which tests see what the server holds."""

from webapp.classroom import lan
from webapp.cli import main
from webapp.live import handlers

if __name__ == "__main__":
    install = handlers.install

    def install_with_window(app, *settings):
        socketio = install(app, *settings)

        @app.get("/held")
        def held():
            runs = app.extensions["runs"]
            sockets = app.extensions["socketio"].server.eio.sockets.values()
            return {
                "steps": [live.run.steps for live in runs],
                "sockets": len(sockets),
                "unsent": max((socket.queue.qsize() for socket in sockets), default=0),
            }

        return socketio

    # A second loopback address stands for the room's network.
    lan.network_addresses = lambda: ["127.0.0.2"]
    handlers.install = install_with_window
    main()
