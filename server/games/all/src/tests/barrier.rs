//! Barrier Battle's data of version 1 opens with its classes.

use rampart_barrier::Barrier;
use rampart_core::testing::Table;
use rampart_core::upgrade::Upgrade;
use serde_json::json;

use crate::STEPS;

#[test]
fn version_1s_names_of_classes_become_their_ids() {
    let mut upgrade = Upgrade::new(STEPS, 1);
    let progress = json!({"barrier": {"class": "ELF"}});
    let facts = json!([
        {"settings": {"barrier": {"classes": [{"name": "Elf"}]}}},
        {"player": [1, {"game": {"barrier": {"class": "eLf"}}}]},
        {"player": [1, {"parted": {"accounts": [], "tipped": [0, [0, 0, 0, 0, 0]], "progress": progress}}]},
    ]);
    let entry = json!({"seq": 2, "at": 0, "show": 0, "facts": facts});
    let facts = json!(upgrade.entry(entry.to_string().as_bytes()).unwrap().facts);
    let class = &facts[0]["settings"]["barrier"]["classes"][0];
    assert_eq!([&class["id"], &class["name"]], ["elf", "Elf"]);
    assert_eq!(facts[1]["player"][1]["game"]["barrier"]["class"], "elf");
    assert_eq!(facts[2]["player"][1]["parted"]["progress"]["games"]["barrier"]["class"], "elf");

    let mut table = Table::new();
    let mira = table.join("Mira");
    let mut saved = json!(table.players[mira]);
    saved["progress"] = progress;
    let players = upgrade.players(json!([saved]).to_string().as_bytes()).unwrap();
    assert_eq!(players[0].progress.of::<Barrier>().class.as_deref(), Some("elf"));
}
