//! The media library and look files, through the API.

use rampart_tests::Server;
use rampart_tests::events::tip;
use rampart_tests::media::sample;
use reqwest::Method;
use serde_json::{Value, json};

const FONT: &str = "grenze-latin-700.woff2";

async fn names(server: &Server) -> Vec<String> {
    let files = server.get("/api/media").await["media"].take();
    files.as_array().unwrap().iter().map(|file| file["name"].as_str().unwrap().into()).collect()
}

/// A WAV of silence, at 8,000 bytes a second.
fn silence(seconds: u32) -> Vec<u8> {
    let wav = sample("beep.wav");
    [&wav[..40], &(8000 * seconds).to_le_bytes(), &vec![128; 8000 * seconds as usize]].concat()
}

#[tokio::test]
async fn each_format_is_told_by_its_content_and_served_as_it_came() {
    let server = Server::start().await;
    for (name, kind, media_type, seconds) in [
        ("red.png", "picture", "image/png", None),
        ("red.jpg", "picture", "image/jpeg", None),
        ("red.webp", "picture", "image/webp", None),
        ("blink.gif", "picture", "image/gif", None),
        ("blink.webp", "picture", "image/webp", None),
        ("beep.wav", "sound", "audio/wav", Some(0.5)),
        ("beep.mp3", "sound", "audio/mpeg", Some(0.6)),
        ("beep.ogg", "sound", "audio/ogg", Some(0.5)),
        ("beep.flac", "sound", "audio/flac", Some(0.5)),
        ("beep.m4a", "sound", "audio/mp4", Some(0.5)),
        ("red.webm", "video", "video/webm", Some(1.0)),
        ("red.mp4", "video", "video/mp4", Some(1.0)),
        (FONT, "font", "font/woff2", None),
    ] {
        let (status, file) = server.upload("/api/media?name=../page.html", sample(name)).await;
        assert_eq!((status.as_u16(), &file["kind"]), (200, &json!(kind)), "{name}: {file}");
        assert_eq!(file["pixels"], json!(matches!(kind, "picture" | "video").then_some([32, 20])), "{name}");
        let measured = file["seconds"].as_f64();
        assert!((measured.unwrap_or(0.0) - seconds.unwrap_or(0.0)).abs() < 0.15, "{name} lasts {measured:?}");

        let served =
            server.request(Method::GET, &format!("/media/{}", file["id"].as_str().unwrap())).send().await.unwrap();
        assert_eq!(served.headers()["content-type"], media_type);
        assert_eq!(served.headers()["x-content-type-options"], "nosniff");
        assert_eq!(served.headers()["content-security-policy"], "default-src 'none'; sandbox");
        assert_eq!(served.bytes().await.unwrap(), sample(name));
    }
    server.add_media("red.png").await;
    assert_eq!(names(&server).await, ["../page.html"; 13]);
}

#[tokio::test]
async fn a_file_that_is_unfit_is_refused_with_the_reason_and_leaves_nothing() {
    let server = Server::start().await;
    let mut wide = sample("blink.gif");
    wide[6..8].copy_from_slice(&5000u16.to_le_bytes());
    let mut unfit = vec![
        (Vec::new(), 400, "empty"),
        (b"<?xml version='1.0'?><svg onload='alert(1)'/>".into(), 400, "export it as PNG"),
        (b"<html><script>alert(1)</script>".into(), 400, "not a picture, sound, video or font"),
        (b"GIF89a<script>alert(1)</script>".into(), 400, "damaged"),
        (wide, 400, "5000×20 pixels"),
        (silence(31), 400, "31 seconds long"),
        ([sample("red.png"), vec![0; 11 << 20]].concat(), 413, "up to 10 MB"),
        (vec![0; 21 << 20], 413, "at most 20 MB"),
    ];
    for name in ["red.png", "red.jpg", "red.webp", "blink.gif", "beep.wav", "beep.ogg", "red.webm", "red.mp4", FONT] {
        let file = sample(name);
        unfit.push((file[..file.len() - 20].into(), 400, "cut short"));
    }
    for (file, code, reason) in unfit {
        let (status, refusal) = server.upload("/api/media?name=fine.png", file).await;
        assert!(status == code && refusal["error"].as_str().unwrap().contains(reason), "{reason}: {status} {refusal}");
    }
    assert_eq!(names(&server).await, [""; 0]);
    assert_eq!(server.upload("/api/media", silence(30)).await.1["seconds"], 30.0);
}

#[tokio::test]
async fn part_of_a_file_can_be_asked_for_and_nothing_but_media() {
    let server = Server::start().await;
    let (id, video) = (server.add_media("red.webm").await, sample("red.webm"));
    let get =
        async |path: &str, range: &str| server.request(Method::GET, path).header("range", range).send().await.unwrap();
    for (range, wanted) in
        [("bytes=4-9", &video[4..10]), ("bytes=500-", &video[500..]), ("bytes=-3", &video[video.len() - 3..])]
    {
        let part = get(&format!("/media/{id}"), range).await;
        assert_eq!(part.status(), 206);
        assert_eq!(part.bytes().await.unwrap(), wanted);
    }
    assert_eq!(get(&format!("/media/{id}"), "bytes=9000-").await.status(), 416);
    for other in [format!("{id}.json"), "..%2Frampart.db".into()] {
        assert_eq!(get(&format!("/media/{other}"), "bytes=0-").await.status(), 404);
    }
}

#[tokio::test]
async fn a_setting_takes_only_a_present_file_of_its_kind_and_keeps_it_from_deletion() {
    let server = Server::start().await;
    let (sound, picture) = (server.add_media("beep.wav").await, server.add_media("red.png").await);
    let crit = |id: Value| json!({"overlay": {"sounds": {"crit": id}}});
    for (id, reason) in [(picture.as_str(), "the id of a sound"), ("0123456789abcdef0123.wav", "no such file")] {
        let (status, refusal) = server.call("PATCH /api/settings", crit(id.into())).await;
        assert_eq!((status.as_u16(), &refusal["path"]), (400, &json!("overlay.sounds.crit")));
        assert!(refusal["error"].as_str().unwrap().contains(reason), "{refusal}");
    }
    server.set(crit(sound.as_str().into())).await;
    assert_eq!(server.get("/api/media").await["media"][0]["used_by"], json!(["overlay.sounds.crit"]));
    let delete = format!("DELETE /api/media/{sound}");
    assert_eq!(server.call(&delete, Value::Null).await.0, 409);
    server.set(crit(Value::Null)).await;
    server.ok(&delete, Value::Null).await;
    assert_eq!(names(&server).await, ["red.png"]);
}

#[tokio::test]
async fn every_backup_brings_the_library_back() {
    let mut server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    let id = server.upload("/api/media?name=Hush", silence(20)).await.1["id"].as_str().unwrap().to_owned();
    let stored = server.ok("POST /api/backups", Value::Null).await[0]["name"].as_str().unwrap().to_owned();
    let present = server.download("/api/backup").await;
    server.ok(&format!("DELETE /api/media/{id}"), Value::Null).await;
    server.add_media("red.png").await;

    for backup in [present, server.download(&format!("/api/backup?name={stored}")).await] {
        let other = Server::start().await;
        assert_eq!(other.upload("/api/restore?preview=true", backup.clone()).await.0, 200);
        assert_eq!(names(&other).await, [""; 0]);
        assert_eq!(other.upload("/api/restore", backup).await.0, 200);
        assert_eq!(other.download(&format!("/media/{id}")).await, silence(20));
        assert_eq!(names(&other).await, ["Hush"]);
    }
    server.ok(&format!("POST /api/restore?name={stored}"), Value::Null).await;
    assert_eq!(names(&server).await, ["Hush", "red.png"]);

    // Some people restore by copying the file into place.
    server.stop().await;
    std::fs::remove_dir_all(server.folder().join("media")).unwrap();
    std::fs::remove_file(server.folder().join("rampart.mark")).unwrap();
    std::fs::copy(server.folder().join("backups").join(stored), server.folder().join("rampart.db")).unwrap();
    server.restart().await;
    assert_eq!(names(&server).await, ["Hush"]);
}

#[tokio::test]
async fn a_look_dresses_another_room_and_changes_nothing_else() {
    let (server, other) = (Server::start().await, Server::start().await);
    let [picture, sound, font] =
        [server.add_media("red.png").await, server.add_media("beep.mp3").await, server.add_media(FONT).await];
    server.add_media("red.jpg").await;
    let overlay = json!({"layout": "compact", "volume": 5, "fonts": {"titles": font}, "sounds": {"crit": sound}});
    let goals = json!([{"name": "Oil change", "trigger": 7, "health": 70, "pictures": {"cracked": picture}}]);
    let classes = json!([{"name": "welder", "picture": picture}, {"name": "wizard", "picture": picture}]);
    server.set(json!({"overlay": overlay, "barrier": {"goals": goals, "classes": classes}})).await;
    let look = server.download("/api/look").await;

    let mut wanted = other.get("/api/settings").await;
    assert_eq!(other.upload("/api/look", look[..look.len() / 2].to_vec()).await.0, 400);
    assert_eq!(other.upload("/api/look", sample("red.png")).await.0, 400);
    assert_eq!((other.get("/api/settings").await, names(&other).await), (wanted.clone(), Vec::new()));

    wanted["overlay"] = server.get("/api/settings").await["overlay"].take();
    wanted["overlay"]["volume"] = json!(60);
    wanted["barrier"]["classes"][2]["picture"] = json!(picture);
    wanted["barrier"]["goals"][0]["pictures"] =
        server.get("/api/settings").await["barrier"]["goals"][0]["pictures"].take();
    let left_out = ["red.png is for “welder”, which this room does not have. It is in the library."];
    for added in [3, 0] {
        assert_eq!(other.upload("/api/look", look.clone()).await.1, json!({"added": added, "left_out": left_out}));
        assert_eq!(other.get("/api/settings").await, wanted);
    }
    assert_eq!(other.download(&format!("/media/{sound}")).await, sample("beep.mp3"));
}

#[tokio::test]
async fn a_look_reaches_no_setting_but_pictures_and_no_css_without_an_admin() {
    let server = Server::start().await;
    let (before, manager) = (server.get("/api/settings").await, server.token("manager").await);
    let pictures = json!([{"at": ["barrier", "welcome"], "file": "Send me money"}]);
    let look = json!({"rampart_look": 1, "overlay": {"css": "*{display:none}"}, "pictures": pictures, "media": {}});
    let answer = server.request(Method::POST, "/api/look").bearer_auth(manager).json(&look).send().await.unwrap();
    assert_eq!(answer.json::<Value>().await.unwrap()["left_out"].as_array().unwrap().len(), 2);
    assert_eq!(server.get("/api/settings").await, before);
}

#[tokio::test]
async fn every_sound_of_the_overlay_can_be_replaced() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/sounds")).unwrap();
    let mut played: Vec<_> =
        files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    // These borrow another's file until they are replaced.
    played.extend(["raffle_open", "raffle_draw", "raffle_won", "siege_won"].map(String::from));
    played.sort();
    let settings = Server::start().await.get("/api/settings").await;
    let mut listed: Vec<_> = settings["overlay"]["sounds"].as_object().unwrap().keys().cloned().collect();
    listed.sort();
    assert_eq!(listed, played, "list each in its game's SOUNDS");
}
