use serde_json::json;

use super::client::{JSON, SELENE, Studio, edit, selene, upload};
use crate::support::Sandbox;

#[test]
fn a_foreign_host_or_origin_is_refused_and_changes_nothing() {
    let studio = Studio::in_folder(Sandbox::new());
    let (port, create) = (studio.port, json!({ "what": "campaign", "game": "totem", "name": "Nord" }).to_string());
    for foreign in [
        format!("Host: elsewhere.example:{port}"),
        format!("Host: localhost.example:{port}"),
        "Host: localhost".into(),
        "Origin: http://elsewhere.example".into(),
        "Origin: null".into(),
        "Origin: http://127.0.0.1:1".into(),
    ] {
        assert_eq!(studio.request("GET /", &format!("{foreign}\r\n"), "").0, 403, "{foreign}");
        assert_eq!(studio.request("POST /api/write", &format!("{foreign}\r\n{JSON}"), &create).0, 403, "{foreign}");
    }
    assert_eq!(studio.request("GET /api/write", JSON, &create).0, 405);
    assert_eq!(studio.request("POST /api/write", "Content-Type: text/plain\r\n", &create).0, 415);
    assert!(!studio.sandbox.path("data").exists());

    let own = format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n{JSON}");
    assert_eq!(studio.request("POST /api/write", &own, &create).0, 200);
    assert!(studio.sandbox.read("data/nord/game.toml").contains("extends = \"totem\""));
}

#[test]
fn only_the_page_its_fonts_and_its_icons_are_served() {
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write("private.svg", "<svg/>").write("fonts/notes.txt", "private");
    let (status, page) = studio.request("GET /", "", "");
    assert!(status == 200 && page.contains("default-src 'none'; script-src 'self'"), "{page}");
    for path in ["main.js", "fonts/Cinzel-Bold.ttf", "icons/oak.svg"] {
        assert_eq!(studio.request(&format!("GET /assets/{path}"), "", "").0, 200, "{path}");
    }
    assert!(studio.request("GET /assets/icons/oak.svg", "", "").1.contains("sandbox"));
    for path in ["/selene.toml", "/assets/../private.svg", "/assets/fonts/..%2Fprivate.svg", "/assets/fonts/notes.txt"]
    {
        assert_eq!(studio.request(&format!("GET {path}"), "", "").0, 404, "{path}");
    }
    for (game, character) in [("brumes", "../../../selene"), ("../data/brumes", "selene")] {
        studio.refuses(
            "read",
            json!({ "what": "form", "target": { "game": game, "character": character } }),
            "studio-gone",
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_project_is_neither_read_nor_written_through() {
    let (studio, outside) = (Studio::of_campaign("aubaine"), Sandbox::new());
    let text = studio.sandbox.read(SELENE);
    outside.write("selene.toml", &text).write("icon.svg", "<svg/>");
    std::fs::remove_file(studio.sandbox.path(SELENE)).unwrap();
    studio.sandbox.write("templates/icons/own.svg", "<svg/>");
    for (real, link) in
        [("selene.toml", SELENE), ("icon.svg", "templates/icons/linked.svg"), ("", "data/brumes/images")]
    {
        std::os::unix::fs::symlink(outside.path(real), studio.sandbox.path(link)).unwrap();
    }
    studio.refuses(
        "write",
        edit(&selene(), json!(["concept"]), json!("Éclaireuse"), json!("Autre")),
        "outside-project",
    );
    assert_eq!(outside.read("selene.toml"), text);
    assert_eq!(
        ["own", "linked"].map(|name| studio.request(&format!("GET /assets/icons/{name}.svg"), "", "").0),
        [200, 404]
    );
    let target = json!({ "game": "brumes", "catalog": "equipement", "entry": "Dague" });
    studio.refuses(
        "write",
        json!({ "what": "picture", "target": target, "file": upload("a.svg", "<svg/>") }),
        "output-outside-project",
    );
}

#[test]
fn an_upload_over_the_limit_is_refused() {
    let studio = Studio::in_folder(Sandbox::new());
    assert_eq!(studio.request("POST /api/write", JSON, &" ".repeat((267 << 20) + 1)).0, 413);
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let studio = Studio::in_folder(Sandbox::new());
    let port = studio.port;
    studio
        .sandbox
        .run(&format!("serve --port {port}"))
        .fails_with(&format!("port {port} is already in use"))
        .says("--port 0");
}
