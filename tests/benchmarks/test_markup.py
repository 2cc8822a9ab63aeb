from benchmarks.loads.markup import form_with, tag_with

PAGE = """
<form action="/other/"><input type="hidden" name="other" value="1"></form>
<form method="post"
      action="/swap/?a=1&amp;b=2">
  <input type="hidden" name="revision" value="7"><input type="checkbox" name="entries" value="3">
  <button id="swap">Swap</button> <button id="publish" formaction="/publish/">Publish</button>
</form>
<form id="move" hx-post="/play/"><input type="hidden" name="action"></form>
"""


def test_a_tag_is_found_by_any_part_of_it():
    assert tag_with(PAGE, "/swap/") == {"method": "post", "action": "/swap/?a=1&b=2"}
    assert tag_with(PAGE, 'id="draw"') == {}


def test_a_form_posts_its_own_hidden_fields_to_where_its_button_says():
    assert form_with(PAGE, 'id="swap"') == ("/swap/?a=1&b=2", {"revision": "7"})
    assert form_with(PAGE, 'id="publish"') == ("/publish/", {"revision": "7"})
    assert form_with(PAGE, 'id="move"') == ("/play/", {"action": ""})
