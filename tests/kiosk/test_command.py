import http.client
import shutil
import socket
import ssl
import subprocess
import sys
import tracemalloc

import pytest
from click.testing import CliRunner

from kiosk.command import main
from ttp_assist.store import pin


def refusal(*words):
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 2
    return result.output


def status(port, source="127.0.0.1", path="/"):
    connection = http.client.HTTPConnection("127.0.0.1", port, source_address=(source, 0))
    connection.request("GET", path)
    return connection.getresponse().status


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", str(port))


def test_what_cannot_work_is_refused(tmp_path):
    assert "ttp-assist pin set" in refusal("--lan", "--bind", "127.0.0.1")
    assert "ttp-assist pin set" in refusal("--proxy", "https://kiosk.test")
    assert "no path" in refusal("--proxy", "kiosk.test/here")
    (tmp_path / "cert.pem").write_text("not a certificate")
    assert "certificate" in refusal("--port", "0", "--cert", str(tmp_path / "cert.pem"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_lan_prints_an_address_and_a_code_and_stops_cleanly(store):
    pin.change(store, "246810")
    command = [sys.executable, "-Xutf8", "-c", "from kiosk.command import main; main()"]
    command += ["--lan", "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as kiosk:
        try:
            greeting = "".join(iter(kiosk.stdout.readline, "Press Ctrl+C to stop.\n"))
            port = int(greeting.split("scan this or open http://127.0.0.1:")[1].split()[0])
            assert "█" in greeting
            assert (status(port), status(port, "127.0.0.2")) == (200, 303)
        finally:
            kiosk.terminate()
            kiosk.wait(60)
    assert kiosk.returncode == 0


def test_the_first_page_needs_no_model():
    script = """
import sys
from kiosk.app import create_app
assert create_app().test_client().get("/").status_code == 200
print(*{"spacy", "onnxruntime", "cv2", "scipy", "sklearn"} & set(sys.modules), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b""


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_tls_is_not_held_up_by_a_silent_client(app, serve, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=box"
    make += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    server = serve(app, tls=(cert, key))
    server.timeout = 600
    trust = ssl.create_default_context(cafile=cert)
    with pytest.raises((OSError, http.client.HTTPException)):
        status(server.bind_addr[1])
    with socket.create_connection(server.bind_addr):
        connection = http.client.HTTPSConnection(*server.bind_addr, context=trust, timeout=60)
        connection.request("GET", "/")
        assert b"Take a photo" in connection.getresponse().read()


def test_a_refused_upload_is_not_read_into_memory(server):
    body = bytes(30_000_000)
    connection = http.client.HTTPConnection(*server.bind_addr)
    tracemalloc.start()
    try:
        connection.request("POST", "/api/show", body, {"Via": "1.1 proxy"})
        assert connection.getresponse().status == 401
        assert tracemalloc.get_traced_memory()[1] < len(body) / 3
    finally:
        tracemalloc.stop()
