"""A panel that works in slices still answers clicks."""

from playwright.sync_api import expect

# A panel is idle only between slices, which is too brief to poll for.
START_ANOTHER = """(button) => new Promise((resolve) => {
    const root = button.closest(".dt");
    const observer = new MutationObserver(() => {
        if (!root.hasAttribute("aria-busy")) resolve(root.innerText);
    });
    const clickWhenBusy = () => {
        if (!root.hasAttribute("aria-busy")) return setTimeout(clickWhenBusy);
        observer.observe(root, { attributeFilter: ["aria-busy"] });
        delete button.dataset.guarded;
        button.click();
    };
    clickWhenBusy();
})"""


def test_a_click_during_a_slice_is_answered_before_the_job_ends(visit):
    page = visit("lessons/bluff.ipynb")
    page.get_by_role("button", name="Test Champion").click()
    expect(page.get_by_text("Rivals are playing Champion").first).to_be_visible()
    answer = page.get_by_role("button", name="Test Steward").evaluate(START_ANOTHER)
    assert "Rivals are playing Steward" in answer
