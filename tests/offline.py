"""Visits that leave an offline copy."""

from playwright.sync_api import expect


def first_visit(new_page, server, path="en/playground/"):
    page = new_page(service_workers="allow")
    page.goto(server.url + path)
    # The size shows once the pages are kept.
    expect(page.locator("offline-save")).to_contain_text("MB")
    return page


def save(page):
    page.locator("offline-save button").click()
    expect(page.locator("offline-save")).to_contain_text("Saved: the whole site")
