use serde_json::{Value, json};

use super::merge::{Clash, difference, rebase, unexpected};
use super::{Field, Format, Kind, number_text, read_number};

#[test]
fn numbers_are_read_as_typed_or_left_as_text() {
    for (typed, number) in
        [("1,000", 1000.0), (" 12 500 ", 12500.0), ("2,5", 2.5), ("0,650", 0.65), ("-1,250.5", -1250.5)]
    {
        assert_eq!(read_number(typed, false).as_f64(), Some(number), "{typed}");
        assert_eq!(read_number(&number_text(number), false).as_f64(), Some(number));
    }
    for typed in
        ["50x", "1.000", "1,5", "1e3", "NaN", "1,00,0", "25 50", "1 5", "1000 500", "1234567890123456789012345"]
    {
        assert_eq!(read_number(typed, true), typed);
    }
    assert_eq!(read_number(" ", true), Value::Null);
}

#[test]
fn a_variant_reads_as_its_fields_in_order_with_its_tag_fixed() {
    let schema = json!({
        "oneOf": [{"$ref": "#/$defs/Shop", "properties": {"kind": {"const": "shop"}}, "required": ["kind"]}],
        "$defs": {"Shop": {"type": "object", "required": ["token", "port"], "properties": {
            "port": {"type": "integer", "minimum": 1, "maximum": 65535},
            "token": {"type": "string", "writeOnly": true},
        }}},
    });
    let shop = Field::from_part(&schema, &schema["oneOf"][0]);
    let [token, port, kind] = shop.fields() else { panic!("{shop:?}") };
    assert!(matches!(token.kind, Kind::Text { format: Format::Secret, .. }) && port.title == "Port" && kind.fixed);
    assert_eq!(shop.fresh(), json!({"token": "", "port": null, "kind": "shop"}));
    let fault = ("/port".into(), "must be a whole number from 1 to 65,535".into());
    assert_eq!(shop.first_fault(&shop.fresh()), Some(fault));
}

#[test]
fn an_edit_expects_only_what_it_changes() {
    let (base, mine) = (json!({"a": {"b": 1, "c": 1, "gone": 1}}), json!({"a": {"b": 2, "c": 1, "new": 1}}));
    let expected = difference(&mine, &base);
    assert_eq!(unexpected(&json!({"a": {"b": 1.0, "c": 9, "gone": 1}}), &expected), None);
    assert_eq!(unexpected(&json!({"a": {"b": 1, "gone": 1, "new": 5}}), &expected), Some(vec!["a", "new"]));
}

#[test]
fn edits_to_different_entries_combine_and_to_one_field_clash() {
    let goal = |id: u32, health: u32| json!({"id": id, "health": health});
    let base = json!([goal(1, 10), goal(2, 20), goal(3, 30)]);
    let mine = json!([goal(1, 11), goal(2, 20), goal(3, 31), {"id": null, "name": "Mine"}]);
    let (merged, clashes) = rebase(&base, &mine, &json!([goal(1, 10), goal(3, 32), goal(4, 40)]));
    assert_eq!(merged, json!([goal(1, 11), goal(3, 31), {"id": null, "name": "Mine"}, goal(4, 40)]));
    assert_eq!(clashes, [Clash { pointer: "/1/health".into(), theirs: json!(32) }]);
}

#[test]
fn a_list_clashes_whole_when_combining_it_could_hide_a_change() {
    let (base, mine) = (json!([{"id": 1}, {"id": 2}]), json!([{"id": 1, "health": 5}, {"id": 2}]));
    for theirs in [json!([{"id": 2}]), json!([{"id": 2}, {"id": 1}]), json!([{"id": 1}, {"id": 2}, {}])] {
        assert_eq!(rebase(&base, &mine, &theirs), (mine.clone(), vec![Clash { pointer: String::new(), theirs }]));
    }
}

#[test]
fn a_list_of_prices_is_never_read_as_one_large_price() {
    let read = |typed| {
        json!(super::split_numbers(typed).unwrap().iter().map(|it| super::read_number(it, true)).collect::<Vec<_>>())
    };
    for typed in [
        "100, 500, 1000",
        "100,500,1000",
        "100 500 1000",
        "100, 500, 1,000",
        "100,500,1,000,",
        "100, 500 1000",
        "100; 500; 1 000",
        "100\t500\u{A0}1000",
    ] {
        assert_eq!(read(typed), json!([100, 500, 1000]), "{typed}");
    }
    assert_eq!(["100,500", "1,500", "20 000"].map(read), [json!([100, 500]), json!([1500]), json!([20_000])]);
    assert_eq!(["5, 100", "1 500; 2 500"].map(read), [json!([5, 100]), json!([1500, 2500])]);
    for typed in ["5 100", "5\u{A0}100 500", "25, 1 5 100"] {
        assert_eq!(super::split_numbers(typed).unwrap_err(), "5 100 could be one number or two; type 5100 or 5, 100");
    }
}
