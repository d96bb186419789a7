//! Headless Chromium, driven through `chromedriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::server::{Server, request};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
pub const ENTER: &str = "\u{e007}";

pub struct Browser {
    driver: Child,
    session: String,
    pub server: Server,
}

impl Browser {
    pub fn open(view: &str) -> Self {
        let server = Server::start();
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is on the PATH");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")))
            .unwrap();

        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--window-size=1100,900",
        ];
        flags.extend(["--disable-background-networking", "--disable-component-update"]);
        // Chromium's sandbox does not start as root.
        #[cfg(unix)]
        flags.extend(nix::unistd::geteuid().is_root().then_some("--no-sandbox"));
        let options = json!({ "args": flags, "prefs": { "download.default_directory": server.sandbox.path("") } });
        let mut browser =
            Self { driver, session: format!("http://127.0.0.1:{port}/session"), server };
        let started = browser.post(
            "",
            json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options } } }),
        );
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser.go(view);
        browser
    }

    #[track_caller]
    pub fn post(&self, command: &str, body: Value) -> Value {
        let response =
            request("POST", &format!("{}{command}", self.session), &[], &body.to_string());
        assert!(response.status().is_success(), "{}", response.body());
        serde_json::from_str::<Value>(response.body()).unwrap()["value"].take()
    }

    pub fn go(&self, view: &str) {
        self.post("/url", json!({ "url": format!("{}#{view}", self.server.url) }));
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The texts of all that a selector matches.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts =
            format!("[...document.querySelectorAll({selector:?})].map((node) => node.textContent)");
        serde_json::from_value(self.evaluate(&texts)).unwrap()
    }

    /// Waits for an element that holds the text, and returns all of its text.
    #[track_caller]
    pub fn wait_for(&self, selector: &str, text: &str) -> String {
        self.wait_until(&format!("{text:?} in {selector}"), || {
            self.texts(selector).into_iter().find(|found| found.contains(text))
        })
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.post(&format!("/element/{}/click", self.find(selector)), json!({}));
    }

    #[track_caller]
    pub fn type_in(&self, selector: &str, keys: &str) {
        self.post(&format!("/element/{}/value", self.find(selector)), json!({ "text": keys }));
    }

    /// Clicks, and returns the text of the file that arrives.
    #[track_caller]
    pub fn download(&self, selector: &str, name: &str) -> String {
        self.click(selector);
        self.wait_until(name, || {
            std::fs::read_to_string(self.server.sandbox.path(name))
                .ok()
                .filter(|text| !text.is_empty())
        })
    }

    #[track_caller]
    fn find(&self, selector: &str) -> String {
        self.wait_for(selector, "");
        let element = self.post("/element", json!({ "using": "css selector", "value": selector }));
        element.as_object().unwrap().values().next().unwrap().as_str().unwrap().into()
    }

    #[track_caller]
    fn wait_until<T>(&self, what: &str, look: impl Fn() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited for {what} at:\n{}",
                self.evaluate("document.body.innerText")
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        request("DELETE", &self.session, &[], "");
        let _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}
