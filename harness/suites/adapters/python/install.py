"""Installs releases into the running virtual environment: `install.py NAME==VERSION...`.

Of the user's settings for pip, only those that say how to reach a registry are kept. Others, such
as `target`, `user` or `no-deps`, would put something else there, or nothing.
"""

import ast
import importlib.metadata
import os
import subprocess
import sys

KEPT = {
    "cache-dir",
    "cert",
    "client-cert",
    "default-timeout",
    "extra-index-url",
    "find-links",
    "index-url",
    "keyring-provider",
    "no-binary",
    "no-cache-dir",
    "no-index",
    "only-binary",
    "prefer-binary",
    "proxy",
    "retries",
    "timeout",
    "trusted-host",
    "uploaded-prior-to",
    "use-feature",
}
PIP = [sys.executable, "-I", "-m", "pip"]


def variable(setting: str) -> str:
    return "PIP_" + setting.upper().replace("-", "_")


def environment() -> dict[str, str]:
    """The user's environment, with pip's files read into it and only the kept settings left."""
    wanted = {variable(setting) for setting in KEPT}
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    given = {name: value for name, value in os.environ.items() if name in wanted}
    named_file = {name: value for name, value in os.environ.items() if name == "PIP_CONFIG_FILE"}
    # The flags outweigh a `quiet` in a file, which would silence the list.
    command = [*PIP, "config", "list", "--verbose", "--verbose", "--verbose"]
    listed = subprocess.check_output(command, env=plain | named_file, text=True)
    from_files = {}
    # `global` is listed before `install`, which outweighs it.
    for line in listed.splitlines():
        key, _, value = line.partition("=")
        section, _, setting = key.partition(".")
        if section in ("global", "install") and setting in KEPT:
            from_files[variable(setting)] = ast.literal_eval(value)
    return plain | from_files | given | {"PIP_CONFIG_FILE": os.devnull}


def install(pins: list[str]) -> None:
    command = [*PIP, "install", "--disable-pip-version-check", "--no-input", "--", *pins]
    if status := subprocess.run(command, env=environment(), check=False).returncode:
        sys.exit(status)
    importlib.invalidate_caches()
    for pin in pins:
        # It raises an error if pip has put the package elsewhere after all.
        importlib.metadata.version(pin.partition("==")[0])


if __name__ == "__main__":
    install(sys.argv[1:])
