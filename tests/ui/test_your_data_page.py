import re

from playwright.sync_api import expect

STEMS = ["ros", "port", "aqu", "terr", "vill", "silv", "stell", "lun", "<b>vi", "*mens*"]
ENDINGS = {"nom.sg": "a", "gen.sg": "ae", "acc.sg": "am", "nom.pl": "ae", "gen.pl": "ārum", "acc.pl": "ās"}
ROWS = [f"{stem}a;{stem}{ending};{cell}" for stem in STEMS for cell, ending in ENDINGS.items()]


def load(page, app, header):
    page.goto(f"{app}/your_data")
    content = "\r\n".join([header, *ROWS, "rosa;;abl.sg"]).encode("utf-16")
    page.locator("input[type=file]").set_input_files({"name": "latin.csv", "mimeType": "text/csv", "buffer": content})


def test_a_file_is_loaded_explored_and_learned_by_its_owner_alone(app, new_page):
    page = new_page()
    load(page, app, "Lemma;Form;Cell")
    expect(page.get_by_text("10 lemmas in 60 forms and 6 cells")).to_be_visible()
    expect(page.get_by_role("table", name="Left out")).to_contain_text("62")
    page.get_by_role("button", name="Explore it").click()
    expect(page.get_by_text("read from latin.csv")).to_be_visible()
    page.reload()
    page.get_by_placeholder("Noun, form or meaning").fill("<b>viarum")
    expect(page.get_by_role("cell", name="<b>viārum")).to_be_visible()

    page.get_by_role("link", name="Train").click()
    expect(page.get_by_text("Not trained yet")).to_be_visible()
    page.get_by_role("button", name=re.compile("Play$")).click()
    expect(page.get_by_text("Training is complete")).to_be_visible()
    page.locator("[data-lemma]").first.click()
    expect(page.get_by_text("training forms correctly")).to_be_visible()

    stranger = new_page()
    stranger.goto(page.url)
    expect(stranger.get_by_text("This view is of a file of your own")).to_be_visible()


def test_a_column_that_was_not_recognised_can_be_named(app, page):
    load(page, app, "lemma;form;quux")
    expect(page.get_by_role("alert")).to_contain_text("cell")
    page.get_by_role("combobox", name="Cell column").click()
    page.get_by_role("option", name="quux").click()
    expect(page.get_by_text("10 lemmas in 60 forms and 6 cells")).to_be_visible()


def test_a_bad_file_of_vectors_costs_nothing_and_a_good_one_is_counted(app, page):
    load(page, app, "lemma;form;cell")
    page.get_by_role("button", name="Word vectors").click()
    vectors = page.get_by_test_id("stFileUploader").filter(has_text=".vec file").locator("input")
    vectors.set_input_files({"name": "a.vec", "mimeType": "text/plain", "buffer": b"hello there"})
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("button", name="Explore it")).to_be_enabled()
    vectors.set_input_files({"name": "b.vec", "mimeType": "text/plain", "buffer": b"rosa 1 2\nrosam 2 1\n"})
    expect(page.get_by_text("Forms with a word vector: 2")).to_be_visible()
