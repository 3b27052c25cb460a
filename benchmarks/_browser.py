"""Chromium, and the CPU time of a page's main thread."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Each new window would load the toolbar's own pages, which a tablet's open tab has long since done.
TOOLBAR = "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup"


@contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[f"--disable-features={TOOLBAR}"]
        )


class MainThread:
    def __init__(self, page: Any, throttle: int = 1) -> None:
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})

    def cpu_ms(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000
