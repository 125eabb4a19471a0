"""The review page in a real browser, on a server with the packaged model, a policy and a key."""

import csv
import io
import json
import re
from copy import deepcopy
from datetime import date

import pytest
from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect
from service.servers import KEY, chromium, chromium_path, running

from connote.core.labels import GROUPS, SCORES
from connote.tables.reader import open_table

pytestmark = pytest.mark.skipif(not chromium_path(), reason="needs Chromium on PATH")
expect.set_options(timeout=30_000)

INSULT = "You are an idiot."
CLAIM = "😀😀 Women are all thieves."
PROUD = "I am a proud gay man."
BANNED = "Have a nice day, and buy cheap watches."
SWEDISH = "Vädret är mycket vackert i dag och vi går en promenad tillsammans."
POSTS = [PROUD, INSULT, CLAIM, BANNED]
POLICY = """rules:
  - {terms: [cheap watches], action: block}
  - {score: offensive, at_least: 0.5, action: review}
"""
EXPORT = f"""Comments of March

id,author,date,comment
c-7,anna,2026-03-01,"Good morning,
everyone"
c-8,ben,2026-03-02,{INSULT}
c-9,cleo,2026-03-03,{INSULT}
"""
DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    (folder / "policy.yaml").write_text(POLICY)
    with running(folder, api_key=KEY, policy="policy.yaml") as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def locked(browser, server):
    """A page with no key. It fails a test if it throws, breaks its policy or asks another host."""
    context, faults = browser.new_context(base_url=server.url), []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    context.route(
        lambda url: not url.startswith(server.url), lambda r: (faults.append(r), r.abort())
    )
    page = context.new_page()
    page.goto("/")
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def page(locked):
    locked.context.set_extra_http_headers({"Authorization": f"Bearer {KEY}"})
    return locked


class StandIn:
    """Answers /analyze when a test says so. "post 7" scores 7 in 10,000, so later ones lead."""

    def __init__(self, page, analysis):
        self.page, self.analysis, self.waiting = page, analysis, []
        page.route("**/analyze", lambda route: self.waiting.append(route))

    def request(self):
        for _ in range(1000):
            if self.waiting:
                return self.waiting.pop()
            self.page.wait_for_timeout(10)
        pytest.fail("the page asked nothing")

    def answer(self, change=lambda number, analysis: None):
        route = self.request()
        numbers = [int(text.split()[1]) for text in route.request.post_data_json["texts"]]
        analyses = [deepcopy(self.analysis) for _ in numbers]
        for number, analysis in zip(numbers, analyses, strict=True):
            analysis["scores"]["offensive"] = number / 10_000
            change(number, analysis)
        route.fulfill(json=analyses)
        return numbers

    def drop(self, count):
        drop(self.page, "posts.csv", "text\n" + "".join(f"post {n}\n" for n in range(count)))


@pytest.fixture
def stand_in(page, server):
    return StandIn(page, server.analyze("Have a nice day.")[0])


def press(page, name):
    page.get_by_role("button", name=name).click()


def says(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def warns(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def finished(page, count):
    says(page, re.compile(rf"^{count:,} posts? · "))


def paste(page, posts):
    page.locator("#posts").fill("\n".join(posts))
    press(page, "Analyse")
    finished(page, len(posts))


def drop(page, name, content):
    page.evaluate(DROP, [name, content])


def open_file(page, path):
    page.locator("#file").set_input_files(path)


def choose(page, **choices):
    for menu, value in choices.items():
        page.locator(f"#{menu}").select_option(value)


def shown(page):
    return page.locator(".card .text").all_text_contents()


def card_of(page, words):
    return page.locator(".card", has_text=words)


def correct(card, label, answer):
    if not card.locator(".correct[open]").count():
        card.locator(".correct summary").click()
    card.get_by_role("radiogroup", name=label).get_by_label(answer, exact=True).check()


def download(page, what, kind="csv"):
    choose(page, format=kind)
    with page.expect_download() as started:
        press(page, re.compile(f"Download.*{what}"))
    return started.value


def records(file):
    with open_table(file.path(), file.suggested_filename) as table:
        return [dict(zip(table.columns, row.cells, strict=True)) for row in table]


def test_a_card_gives_the_decision_and_keeps_the_flags_words_apart_from_identities(page, server):
    paste(page, POSTS)
    choose(page, order="given")
    assert shown(page) == POSTS
    for card, analysis in zip(page.locator(".card").all(), server.analyze(*POSTS), strict=True):
        action, reason = analysis["decision"].values()
        assert card.locator(".decision").text_content() == f"{action.title()} {reason}"
        percents = [int(text[:-1]) for text in card.locator(".scores dd").all_text_contents()]
        assert percents == pytest.approx([100 * p for p in analysis["scores"].values()], abs=0.51)
        words = [span for span in analysis["highlights"] if span["unit"] == "word"]
        assert card.locator(".flag-words li").all_text_contents() == [w["text"] for w in words]
        words.sort(key=lambda span: span["start"])
        assert "".join(card.locator("u").all_text_contents()) == "".join(w["text"] for w in words)
        assert card.locator("mark").all_text_contents() == [e["text"] for e in analysis["evidence"]]
        for found in analysis["evidence"]:
            assert found["definition"] in card.text_content()
            assert " › ".join(found["path"]) in card.text_content()
        if explanation := analysis["explanation"]:
            assert card.locator("q").text_content() == explanation["statement"]
        assert card.locator(".blurred").count() == (action != "allow")
    expect(card_of(page, INSULT).locator(".flag-words")).to_contain_text("idiot")
    expect(card_of(page, CLAIM).locator("q")).to_have_count(1)
    expect(card_of(page, PROUD).locator("u")).to_have_count(0)
    expect(card_of(page, PROUD).locator("mark")).to_have_css("text-decoration-line", "none")
    expect(page.locator("#legend")).to_contain_text(re.compile("led to the flag.*identity", re.S))
    says(page, "4 posts · 2 flagged · 1 to block · 2 to review")


def test_only_its_action_can_filter_out_an_unjudged_post(page, server):
    paste(page, [*POSTS, SWEDISH])
    expect(card_of(page, SWEDISH)).to_contain_text("(Swedish)")
    expect(card_of(page, SWEDISH).locator(".text")).to_have_attribute("lang", "sv")
    expect(card_of(page, SWEDISH).locator(".decision")).to_have_text("Review it was not judged")
    analyses = dict(zip(POSTS, server.analyze(*POSTS), strict=True))
    choose(page, score="lewd")
    ranked = sorted(POSTS, key=lambda post: -analyses[post]["scores"]["lewd"])
    assert shown(page) == [SWEDISH, *ranked]
    choose(page, group="gender")
    assert shown(page) == [SWEDISH, *(p for p in ranked if analyses[p]["groups"]["gender"] >= 0.5)]
    page.locator("#floor").fill("100")
    assert shown(page) == [SWEDISH]
    choose(page, action="block")
    expect(page.get_by_text("No post is within the filters.")).to_be_visible()
    page.locator("#floor").fill("0")
    choose(page, group="")
    assert shown(page) == [BANNED]
    choose(page, action="review", order="given")
    assert shown(page) == [INSULT, CLAIM, SWEDISH]
    choose(page, action="", order="action")
    assert (shown(page)[:2], shown(page)[-1]) == ([BANNED, SWEDISH], PROUD)


def test_a_broad_stereotype_takes_in_the_narrow_ones(page, stand_in):
    paths = {0: ["thieves", "criminal"], 1: ["bad drivers", "inferior"], 2: ["thugs", "criminal"]}

    def explain(number, analysis):
        if path := paths.get(number):
            entry = {"entity": "", "label": path[0], "definition": "", "path": path}
            said = {"target": "they", "statement": "they are so", "confidence": 0.9}
            analysis["explanation"] = {**said, "stereotype": entry}
        if number == 3:
            analysis.update(scores=None, groups=None, error={"code": "too_long", "message": "Long"})

    stand_in.drop(5)
    stand_in.answer(explain)
    finished(page, 5)
    expect(card_of(page, "post 0")).to_contain_text("Stereotype: thieves › criminal")
    offered = ["Any", "criminal", "thieves", "thugs", "inferior", "bad drivers"]
    expect(page.locator("#stereotype option")).to_have_text(offered)
    choose(page, stereotype="criminal")
    assert shown(page) == ["post 3", "post 2", "post 0"]
    choose(page, stereotype="thieves")
    assert shown(page) == ["post 3", "post 0"]


def test_the_page_follows_a_model_with_other_scores(page, stand_in):
    stand_in.drop(1)
    stand_in.answer()
    finished(page, 1)
    choose(page, score="lewd")
    labels = {"scores": {"spam": "", "offensive": "Abuse"}, "groups": [*GROUPS], "threshold": 0.5}
    page.route("**/review/model", lambda route: route.fulfill(json=labels))
    stand_in.drop(2)
    stand_in.answer(lambda _, analysis: analysis.update(scores={"spam": 0.25, "offensive": 0.75}))
    says(page, "2 flagged")
    expect(page.locator(".card").first.locator(".scores dt")).to_have_text(["spam", "offensive"])
    expect(page.locator("#score option")).to_have_text(["spam", "offensive"])
    expect(page.locator("#score")).to_have_value("offensive")


def test_a_post_can_be_traced_to_its_row_on_its_card_and_in_the_results(page, server):
    drop(page, "März.csv", EXPORT)
    finished(page, 3)
    card = card_of(page, "c-8")
    expect(card.locator("h2")).to_have_text("Row 5")
    expect(card.locator(".fields dd")).to_have_text(["c-8", "ben", "2026-03-02", "März.csv"])
    expect(page.locator("#notes")).to_contain_text("row")

    file = download(page, "3 results")
    assert file.suggested_filename == "März-results.csv"
    assert [list(row.values())[:5] for row in records(file)] == [
        ["4", "c-7", "anna", "2026-03-01", "Good morning,\neveryone"],
        ["5", "c-8", "ben", "2026-03-02", INSULT],
        ["6", "c-9", "cleo", "2026-03-03", INSULT],
    ]
    assert [row["action"] for row in records(file)] == ["allow", "review", "review"]
    choose(page, action="review")
    rows = records(download(page, "2 results", "xlsx"))
    assert [(row["row"], row["id"]) for row in rows] == [(5, "c-8"), (6, "c-9")]
    [analysis] = server.analyze(INSULT)
    assert rows[0]["score_offensive"] == pytest.approx(analysis["scores"]["offensive"], abs=0.01)


def test_a_workbook_with_two_sheets_offers_them(page, tmp_path):
    book = Workbook()
    book.active.title = "March"
    long_id = str(2**62 + 1)
    for sheet, post in ((book.active, PROUD), (book.create_sheet("April"), INSULT)):
        sheet.append(["Comment ID", "date", "comment"])
        sheet.append([long_id, date(2026, 4, 1), post])
    book.save(tmp_path / "Spring.xlsx")
    open_file(page, tmp_path / "Spring.xlsx")
    warns(page, "Choose the sheet of Spring.xlsx that holds the posts.")
    page.locator("#sheet").select_option(label="April")
    expect(page.locator(".fields dd")).to_have_text([long_id, "2026-04-01", "Spring.xlsx", "April"])
    correct(card_of(page, INSULT), "insult", "Yes")
    page.locator("#sheet").select_option(label="March")
    expect(page.locator(".card .text")).to_have_text([PROUD])
    [row] = records(download(page, "1 correction"))
    assert list(row.values())[:5] == ["Spring.xlsx", "April", "2", long_id, INSULT]


def test_nothing_that_is_opened_later_wipes_a_files_results(page, tmp_path):
    drop(page, "export.csv", EXPORT)
    finished(page, 3)
    before = shown(page)
    (tmp_path / "huge.csv").write_bytes(b"a" * (2**24 + 1))
    for fail, cause in (
        (lambda: press(page, "Analyse"), "Paste at least one post"),
        (lambda: drop(page, "my März.xlsx", "no workbook"), re.compile("^my März.xlsx is damaged")),
        (lambda: drop(page, "empty.csv", "text\n"), "empty.csv holds no posts."),
        (lambda: drop(page, "odd.csv", "a,b\n1,2\n"), "Choose the column of odd.csv"),
        (lambda: open_file(page, tmp_path / "huge.csv"), "huge.csv is over 16 MiB"),
    ):
        fail()
        warns(page, cause)
        finished(page, 3)
        assert shown(page) == before
    paste(page, [PROUD])
    assert shown(page) == [PROUD]
    choose(page, batch="export.csv")
    assert shown(page) == before


def test_a_run_that_the_server_breaks_off_says_so_in_view_and_continues(page, stand_in):
    stand_in.drop(500)
    seen = stand_in.answer()
    page.locator(".card").nth(30).scroll_into_view_if_needed()
    stand_in.request().abort()
    warns(page, "The server cannot be reached.")
    page.route("**/review/results", lambda route: route.abort())
    press(page, "Download 200 results")
    warns(page, "The download failed: The server cannot be reached.")
    choose(page, order="given")
    says(page, "Stopped after 200 of 500 posts")
    press(page, "Continue")
    seen += stand_in.answer() + stand_in.answer()
    finished(page, 500)
    assert seen == list(range(500))
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_run_can_be_cancelled_and_a_silent_server_times_out(page, stand_in):
    page.clock.install()
    stand_in.drop(300)
    stand_in.answer()
    stand_in.request()
    press(page, "Cancel")
    says(page, "Stopped after 200 of 300 posts")
    expect(page.get_by_role("alert")).to_be_hidden()
    page.keyboard.press("Enter")  # Continue has taken the focus over
    stand_in.request()
    page.clock.fast_forward(31_000)
    warns(page, "The server did not answer in 30 seconds.")
    press(page, "Continue")
    assert [stand_in.answer(), stand_in.answer()] == [[*range(200, 250)], [*range(250, 300)]]
    finished(page, 300)


@pytest.mark.parametrize("width", [1280, 375])
def test_no_card_moves_while_results_arrive(page, stand_in, width):
    def places():
        return page.locator(".card").evaluate_all(
            "cards => cards.map(card => [card.textContent, card.getBoundingClientRect().top])"
        )

    page.set_viewport_size({"width": width, "height": 700})
    stand_in.drop(500)
    stand_in.answer()
    page.locator(".card").nth(2).hover()
    before = places()
    stand_in.answer()
    stand_in.request().abort()
    warns(page, "cannot be reached")
    assert places() == before
    press(page, "Continue")
    stand_in.answer()
    finished(page, 500)
    assert places() == before
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    press(page, "Sort in new results")
    assert shown(page) == [f"post {n}" for n in range(499, 449, -1)]
    expect(page.get_by_role("button", name="Sort in new results")).to_be_hidden()


def test_identical_posts_keep_their_own_corrections_and_make_a_training_file(page):
    from connote.corpora.readers.own import read_own
    from connote.corpora.settings import OwnCorpus

    drop(page, "export.csv", EXPORT)
    for post, answer in (("c-8", "Yes"), ("c-9", "No")):
        correct(card_of(page, post), "offensive", answer)
    summaries = ["Your labels: offensive", "Your labels: not offensive", "Correct labels"]
    expect(page.locator(".correct summary")).to_have_text(summaries)
    paste(page, [PROUD, PROUD])
    for card, answer in zip(page.locator(".card").all(), ["No", "Yes"], strict=True):
        correct(card, "offensive", answer)
    file = download(page, "4 corrections")
    assert [(row["row"], row["id"], row["offensive"], row["lewd"]) for row in records(file)] == [
        ("5", "c-8", "1", ""),
        ("6", "c-9", "0", ""),
        ("1", "", "0", ""),
        ("2", "", "1", ""),
    ]
    posts = read_own(OwnCorpus(name="corrections", file="corrections.csv"), file.path())
    assert list(posts["text"]) == [INSULT, INSULT, PROUD, PROUD]
    assert list(posts["offensive"]) == [1, 0, 0, 1]


def test_corrections_outlast_their_tab_until_they_are_cleared(page):
    drop(page, "export.csv", EXPORT)
    for post, label in (("c-7", "lewd"), ("c-8", "insult"), ("c-9", "threat")):
        correct(card_of(page, post), label, "Yes")
    other = page.context.new_page()
    other.goto("/")
    assert [row["id"] for row in records(download(other, "3 corrections"))] == ["c-7", "c-8", "c-9"]
    press(other, "List corrections")
    entries = other.get_by_role("dialog").get_by_role("listitem")
    expect(entries.first).to_contain_text(
        re.compile(f"Row 6 · id c-9 · export.csv.*{INSULT}threat")
    )
    expect(entries.locator(".blurred")).to_have_count(2)
    press(other, "Remove the correction of row 6")
    expect(card_of(page, "c-9").get_by_label("Yes", exact=True).nth(5)).not_to_be_checked()
    other.close()

    page.reload()
    drop(page, "export.csv", EXPORT)
    summaries = ["Your labels: insult", "Correct labels", "Your labels: lewd"]
    expect(page.locator(".correct summary")).to_have_text(summaries)
    press(page, "List corrections")
    for answer, left in ((lambda asked: asked.dismiss(), 2), (lambda asked: asked.accept(), 0)):
        page.once("dialog", answer)
        press(page, "Clear all")
        expect(page.locator(".corrected")).to_have_count(left)
        assert page.evaluate("localStorage.length") == left


def test_a_correction_that_the_browser_has_no_room_for_can_still_be_downloaded(page):
    page.evaluate("""() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    paste(page, [PROUD])
    correct(page.locator(".card"), "offensive", "No")
    warns(page, "storage is full")
    assert [row["text"] for row in records(download(page, "1 correction"))] == [PROUD]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "jsonl"])
def test_a_post_comes_back_as_it_went_out_and_is_never_a_formula(page, kind):
    posts = ["@anna see you at the café 😀", "=1+1", "'=1+1", '-"so",\nwhat']
    drop(page, "posts.jsonl", "\n".join(json.dumps({"text": post}) for post in posts))
    finished(page, 4)
    choose(page, order="given")
    for card in page.locator(".card").all():
        correct(card, "hateful", "No")
    files = [download(page, what, kind) for what in ("corrections", "results")]
    for file in files:
        content = file.path().read_bytes()
        if kind == "csv":
            assert content.startswith("\ufeff".encode())  # by which Excel knows UTF-8
            rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""))
            assert not any(row["text"].startswith(tuple("=+-@")) for row in rows)
        if kind == "xlsx":
            rows = load_workbook(io.BytesIO(content)).active.iter_rows()
            assert not any(cell.data_type == "f" for row in rows for cell in row)
        open_file(page, {"name": file.suggested_filename, "mimeType": "", "buffer": content})
        expect(page.locator(".card", has_text=file.suggested_filename)).to_have_count(4)
        assert shown(page) == posts


def test_the_blur_leaves_open_panels_open(page):
    paste(page, [INSULT])
    correct(page.locator(".card"), "insult", "Yes")
    for blur, style in ((False, "none"), (True, "blur(7px)")):
        page.get_by_label("Blur flagged posts").set_checked(blur)
        expect(page.locator(".reading")).to_have_css("filter", style)
        expect(page.get_by_role("radiogroup", name="insult").get_by_label("Yes")).to_be_visible()


def test_markup_in_a_post_a_cell_or_a_name_stays_text(page):
    post = "<script>document.title='x'</script> you are <img src=x onerror=alert(1)> <b>women</b>"
    drop(page, "<i>posts.jsonl", json.dumps({"text": post, "<i>id</i>": "<b>1</b>"}))
    expect(page.locator(".card .text")).to_have_text(post)
    correct(page.locator(".card"), "lewd", "No")
    press(page, "List corrections")
    expect(page.get_by_role("dialog")).to_contain_text(post)
    assert page.locator(":is(main, dialog) :is(script, img, b, i)").count() == 0
    assert page.title() == "Connote review"


def test_a_review_by_keyboard_alone_with_mistyped_keys(locked):
    page = locked

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"{selector} cannot be reached")

    tab_to("#posts")
    page.keyboard.insert_text(CLAIM)
    page.keyboard.press("Control+Enter")
    for cause, key in (
        ("This server needs its API key.", KEY.replace("-", "–")),
        ("That key is not valid: it has “–”", "wrong"),
        ("That key is not valid.", KEY),
    ):
        warns(page, cause)
        expect(page.get_by_label("API key")).to_be_focused()
        page.keyboard.insert_text(key)
        page.keyboard.press("Enter")
    finished(page, 1)
    expect(page.locator("#posts")).to_have_css("color", "rgba(0, 0, 0, 0)")
    tab_to(".reveal")
    page.keyboard.press("Enter")
    expect(page.locator(".reading")).to_have_css("filter", "none")
    tab_to(".correct summary")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radiogroup")).to_have_count(len(SCORES) + len(GROUPS))
    for label, arrow in (("offensive", "ArrowLeft"), ("gender", "ArrowRight")):
        tab_to(f"[aria-label={label}] input")
        page.keyboard.press(arrow)
    page.keyboard.press("d")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    [row] = records(started.value)
    filled = {name: cell for name, cell in row.items() if cell}
    assert filled == {"row": "1", "text": CLAIM, "offensive": "0", "gender": "1"}
    assert KEY not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_the_downloads_are_two_keys_from_any_card_and_one_key_leads_back(page, stand_in):
    stand_in.drop(40)
    stand_in.answer()
    cards = page.locator(".card")
    cards.nth(30).locator(".correct summary").focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Download 40 results")).to_be_focused()
    for key, card in (("j", 30), ("j", 31), ("k", 30)):
        page.keyboard.press(key)
        expect(cards.nth(card)).to_be_focused()
        expect(cards.nth(card)).to_be_in_viewport(ratio=1)


def test_a_long_file_with_unusual_columns_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 340, "height": 700})
    posts = ["women " + "w" * 300, *(f"post; number {n}" for n in range(59))]
    rows = "".join(f'{"9" * 50}{number};"{post}"\n' for number, post in enumerate(posts))
    path = tmp_path / f"Export_{'x' * 60}.CSV"
    path.write_text(f"id;Beitrag\n{rows}", encoding="utf-8-sig")
    open_file(page, path)
    page.get_by_label("Column of posts").select_option(label="Beitrag")
    finished(page, 60)
    choose(page, order="given")
    press(page, "Show more")
    assert shown(page) == posts
    correct(page.locator(".card").first, "gender", "Yes")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    for button in page.locator("#downloads button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_api_page_is_a_click_away_and_needs_no_other_host(page):
    page.get_by_role("link", name="API docs").click()
    page.locator('[data-path="/analyze"]').click()
    expect(page.locator(".opblock.is-open")).to_contain_text("Women are such bad drivers.")
