use serde_json::{Value, json};

use super::merge::{Clash, difference, rebase, unexpected};
use super::{Field, Format, Kind, differences, follow, number_text, read_number};

fn goal(id: u32, health: u32) -> Value {
    json!({"id": id, "health": health})
}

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
    let base = json!([goal(1, 10), goal(2, 20), goal(3, 30)]);
    let mine = json!([goal(1, 11), goal(2, 20), goal(3, 31), {"id": null, "name": "Mine"}]);
    let (merged, clashes) = rebase(&base, &mine, &json!([goal(1, 10), goal(3, 32), goal(4, 40)]));
    assert_eq!(merged, json!([goal(1, 11), goal(3, 31), goal(4, 40), {"id": null, "name": "Mine"}]));
    assert_eq!(clashes, [Clash { pointer: "/1/health".into(), theirs: json!(32) }]);
}

/// The one result of putting either edit on top of the other, with no clash.
fn merged(base: &Value, one: &Value, other: &Value) -> Value {
    let (merged, clashes) = rebase(base, one, other);
    assert_eq!((clashes, rebase(base, other, one)), (vec![], (merged.clone(), vec![])));
    merged
}

#[test]
fn a_move_or_a_removal_and_an_edit_elsewhere_are_both_kept_at_any_depth() {
    let base = json!([goal(1, 10), goal(2, 20), goal(3, 30)]);
    let edited = json!([goal(1, 10), goal(2, 20), goal(3, 31)]);
    for (other, both) in [
        (json!([goal(2, 25), goal(1, 10), goal(3, 30)]), json!([goal(2, 25), goal(1, 10), goal(3, 31)])),
        (json!([goal(3, 30), goal(1, 10)]), json!([goal(3, 31), goal(1, 10)])),
        (json!([goal(4, 40), goal(2, 20), goal(3, 30)]), json!([goal(4, 40), goal(2, 20), goal(3, 31)])),
    ] {
        assert_eq!(merged(&base, &edited, &other), both);
        let nested = |then: &Value| json!([{"id": 9, "then": then}]);
        assert_eq!(merged(&nested(&base), &nested(&edited), &nested(&other)), nested(&both));
    }
}

#[test]
fn entries_without_ids_and_lists_of_words_combine_too() {
    let ability = |name: &str, level: u32| json!({"name": name, "level": level, "blow": "weapon", "heals": 0});
    let base = json!([ability("Rally", 1), ability("Cleave", 2)]);
    let renamed = json!([ability("Cleave", 2), ability("Shout", 1)]);
    let raised = json!([ability("Rally", 3), ability("Cleave", 2)]);
    assert_eq!(merged(&base, &renamed, &raised), json!([ability("Cleave", 2), ability("Shout", 3)]));
    assert_eq!(merged(&json!(["a", "b"]), &json!(["a", "b", "c"]), &json!(["b"])), json!(["b", "c"]));
    let (_, clashes) = rebase(&json!([100]), &json!([150]), &json!([200]));
    assert_eq!(clashes, [Clash { pointer: String::new(), theirs: json!([200]) }]);
}

#[test]
fn removing_what_the_other_edited_clashes_over_that_entry_alone() {
    let base = json!([goal(1, 10), goal(2, 20), goal(3, 30)]);
    let (editor, remover) = (json!([goal(1, 11), goal(2, 22), goal(3, 30)]), json!([goal(2, 20), goal(3, 33)]));
    let kept = json!([goal(1, 11), goal(2, 22), goal(3, 33)]);
    assert_eq!(rebase(&base, &editor, &remover), (kept, vec![Clash { pointer: "/0".into(), theirs: Value::Null }]));
    let gone = json!([goal(2, 22), goal(3, 33)]);
    assert_eq!(rebase(&base, &remover, &editor), (gone, vec![Clash { pointer: "/-".into(), theirs: goal(1, 11) }]));
}

#[test]
fn a_new_entry_that_was_saved_unheard_is_not_added_again() {
    let (sent, saved) = (json!([{"id": "", "name": "Elf"}]), json!([{"id": "elf", "name": "Elf"}]));
    assert_eq!(merged(&json!([]), &sent, &saved), saved);
}

#[test]
fn a_place_follows_its_entry() {
    let old = json!({"goals": [{"id": 1, "then": [goal(3, 0), goal(4, 0)]}, goal(2, 0)]});
    let new = json!({"goals": [goal(5, 0), {"id": 1, "then": [goal(4, 0)]}]});
    assert_eq!(follow("/goals/0/then/1/health", &old, &new).as_deref(), Some("/goals/1/then/0/health"));
    assert_eq!(follow("/goals/1/health", &old, &new), None);
}

#[test]
fn differences_name_what_happened_to_each_entry() {
    let goal = |id: u32, name: &str| json!({"id": id, "name": name, "health": 100 * id});
    let old = json!({"goals": [goal(1, "Song"), goal(2, "Noodles"), goal(3, "Hat")]});
    let told = |new: Value| {
        json!(Vec::from_iter(differences(&old, &json!({"goals": new})).iter().map(|it| (&it.place, &it.old, &it.new))))
    };
    assert_eq!(
        told(json!([goal(2, "Noodles"), goal(3, "Wig")])),
        json!([["goals › Song", goal(1, "Song"), null], ["goals › Hat › name", "Hat", "Wig"]])
    );
    assert_eq!(
        told(json!([goal(2, "Noodles"), goal(1, "Song"), goal(3, "Hat")])),
        json!([["goals › order", ["Song", "Noodles", "Hat"], ["Noodles", "Song", "Hat"]]])
    );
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
