use serde_json::json;

use rampart_core::testing::Table;

#[test]
fn own_colours_come_with_their_shades_and_before_own_css() {
    for written in ["#ff0000", " FF0000 ", "#f00"] {
        let mut table = Table::with(json!({"overlay": {"colours": {"trim": written}, "css": "h2{color:red}"}}));
        assert_eq!(table.view().look.css, ":root{--trim:#ff0000;--trim-hi:#ff9999;--trim-lo:#990000;}\nh2{color:red}");
    }
}

#[test]
fn a_colour_or_place_that_makes_no_sense_is_refused_by_name() {
    let mut table = Table::new();
    let colour = table.set(json!({"overlay": {"colours": {"text": "red;}"}}})).unwrap_err();
    assert_eq!(colour.to_string(), "overlay.colours.text: write a colour in hex, such as #f5c451");
    let place = table.set(json!({"overlay": {"widgets": {"feed": {"x": 140}}}})).unwrap_err();
    assert_eq!(place.path, "overlay.widgets.feed.x");
}
