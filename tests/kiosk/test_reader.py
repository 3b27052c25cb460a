from playwright.sync_api import expect


def test_a_photo_becomes_pictures(page, sign, assert_accessible):
    page.goto("/")
    assert_accessible(page)
    photo = {"name": "sign.jpg", "mimeType": "image/jpeg", "buffer": sign("NO DOGS")}
    page.get_by_label("Choose a photo").set_input_files(photo)
    expect(page.locator("figcaption")).to_have_text("no dogs", ignore_case=True, timeout=60_000)
    page.wait_for_load_state()
    assert page.locator(".tile img").evaluate("image => image.naturalWidth") > 0
    assert_accessible(page)


def test_typing_works_without_script(browser, address):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        page.get_by_label("Type").fill("No <b>dogs</b>")
        page.get_by_role("button", name="Show pictures").last.click()
        expect(page.locator(".card-text")).to_have_text("No <b>dogs</b>")
