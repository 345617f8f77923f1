"""Driving a `<py-app>` through its controls, as a reader would."""

import base64
from pathlib import Path

DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
        const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    const options = { dataTransfer, bubbles: true, cancelable: true };
    for (const type of ["dragover", "drop"]) target.dispatchEvent(new DragEvent(type, options));
    // The files are read before anything runs.
    return new Promise((resolve) => {
        const look = () => document.querySelector("[state=starting], [state=running]");
        document.addEventListener("cl-change", () => queueMicrotask(() => look() && resolve()));
    });
}"""
IDLE = """() => !document.querySelector(
    "py-cell[state=starting], py-cell[state=running], [data-current] .cl-network:empty"
)"""


class App:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.panel = page.locator(".app-step[data-current]")
        self.stage = page.locator(".app-view[data-current]")
        self.banner = page.locator(".app-banner")
        self.status = page.locator(".app-status")

    def settle(self):
        self.page.wait_for_function(IDLE)

    def drop(self, *paths, wait=True):
        files = [(Path(p).name, base64.b64encode(Path(p).read_bytes()).decode()) for p in paths]
        self.page.locator("py-app").evaluate(DROP, files)
        if wait:
            self.settle()

    def open(self, *tabs):
        """A step, and then perhaps one of its views."""
        for name, bar in zip(tabs, (".app-rail", ".app-bar"), strict=False):
            tab = self.page.locator(f"{bar} button:visible").filter(has_text=name)
            if not tab.get_attribute("aria-current"):
                tab.click()
        self.settle()

    def control(self, label):
        return self.panel.get_by_label(label).first

    def enter(self, label, value, wait=True):
        box = self.panel.locator(".cl-control").filter(has_text=label).get_by_role("spinbutton")
        box.fill(str(value))
        box.press("Enter")
        if wait:
            self.settle()

    def press(self, name):
        self.panel.get_by_role("button", name=name).click()
        self.settle()

    def tick(self, label, checked=True):
        self.panel.get_by_role("checkbox", name=label).set_checked(checked)
        self.settle()

    def choose(self, label, option):
        self.panel.get_by_role("combobox", name=label).select_option(label=option)
        self.settle()

    def problem_beside(self, label):
        control = self.panel.locator(".cl-control").filter(has_text=label)
        return control.locator("xpath=following-sibling::*[1][@role='alert']")
