//! Where the commands write, and where they refuse to.

mod support;

use support::{Site, assert_has};

const WRITERS: [&str; 2] = ["merge", "uml"];
const MODEL: &str = "fleet port --extensions site --mappings mappings.xml --settings codegen_settings.json";
const INPUTS: [&str; 4] = ["fleet/Fleet.xml", "site/field.xml", "mappings.xml", "codegen_settings.json"];

#[track_caller]
fn assert_spared(site: &Site, output: &str, input: &str) {
    let before = site.read(input);
    for command in WRITERS {
        assert_has(&site.fom(&format!("{command} {MODEL} -o {output}")).exits(2).stderr, &["it is one of the inputs"]);
        assert_eq!(site.read(input), before);
    }
}

#[test]
fn no_command_overwrites_an_input() {
    let site = Site::with_examples();
    for input in INPUTS {
        assert_spared(&site, input, input);
        assert_spared(&site, &format!("port/../{input}"), input);
    }
    std::fs::hard_link(site.path("mappings.xml"), site.path("same")).unwrap();
    assert_spared(&site, "same", "mappings.xml");
}

#[test]
fn the_reference_does_not_overwrite_an_input_that_has_its_name() {
    let site = Site::with_examples();
    let mappings = site.read("mappings.xml");
    site.write("web/index.html", &mappings).fom("html fleet port --mappings web/index.html -o web").exits(2);
    assert_eq!(site.read("web/index.html"), mappings);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File};
    use std::io::Write;
    use std::os::unix::fs::symlink;

    use super::support::Run;
    use super::*;

    #[test]
    fn a_link_does_not_hide_an_input() {
        let site = Site::with_examples();
        symlink("fleet/Fleet.xml", site.path("to-module")).unwrap();
        assert_spared(&site, "to-module", "fleet/Fleet.xml");
        symlink("site", site.path("to-dir")).unwrap();
        assert_spared(&site, "to-dir/field.xml", "site/field.xml");
        fs::rename(site.path("port/Port.xml"), site.path("original")).unwrap();
        symlink("../original", site.path("port/Port.xml")).unwrap();
        assert_spared(&site, "original", "original");
    }

    #[test]
    fn an_output_goes_through_a_link_even_to_a_file_that_is_not_there_yet() {
        let site = Site::with_examples();
        symlink("all.xml", site.path("link")).unwrap();
        site.fom("merge fleet -o link").exits(0);
        assert!(site.path("link").is_symlink());
        assert_has(&site.read("all.xml"), &["<name>Vessel</name>"]);
        symlink("loop", site.path("loop")).unwrap();
        assert_has(&site.fom("merge fleet -o loop").exits(2).stderr, &["loop"]);
    }

    #[test]
    fn a_redirected_stream_keeps_what_is_written_before_and_after() {
        let site = Site::with_examples();
        for command in WRITERS {
            let result = site.fom(&format!("{command} fleet -o -")).exits(0).stdout;
            for stream in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
                let mut log = File::create(site.path("log")).unwrap();
                log.write_all(b"before\n").unwrap();
                let (mut run, shared) =
                    (site.command(&format!("{command} fleet -o {stream}")), log.try_clone().unwrap());
                Run::of(if stream == "/dev/stderr" { run.stderr(shared) } else { run.stdout(shared) }).exits(0);
                log.write_all(b"after\n").unwrap();
                assert_eq!(site.read("log"), format!("before\n{result}after\n"), "{command} to {stream}");
            }
        }
    }
}
