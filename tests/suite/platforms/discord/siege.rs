use rampart_tests::mocks::discord::NEWS;
use serde_json::json;

use super::Rig;

#[tokio::test]
async fn anyone_strikes_with_the_announcements_buttons_or_a_slash_command() {
    let Rig { server, peer } = Rig::with(json!({"announce_channel": NEWS})).await;
    server.set(json!({"siege": {"warning_seconds": 1, "wave_seconds": 300}})).await;
    server.ok("POST /api/siege", json!(null)).await;
    let news = peer.until_posted(NEWS, "keep").await;
    let has_begun = async || (server.get("/api/state").await["siege"]["wave"] == 1).then_some(());
    rampart_tests::eventually("the first wave", has_begun).await;

    let pressed = peer.member("ada").at(NEWS).press(&news, "Attack").await;
    let typed = peer.member("bo").slash("siege defend", json!({})).await;
    let of_duels = peer.member("cy").slash("magic", json!({})).await;
    for answer in [pressed, typed, of_duels] {
        let text = answer.text();
        assert!(answer.is_private && text.contains("You strike for") && text.contains("Wave 1 of 4"), "{answer:?}");
    }
    assert_eq!(server.get("/api/state").await["siege"]["fighters"], 3);
}
