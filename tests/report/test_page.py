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
    return set(page.locator(".entry:visible .place a").all_text_contents())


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
    assert visible_ids(page) == {"my.theorem"}
    assert page.get_by_role("status").inner_text() == "1 claim matches."
    card(page, "my.theorem").get_by_role("link", name="my.step").click()
    assert card(page, "my.step").locator(".lines").is_visible()
    page.get_by_label("Verdict").select_option("assumed")
    assert visible_ids(page) == {"my.theorem", "my.step", "my.outside"}


def test_contexts_and_definitions_unfold_in_place(open_page):
    claim = card(open_page(), "my.square")
    claim.get_by_role("link", name="small").click()
    assert "0<ε≤1" in claim.locator(".notion").text_content()
    claim.get_by_role("link", name="small").click()
    claim.locator(".facts .peek").click()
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
