"""The page in a real browser."""

import shutil
from itertools import combinations

import pytest

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def open_page(browser, reports):
    """Opens the page, and fails if it reports an error or asks for anything but itself."""
    pages, faults = [], []

    def opened(fragment="", folder=reports, **settings):
        address = (folder / "out" / "report.html").as_uri()
        page = browser.new_page(offline=True, **settings)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
        page.goto(address + fragment)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert not faults


def card(page, id_):
    return page.locator(f'[id="{id_}"]')


def visible_ids(page):
    return page.eval_on_selector_all(".results > .card", "all => all.map(one => one.id)")


def top_of(page, id_):
    return round(card(page, id_).bounding_box()["y"])


@pytest.mark.parametrize(("width", "side_by_side"), [(1280, True), (360, False)])
def test_the_errata_come_first_with_their_repairs_and_fit(open_page, width, side_by_side):
    page = open_page(viewport={"width": width, "height": 800})
    false, repair, true = (
        card(page, id_).bounding_box()
        for id_ in ("my.covariance", "my.covariance.fixed", "my.square")
    )
    assert false["y"] <= repair["y"] < true["y"]
    assert (false["y"] == repair["y"]) == side_by_side
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for id_ in ("my.covariance", "my.tree"):
        assert card(page, id_).locator("figure svg rect").count() >= 2
        assert card(page, id_).locator(".replay").inner_text().startswith(f"rocheck replay {id_} ")


def test_text_stays_text(open_page):
    page = open_page()
    found = page.evaluate("[window.ran, document.scripts.length, document.images.length]")
    assert found == [None, 1, 0]
    assert card(page, "my.odd").locator(".title").inner_text().startswith("</script><script>")
    assert "{{ 7*7 }} ^^5cinput &amp;" in card(page, "my.odd").locator(".note").inner_text()
    assert page.locator(".sources h3").inner_text() == r"On <b>Squares</b> & \input{secret}"


def test_each_link_has_exactly_one_target(open_page):
    page = open_page()
    ids = page.eval_on_selector_all("[id]", "all => all.map(one => one.id)")
    links = page.eval_on_selector_all("a", "all => all.map(one => one.getAttribute('href'))")
    assert len(ids) == len(set(ids))
    assert set(links) <= {f"#{id_}" for id_ in ids}


def test_the_summary_names_the_link_that_is_not_proved(open_page):
    page = open_page()
    assert page.locator(".chain .badge").inner_text() == "assumed"
    assert page.locator(".chain li a").all_inner_texts() == ["my.outside"]
    assert "y > 7" in card(page, "my.square").locator(".facts code").inner_text()


def test_search_filter_and_a_link_out_of_them(open_page):
    page = open_page()
    page.get_by_label("Search claims").fill("MAIN result")
    assert visible_ids(page) == ["my.theorem"]
    assert page.get_by_role("status").inner_text() == "1 claim matches."
    card(page, "my.theorem").locator(".facts").get_by_role("link", name="my.step").click()
    assert card(page, "my.step").locator(".lines").is_visible()
    page.get_by_label("Verdict").select_option("assumed")
    assert set(visible_ids(page)) == {"my.theorem", "my.step", "my.outside"}


def test_the_filter_finds_repairs_and_parts_and_the_search_ranks_by_place(open_page):
    page = open_page()
    page.get_by_label("Verdict").select_option("proved")
    assert {"my.covariance.fixed", "my.both.a", "my.both.b.fixed"} <= set(visible_ids(page))
    page.get_by_label("Verdict").select_option("")
    page.get_by_label("Search claims").fill("lemma 2(2)")
    assert visible_ids(page) == ["my.long", "my.pair"]
    page.get_by_label("Search claims").fill("")
    assert card(page, "my.both").locator('[id="my.both.a"]').is_visible()


@pytest.mark.parametrize("width", [1280, 390])
def test_reload_and_back_keep_the_place_and_the_filter(open_page, width):
    page = open_page(viewport={"width": width, "height": 400})
    page.get_by_label("Verdict").select_option("proved")
    page.get_by_label("Search claims").fill("my")
    found = visible_ids(page)
    card(page, "my.pair").get_by_role("link", name="my.pair").click()
    card(page, "my.pair").locator(".proof summary").click()
    place = top_of(page, "my.pair")

    def is_as_it_was():
        assert page.get_by_label("Search claims").input_value() == "my"
        assert page.get_by_label("Verdict").input_value() == "proved"
        assert visible_ids(page) == found
        assert card(page, "my.pair").locator(".proof p").first.is_visible()
        return abs(top_of(page, "my.pair") - place) <= 1

    page.reload()
    assert is_as_it_was()
    page.locator("nav").get_by_role("link", name="Trust").dispatch_event("click")
    page.wait_for_url("**#:trust")
    assert visible_ids(page) == []
    page.go_back()
    assert is_as_it_was()


def test_a_formula_that_is_cut_off_says_so(open_page):
    page = open_page(viewport={"width": 390, "height": 800})
    assert card(page, "my.long").locator(".lines .cut").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert card(open_page(), "my.long").locator(".cut").count() == 0


def test_signs_and_principles_lead_to_their_explanations(open_page):
    claim = card(open_page(), "my.pair")
    for link in claim.locator(".facts .peek").all():
        link.click()
    explained = " ".join(claim.locator(".notion").all_text_contents())
    for words in ("where two variables meet", "partial derivative", "one small symbolic formula"):
        assert words in explained


def test_the_errors_open_the_page_and_a_lemma_lists_its_users(open_page):
    page = open_page()
    assert page.locator(".errors td:nth-child(2)").all_inner_texts() == ["Covariances are positive"]
    used_by = card(page, "my.step").locator("dt:text('Used by') + dd")
    assert used_by.inner_text().split() == ["my.theorem"]


def test_contexts_and_definitions_unfold_in_place(open_page):
    claim = card(open_page(), "my.square")
    claim.get_by_role("link", name="small").click()
    assert "0<ε≤1" in claim.locator(".notion").text_content()
    claim.get_by_role("link", name="small").click()
    claim.locator(".facts .peek").first.click()
    top, bottom = (part.bounding_box() for part in claim.locator(".notion mfrac > *").all())
    assert top["y"] < bottom["y"]


def test_the_graph_traces_a_claim_and_colours_by_verdict(open_page):
    page = open_page("#:graph")
    chain, whole = page.locator(".graph").all()
    assert chain.locator("text").all_text_contents() == ["theorem", "step", "outside"]
    whole.locator('a[href="#my.step"]').hover()
    assert {*page.locator(".graph .lit text").all_text_contents()} == {"theorem", "step", "outside"}
    colours = [
        whole.locator(f'a[href="#my.{name}"] rect').evaluate("r => getComputedStyle(r).fill")
        for name in ("theorem", "outside", "square", "covariance")
    ]
    assert colours[0] == colours[1] and len(set(colours)) == 3


def test_a_large_graph_hides_helpers_and_overlaps_nowhere(open_page, cli, tmp_path):
    statement = "expect assumed for y in real given y > 1 show ln(y) > 0"
    claims = [f'assume top0 source "§1" {statement}']
    for n in range(1, 40):
        claims += [
            f"claim helper{n} {statement} proof {{ only top{n // 3}(y), given }}",
            f'claim top{n} source "§1" {statement} proof {{ only helper{n}(y), given }}',
        ]
    (tmp_path / "many.spec").write_text("\n".join(claims), encoding="utf-8")
    assert cli("verify", tmp_path, "--workers=1", "--out", tmp_path / "out").status == 0
    page = open_page("#helper7", tmp_path)
    assert card(page, "helper7").locator(".lines").is_visible()
    boxes = page.eval_on_selector_all(
        ".graph rect", "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    assert (len(boxes), page.locator(".graph path").count()) == (40, 39)
    for a, b in combinations(boxes, 2):
        assert a["y"] != b["y"] or a["right"] < b["left"] or b["right"] < a["left"]
    frame = page.locator(".graph svg").bounding_box()
    assert all(0 <= box["x"] - frame["x"] <= frame["width"] - box["width"] for box in boxes)


def test_dark_on_a_dark_screen_but_never_on_paper(open_page):
    page = open_page(color_scheme="dark")
    brightness = "+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"
    assert page.evaluate(brightness) < 50
    page.emulate_media(media="print")
    assert page.evaluate(brightness) == 255 and not page.locator("nav").is_visible()


def test_it_reads_without_scripts(open_page):
    page = open_page(java_script_enabled=False)
    assert card(page, "my.square").locator("math").first.is_visible()
    assert not page.get_by_label("Search claims").is_visible()
