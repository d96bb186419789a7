//! `guess serve`, and requests to it.

use std::io::{BufRead, BufReader};
use std::process::Child;

use ureq::http::{Request, Response};

use super::Sandbox;

pub struct Server {
    process: Child,
    /// With a closing slash.
    pub url: String,
    pub sandbox: Sandbox,
}

impl Server {
    pub fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut process = sandbox.command("serve --port 0").spawn().unwrap();
        let mut lines =
            BufReader::new(process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let url = lines.find(|line| line.starts_with("http://")).unwrap();
        Self { process, url, sandbox }
    }

    /// Checks that `yaml` replays green.
    #[track_caller]
    pub fn assert_replays(&self, yaml: &str) {
        self.sandbox.write("downloaded.yaml", yaml);
        super::assert_holds(&self.sandbox.output("replay downloaded.yaml", ""), "1 passed");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// An error status is an answer like any other.
pub fn request(method: &str, url: &str, headers: &[(&str, &str)], body: &str) -> Response<String> {
    let agent =
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let request =
        Request::builder().method(method).uri(url).header("Content-Type", "application/json");
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    let response = if body.is_empty() {
        agent.run(request.body(()).unwrap())
    } else {
        agent.run(request.body(body).unwrap())
    };
    response.unwrap().map(|mut body| body.read_to_string().unwrap())
}
