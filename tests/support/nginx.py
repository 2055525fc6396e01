"""A real nginx on loopback, in front of a test's server."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.needs import need
from tests.support.server import free_port, wait_until

_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    {upstream}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


def _program(name):
    found = shutil.which(name, path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
    assert found, f"The proxy tests need {name}."
    return found


@contextmanager
def nginx(directory, location, upstream=""):
    """Serves one `location` block over TLS, with a certificate that signs itself. Yields the port."""
    need("nginx")
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=tablee.test -keyout key.pem -out cert.pem"
    subprocess.run([_program("openssl"), *request.split()], cwd=directory, check=True, capture_output=True)
    port, log = free_port(), directory / "error.log"
    (directory / "nginx.conf").write_text(_CONFIG.format(port=port, location=location, upstream=upstream))
    process = subprocess.Popen([_program("nginx"), "-p", directory, "-c", "nginx.conf", "-e", log])

    def listening():
        assert process.poll() is None, log.read_text()
        return (directory / "nginx.pid").exists()

    try:
        wait_until(listening, what="nginx")
        yield port
    finally:
        process.terminate()
        process.wait(30)
