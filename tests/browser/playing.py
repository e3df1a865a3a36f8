"""Moves that every game's browser tests make."""

from playwright.sync_api import expect


def settled(page):
    """Wait until the kernel has answered, and lift the guard on stray clicks as a player's pause would."""
    # Looked for in every frame, since a panel that works in slices is idle only between them.
    page.wait_for_function("() => !document.querySelector('.dt[aria-busy]')")
    page.locator("[data-guarded]").evaluate_all("all => all.forEach(one => delete one.dataset.guarded)")


def reach(page, selector):
    """A control, after opening the menu or the story that a narrow screen keeps it in."""
    control = page.locator(selector).first
    if shut := control.evaluate("one => !one.checkVisibility() && one.closest('[popover]')?.id"):
        page.locator(f'.dt-toolbar [popovertarget="{shut}"]').click()
    return control


def click(page, selector):
    reach(page, selector).click()
    settled(page)


def options(page):
    return page.locator("[data-option]").evaluate_all("all => all.map(one => one.dataset.option)")


def set_pace(page, pace):
    reach(page, "[name=pace]").select_option(pace)
    page.keyboard.press("Escape")
    settled(page)


def set_up(page, pace="instant", seats=None, **fields):
    """Start a new game from the set-up form. `house_laps="3"` fills the field `house-laps`."""
    set_pace(page, pace)
    click(page, "[data-do=setup]")
    # A review that is still at work answers in between, so wait for what each click should bring.
    expect(page.locator(".dt-setup")).to_be_visible()
    while seats and (more := seats - page.locator(".dt-seat-fields").count()):
        step = 1 if more > 0 else -1
        click(page, f'[data-do=resize][data-value="{step}"]')
        expect(page.locator(".dt-seat-fields")).to_have_count(seats - more + step)
    for name, value in fields.items():
        field = page.locator(f'[name="{name.replace("_", "-", 1)}"]')
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.matches('select')"):
            field.select_option(value)
        else:
            field.fill(value)
    click(page, ".dt-setup [type=submit]")
    expect(page.locator(".dt-setup:not(.dt-problem + * *)")).to_have_count(0)  # unless it was refused
    settled(page)


def tab_to(page, selector):
    """Reach a control with the Tab key alone."""
    for _ in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {selector}")


def press(page, key="Enter"):
    page.keyboard.press(key)
    settled(page)
