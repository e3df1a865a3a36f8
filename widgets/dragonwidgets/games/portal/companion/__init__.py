"""The companion for a real box: the books, the step in hand, and the forms that correct them."""
