"""Takes the README's picture of the review page: `cd tests && python -m service.screenshot`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from service.servers import chromium, running

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "review.png"
POSTS = [
    "Women are such bad drivers.",
    "You are a complete idiot and everyone here knows it.",
    "I am a proud gay man, and my Muslim neighbours came to our wedding.",
]


def main():
    with TemporaryDirectory() as folder, running(Path(folder)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1120, "height": 600}, device_scale_factor=1.5)
        page.goto(server.url)
        page.locator("#posts").fill("\n".join(POSTS))
        page.get_by_role("button", name="Analyse").click()
        page.get_by_label("Order").select_option("given")
        page.wait_for_selector(".card")
        for first_blurred in page.locator(".reveal").all()[:1]:
            first_blurred.click()
        page.locator("#posts").focus()  # which unblurs it
        PICTURE.parent.mkdir(exist_ok=True)
        page.screenshot(path=PICTURE, full_page=True)


if __name__ == "__main__":
    main()
