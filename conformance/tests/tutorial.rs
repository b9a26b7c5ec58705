//! Follows `docs/tutorial.md` as its reader does: it saves each listing, and runs each transcript for the output shown.

use std::fs;
use std::path::Path;

use fom_conformance::consumer::{Consumer, repository, succeed};
use fom_conformance::corpus;

const PAGE: &str = include_str!("../../docs/tutorial.md");
/// The address of the page's last section, which runs only where a server has been started there.
const OPENRTI: &str = "evolved:rti://127.0.0.1:14321";

#[test]
fn the_tutorial_gives_the_output_that_it_shows() {
    let reader = Consumer::new(Path::new(env!("CARGO_TARGET_TMPDIR")), "tutorial", "2024");
    for module in fs::read_dir(corpus::fom("rpr2/rpr")).unwrap() {
        let module = module.unwrap();
        reader.write(&format!("foms/rpr/{}", module.file_name().display()), fs::read(module.path()).unwrap());
    }
    let has_openrti = std::env::var("FOM_TEST_RTI").is_ok_and(|address| address == OPENRTI);
    let checkout = format!("\"{}", repository().display());

    let mut transcripts = 0;
    for block in PAGE.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            // These install and download, which the set-up above stands for.
            ("sh", _) => {}
            ("console", transcript) if transcript.contains(OPENRTI) && !has_openrti => {}
            ("console", transcript) => {
                replay(&reader, transcript);
                transcripts += 1;
            }
            (_, listing) => reader.write(file_name(listing), listing.replace("\"../fom", &checkout)),
        }
    }
    assert_eq!(transcripts, 3 + usize::from(has_openrti));
}

/// The word after the mark of the comment that opens a listing.
fn file_name(listing: &str) -> &str {
    listing.split_whitespace().nth(1).unwrap()
}

fn replay(reader: &Consumer, transcript: &str) {
    let commands: Vec<_> = transcript.lines().filter_map(|line| line.strip_prefix("$ ")).collect();
    let shown: Vec<_> = transcript.lines().filter(|line| !line.starts_with("$ ")).collect();

    // A federate waits for its peer without end, so the failure of one must not hang the test.
    let mut shell = reader.command("timeout");
    shell.args(["20m", "sh", "-ec", &commands.join("\n")]).current_dir(reader.path(""));
    let (stdout, stderr) = succeed(&mut shell);
    assert_eq!(stdout.lines().collect::<Vec<_>>(), shown, "{stderr}");
    assert!(!stderr.contains("(bin \"airfield\") generated") && !stderr.contains("(lib) generated"), "{stderr}");
}
