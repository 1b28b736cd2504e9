use serde_json::json;

use rampart_core::testing::Table;
use rampart_core::upgrade::Upgrade;
use rampart_shared::view::look::Place;

use crate::STEPS;

#[test]
fn own_colours_come_with_their_shades_and_before_own_css() {
    for written in ["#00ff00", " 00FF00 ", "#0f0"] {
        let mut table = Table::with(json!({"overlay": {"colours": {"trim": written}, "css": "h2{color:red}"}}));
        assert_eq!(table.view().look.css, ":root{--trim:#00ff00;--trim-hi:#99ff99;--trim-lo:#009900;}\nh2{color:red}");
    }
}

#[test]
fn a_released_layout_keeps_its_place_in_both_shapes() {
    let mut stored = json!(Table::new().world);
    stored["settings"]["overlay"]["widgets"] = json!({"feed": {"enabled": false, "x": 40, "scale_percent": 150}});
    let look = Upgrade::new(STEPS, 1).world(stored).unwrap().settings.overlay.look(rampart_core::words::english());
    let (feed, place) = (look.placement("feed"), Place { x: Some(40.0), y: None, scale_percent: 150 });
    assert_eq!((feed.enabled, feed.wide, feed.tall), (false, place, place));
}

#[test]
fn a_colour_or_place_that_makes_no_sense_is_refused_by_name() {
    let mut table = Table::new();
    let colour = table.set(json!({"overlay": {"colours": {"text": "red;}"}}})).unwrap_err();
    assert_eq!(colour.to_string(), "overlay.colours.text: write a colour in hex, such as #f5c451");
    let place = table.set(json!({"overlay": {"widgets": {"feed": {"x": 140}}}})).unwrap_err();
    assert_eq!(place.path, "overlay.widgets.feed.x");
}

#[test]
fn an_own_drawing_stands_in_for_each_file_of_its_kind() {
    let url = "url(/media/0123456789abcdef0123.png)";
    let mut table = Table::with(json!({"overlay": {"drawings": {"helm": "0123456789abcdef0123.png"}}}));
    assert_eq!(table.view().look.css.as_str(), format!(":root{{--own-helm:{url};--own-hood:{url}}}\n"));
}
