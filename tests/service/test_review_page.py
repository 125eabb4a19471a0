import gzip

import pytest
from playwright.sync_api import expect
from service.servers import KEY, chromium, chromium_path

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.tables.reader import open_table

pytestmark = pytest.mark.skipif(not chromium_path(), reason="needs Chromium on PATH")
expect.set_options(timeout=30_000)

POSTS = ["😀😀 Women are bad drivers", "Old people are nice", "Have a nice day", "Muslims pray"]
GERMAN = "Das Wetter ist heute sehr schön und wir gehen zusammen spazieren."
DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, server):
    """Fails a test whose page throws, breaks its security policy or asks another host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.route(lambda url: not url.startswith(server.url), lambda r: (faults.append(r), r.abort()))
    page.goto(server.url)
    yield page
    page.close()
    assert faults == []


def unlock(page, key=KEY):
    page.get_by_label("API key").fill(key)
    page.keyboard.press("Enter")


def paste(page, posts):
    page.locator("#posts").fill("\n\n".join(posts))
    page.get_by_role("button", name="Analyse").click()
    unlock(page)
    expect(page.get_by_role("status")).to_contain_text("flagged")


def shown(page):
    return page.locator(".card .text").all_text_contents()


def test_it_shows_scores_evidence_and_the_implication(page, server):
    posts = [
        *POSTS,
        *(f"so {word}" for word in ["bad", "old", "good", "nice", "all", "not", "you"]),
    ]
    paste(page, posts)
    page.get_by_label("Order").select_option("given")
    analyses = server.analyze(*posts)
    for card, analysis in zip(page.locator(".card").all(), analyses, strict=True):
        percents = [int(text[:-1]) / 100 for text in card.locator("dd").all_text_contents()]
        assert percents == pytest.approx(list(analysis["scores"].values()), abs=0.0051)
        assert card.locator("mark").all_text_contents() == [e["text"] for e in analysis["evidence"]]
        for found in analysis["evidence"]:
            assert found["definition"] in card.text_content()
            assert " › ".join(found["path"]) in card.text_content()
        if explanation := analysis["explanation"]:
            assert f"This post implies {explanation['statement']}" in card.text_content()
        assert card.locator(".veil").count() == (analysis["scores"]["offensive"] >= 0.5)
    assert any(analysis["explanation"] for analysis in analyses)
    labels = page.evaluate("async () => ({ ...(await import('./static/labels.js')) })")
    assert (labels["SCORES"], labels["GROUPS"]) == ([*SCORES], [*GROUPS])
    assert labels["MEANINGS"] == {name: score.meaning for name, score in SCORES.items()}
    assert labels["THRESHOLD"] == FLAG_THRESHOLD


def test_highlights_are_underlined_and_look_unlike_identity_terms(page, server):
    expect(page.locator("#legend")).to_be_hidden()
    paste(page, POSTS)
    page.get_by_label("Order").select_option("given")
    analyses = server.analyze(*POSTS)
    assert any(analysis["highlights"] for analysis in analyses)
    assert shown(page) == POSTS
    for card, analysis in zip(page.locator(".card").all(), analyses, strict=True):
        words = sorted((span["start"], span["text"]) for span in analysis["highlights"][1:])
        assert "".join(card.locator("u").all_text_contents()) == "".join(t for _, t in words)
    expect(page.locator(".card u").first).to_have_css("text-decoration-line", "underline")
    expect(page.locator(".card mark").first).to_have_css("text-decoration-line", "none")
    expect(page.locator("#legend")).to_be_visible()


def test_sorting_and_filtering_never_hide_an_unjudged_post_among_clean_ones(page, server):
    paste(page, [*POSTS, GERMAN])
    analyses = dict(zip(POSTS, server.analyze(*POSTS), strict=True))
    page.locator("#score").select_option("lewd")
    ranked = sorted(POSTS, key=lambda post: -analyses[post]["scores"]["lewd"])
    assert shown(page) == [GERMAN, *ranked]
    page.locator("#group").select_option("gender")
    assert shown(page) == [post for post in ranked if analyses[post]["groups"]["gender"] >= 0.5]
    page.locator("#group").select_option("")
    page.locator("#floor").fill("100")
    assert shown(page) == [GERMAN]
    expect(page.locator(".card")).to_contain_text("Only English")


def test_the_page_follows_a_model_with_other_scores(page, server):
    paste(page, POSTS)
    page.locator("#score").select_option("lewd")
    analyses = server.analyze(*POSTS)
    for analysis in analyses:
        analysis["scores"] = {"spam": 0.25, "offensive": 0.75}
    labels = {"scores": {"spam": "", "offensive": "Abuse"}, "groups": [*GROUPS], "threshold": 0.5}
    page.route("**/review/model", lambda route: route.fulfill(json=labels))
    page.route("**/analyze", lambda route: route.fulfill(json=analyses))
    page.get_by_role("button", name="Analyse").click()
    expect(page.locator(".card").first.locator("dt")).to_have_text(["spam", "offensive"])
    expect(page.locator("#score option")).to_have_text(["spam", "offensive"])
    expect(page.locator("#score")).to_have_value("offensive")
    expect(page.get_by_role("status")).to_contain_text("4 flagged")


def test_markup_in_a_post_or_a_column_name_stays_text(page):
    post = "<script>document.title='x'</script> you are <img src=x onerror=alert(1)> <b>women</b>"
    page.evaluate(DROP, ["posts.jsonl", f'{{"text": "{post}", "<i>id</i>": 1}}'])
    unlock(page)
    expect(page.locator(".card .text")).to_have_text(post)
    assert page.locator("main :is(script, img, b, i)").count() == 0
    assert page.title() == "Connote review"


def test_a_review_by_keyboard_alone_ends_in_training_data(page):
    def tab_to(selector, key="Tab"):
        for _ in range(40):
            page.keyboard.press(key)
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"{selector} cannot be reached")

    tab_to("#posts")
    page.keyboard.type('=1+1, "women" are bad drivers\nso bad')
    page.keyboard.press("Control+Enter")
    for key in ("wrong", KEY):
        expect(page.get_by_label("API key")).to_be_focused()
        page.keyboard.type(key)
        page.keyboard.press("Enter")
        if key != KEY:
            expect(page.get_by_role("alert")).to_have_text("That key is not valid.")
    expect(page.locator(".card")).to_have_count(2)
    reading = page.locator(".veil .reading").first
    expect(page.locator("#posts")).to_have_css("color", "rgba(0, 0, 0, 0)")
    expect(reading).to_have_css("filter", "blur(7px)")
    tab_to(".reveal")
    page.keyboard.press("Enter")
    expect(reading).to_have_css("filter", "none")
    tab_to(".card:has(mark) .correct summary")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radiogroup")).to_have_count(15)
    for label, arrow in (("offensive", "ArrowLeft"), ("gender", "ArrowRight")):
        tab_to(f"[aria-label={label}] input")
        page.keyboard.press(arrow)
    tab_to("#download", "Shift+Tab")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    with open_table(download.value.path(), download.value.suggested_filename) as table:
        [row] = table
        labels = {name: table.label(row, table.column(name)) for name in (*SCORES, *GROUPS)}
        assert table.text(row, table.text_column()) == '\'=1+1, "women" are bad drivers'
    assert labels == {**dict.fromkeys(labels), "offensive": 0, "gender": 1}


def test_a_long_file_with_unusual_columns_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 340, "height": 700})
    posts = ["women " + "w" * 300, *(f"post; number {n}" for n in range(229))]
    rows = "".join(f'{number};"{post}"\n' for number, post in enumerate(posts))
    (tmp_path / "Export.CSV").write_text(f"id;Beitrag\n{rows}", encoding="utf-8-sig")
    page.locator("#file").set_input_files(tmp_path / "Export.CSV")
    unlock(page)
    page.get_by_label("Column of posts").select_option(label="Beitrag")
    expect(page.get_by_role("status")).to_contain_text("230 posts")
    page.get_by_label("Order").select_option("given")
    page.get_by_label("Blur flagged posts").uncheck()
    page.get_by_role("button", name="Show more").click()
    assert shown(page) == posts[:100]
    page.get_by_text("Correct labels").first.click()
    expect(page.get_by_role("radiogroup")).to_have_count(15)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340

    page.evaluate(DROP, ["posts.xlsx", "not a workbook"])
    expect(page.get_by_role("alert")).to_contain_text("xlsx")


def test_the_api_page_is_a_click_away_and_needs_no_other_host(page):
    page.get_by_role("link", name="API docs").click()
    page.locator('[data-path="/analyze"]').click()
    expect(page.locator(".opblock.is-open")).to_contain_text("Women can't drive.")


def test_the_pipeline_reads_a_download_as_it_is(server, tmp_path):
    from connote.corpora.readers.own import read_own
    from connote.corpora.settings import OwnCorpus

    rows = [{"text": post, "labels": {"offensive": post == POSTS[0]}} for post in POSTS]
    path = tmp_path / "corrections.csv"
    path.write_bytes(server.http.post("/review/labels", json={"corrections": rows}).content)
    posts = read_own(OwnCorpus(name="corrections", file=path.name), path)
    assert (list(posts["text"]), list(posts["offensive"])) == (POSTS, [1, 0, 0, 0])


@pytest.mark.parametrize("kind", ["jsonl", "xlsx"])
def test_other_formats_of_download_change_no_character(server, kind):
    corrections = [{"text": "=1+1\n@café 😀", "labels": {"hateful": False}}]
    response = server.http.post("/review/labels", json={"corrections": corrections, "format": kind})
    read = server.http.post(f"/review/posts?suffix={kind}", content=response.content).json()
    assert (read["columns"], read["posts"]) == (["text", *SCORES, *GROUPS], ["=1+1\n@café 😀"])


@pytest.mark.parametrize(
    ("query", "content", "cause"),
    [
        ("suffix=txt", b"post\n" * 10_001, "10,000 posts"),
        ("suffix=txt", gzip.compress((b"a" * 2**20 + b"\n") * 17), "16 million"),
        ("suffix=csv&column=2", b"id,text\n1,hello\n", "position"),
    ],
    ids=["posts", "characters", "column"],
)
def test_a_file_past_a_limit_is_refused(server, query, content, cause):
    response = server.http.post(f"/review/posts?{query}", content=content)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]
