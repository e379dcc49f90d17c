"""Flask-SocketIO with nothing of ours, on the same web server: the classroom's baseline."""

from flask import Flask
from flask_socketio import SocketIO, emit, join_room

from webapp.server import listen, serve_until_interrupted

if __name__ == "__main__":
    app = Flask(__name__)
    socketio = SocketIO(app, async_mode="gevent", async_handlers=False, manage_session=False)
    socketio.on_event("connect", lambda _auth=None: join_room("all"), "/class")
    socketio.on_event("step", lambda message: emit("step", message, to="all"), "/class")
    server = listen(app, "127.0.0.1", 0)
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    serve_until_interrupted()
