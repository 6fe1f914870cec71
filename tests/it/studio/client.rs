//! A studio that runs in a sandbox, and the requests that its page would make.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use crate::support::Sandbox;

pub const NOTHING: Json = Json::Null;
pub const SELENE: &str = "data/brumes/characters/selene.toml";

/// A process that ends with its test, even one that fails.
pub struct Running(pub Child);

pub struct Studio {
    pub sandbox: Sandbox,
    pub port: u16,
    pub _server: Running,
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Studio {
    pub fn in_folder(sandbox: Sandbox) -> Self {
        Self::started_by(sandbox.command(), sandbox)
    }

    pub fn started_by(mut command: Command, sandbox: Sandbox) -> Self {
        let mut server =
            command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let port = address.trim().strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
        Self { sandbox, port, _server: Running(server) }
    }

    /// With the campaign `brumes` of `game`; for Aubaine, with Sélène in it.
    pub fn of_campaign(game: &str) -> Self {
        let sandbox = Sandbox::with_cases();
        sandbox.write("data/brumes/game.toml", format!("extends = '{game}'\n"));
        if game == "aubaine" {
            sandbox.write(SELENE, sandbox.read("selene.toml").replace("\"aubaine\"", "\"brumes\""));
        }
        Self::in_folder(sandbox)
    }

    /// The status, and the whole response. `headers` end in CRLF; the usual Host is added unless they have one.
    pub fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: 127.0.0.1:{}\r\n", self.port) };
        let head =
            format!("{line} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {}\r\n\r\n", body.len());
        // A server that refuses a request may hang up before it is whole.
        _ = stream.write_all((head + body).as_bytes());
        let mut response = Vec::new();
        _ = stream.read_to_end(&mut response);
        let response = String::from_utf8_lossy(&response).into_owned();
        (response[9..12].parse().unwrap(), response)
    }

    #[track_caller]
    pub fn ask(&self, route: &str, request: Json) -> Json {
        let (status, response) = self.request(&format!("POST /api/{route}"), JSON, &request.to_string());
        assert_eq!(status, 200, "{response}");
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    #[track_caller]
    pub fn gets(&self, route: &str, request: Json) -> Json {
        let mut answer = self.ask(route, request);
        assert!(!answer["result"].is_null(), "{answer:#}");
        answer["result"].take()
    }

    #[track_caller]
    pub fn refuses(&self, route: &str, request: Json, code: &str) -> Json {
        let answer = self.ask(route, request);
        assert!(answer["result"].is_null(), "{answer:#}");
        found(&answer, code).clone()
    }

    /// Waits until the files' state has another name than `after`, and gives it.
    pub fn revision(&self, after: &str) -> String {
        let (_, response) = self.request(&format!("GET /api/changes?after={after}"), "", "");
        response.split_once("\r\n\r\n").unwrap().1.into()
    }

    #[track_caller]
    pub fn pdf(&self, document: Json) -> Vec<u8> {
        let pdf = self.gets("paper", json!({ "game": "brumes", "document": document }));
        BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap()
    }
}

pub const JSON: &str = "Content-Type: application/json\r\n";

#[track_caller]
pub fn found<'a>(answer: &'a Json, code: &str) -> &'a Json {
    let mut all = answer["diagnostics"].as_array().unwrap().iter();
    all.find(|found| found["code"] == code).unwrap_or_else(|| panic!("no {code} in {:#}", answer["diagnostics"]))
}

pub fn selene() -> Json {
    json!({ "game": "brumes", "character": "selene" })
}

pub fn edit(target: &Json, path: Json, was: Json, value: Json) -> Json {
    json!({ "what": "field", "target": target, "path": path, "was": was, "value": value })
}

pub fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Json {
    json!({ "name": name, "bytes": BASE64_STANDARD.encode(bytes) })
}
