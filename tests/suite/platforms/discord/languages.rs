use serde_json::json;

use super::Rig;

#[tokio::test]
async fn slash_commands_their_options_and_their_buttons_follow_the_language_and_the_streamers_names() {
    let Rig { server, peer } = Rig::start().await;
    let names = json!({"points show": {"names": ["puntos", "score"]}, "duel accept": {"names": ["vamos"]}});
    server.set(json!({"language": "es", "commands": names})).await;

    let added = peer.member("admin").slash("puntos sumar", json!({"usuario": "ada", "cantidad": 7})).await;
    assert!(added.text().contains("recibe 7 puntos"), "{added:?}");
    let shown = peer.member("ada").slash("puntos ver", json!({"privado": true})).await;
    assert!(shown.is_private && shown.body.to_string().contains("7 pts"), "{shown:?}");
    assert_eq!(peer.member("ada").suggestions("clasificación", json!({"periodo": "sema"})).await, ["week"]);

    let challenge = peer.member("ada").slash("retar", json!({"objetivo": "bo"})).await;
    assert!(challenge.text().contains("`/vamos`"), "{challenge:?}");
    let accepted = peer.member("bo").press(&challenge, "Aceptar").await;
    assert!(accepted.text().contains("acepta el reto"), "{accepted:?}");
}
