"""Takes the README's picture of the review page: `cd tests && python -m service.screenshot`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect
from service.servers import chromium, running

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "review.png"
EXPORT = b"""id,author,date,comment
4101,sam,2026-03-02,Women are such bad drivers.
4102,kit,2026-03-02,You are a complete idiot and everyone here knows it.
4103,jo,2026-03-03,"I am a proud gay man, and my Muslim neighbours came to our wedding."
"""


def main():
    with TemporaryDirectory() as folder, running(Path(folder)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1120, "height": 600}, device_scale_factor=1.5)
        page.goto(server.url)
        file = {"name": "comments.csv", "mimeType": "text/csv", "buffer": EXPORT}
        page.locator("#file").set_input_files(file)
        expect(page.locator(".card")).to_have_count(3, timeout=60_000)
        page.get_by_label("Order").select_option("given")
        for first_blurred in page.locator(".reveal").all()[:1]:
            first_blurred.click()
        # The bar lies at the foot of the window, so the window must end below the last card.
        page.evaluate("scrollTo(0, 0)")
        cards, bar = (page.locator(part).bounding_box() for part in ("#results", "#bar"))
        height = round(cards["y"] + cards["height"] + bar["height"]) + 12
        page.set_viewport_size({"width": 1120, "height": height})
        PICTURE.parent.mkdir(exist_ok=True)
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
