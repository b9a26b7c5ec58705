//! `fom decode` and `fom encode`.

mod support;

use std::fs::File;

use support::{Run, Site, assert_has};

fn run(site: &Site, command: &str, name: &str, value: &str) -> Run {
    Run::of(site.command(command).args([name, value, "fleet"]))
}

fn piped(site: &Site, arguments: &str, input: &str) -> Run {
    Run::of(site.command(arguments).stdin(File::open(site.write("input", input).path("input")).unwrap()))
}

#[test]
fn a_datatype_or_a_member_goes_both_ways() {
    let site = Site::with_examples();
    for (name, hex, json) in [
        ("Destination", "01000000000000000004", r#"{"Berth":4}"#),
        ("Ferry.Passengers", "fffffffb", "-5"),
        ("fleet::Ferry.status", "02", r#""AtAnchor""#),
        ("Distress.Sender", "000000024142", r#""AB""#),
        ("Position.East", "7ff0000000000000", r#""Infinity""#),
        ("fleet.Speed", "3dcccccd", "0.1"),
        ("HLAunicodeString", "0000000300e9009b202e", r#""é\u009b\u202e""#),
        ("HLAtoken", "", "[]"),
    ] {
        assert_eq!(run(&site, "decode", name, hex).exits(0).stdout, format!("{json}\n"));
        assert_eq!(run(&site, "encode", name, json).exits(0).stdout, format!("{hex}\n"));
    }
}

#[test]
fn hex_is_read_as_tools_write_it() {
    let site = Site::with_examples();
    for hex in
        ["0x00000a7B", "00 00 0A 7b", "00:00:0a:7b", "0000 0a7b", "0x0, 0x0, 0xa, 0X7B", "00-00-0A-7B", " 00000a7b\n"]
    {
        assert_eq!(run(&site, "decode", "HeadCount", hex).exits(0).stdout, "2683\n", "{hex}");
    }
    assert_has(
        &run(&site, "decode", "HeadCount", "00 000 a7b").exits(2).stderr,
        &["those from byte 1 are an odd number"],
    );
    assert_has(&run(&site, "decode", "HeadCount", "0000Oa7b").exits(2).stderr, &["'O' is not a hexadecimal digit"]);
}

#[test]
fn a_dash_is_standard_input_as_windows_saves_it_too() {
    let site = Site::with_examples();
    assert_eq!(piped(&site, "decode HeadCount - fleet", "\u{feff}0000\r\n0070\r\n").exits(0).stdout, "112\n");
    let position = "\u{feff}{\r\n \"North\": 2,\r\n \"East\": 0\r\n}\r\n";
    assert_eq!(piped(&site, "encode Position - fleet", position).exits(0).stdout, "00000000000000004000000000000000\n");
}

#[test]
fn each_range_of_bytes_is_explained() {
    let site = Site::with_examples();
    let route = "00000001 ffffffff 4059000000000000 4069000000000000";
    let expected = "\
offset  bytes                    field      value
0       00 00 00 01                         (1 element)
4       ff ff ff ff                         (padding)
8       40 59 00 00 00 00 00 00  [0].East   100.0
16      40 69 00 00 00 00 00 00  [0].North  200.0
";
    assert_eq!(run(&site, "decode --explain", "Route", route).exits(0).stdout, expected);

    let text = run(&site, "decode --explain", "HLAASCIIstring", "00000009 414243444546474849").exits(0).stdout;
    assert!(text.ends_with("4       41 42 43 44 45 46 47 48         \"ABCDEFGHI\"\n12      49\n"), "{text}");
}

#[test]
fn bad_bytes_are_explained_up_to_the_fault() {
    let site = Site::with_examples();
    for (name, hex, last_rows) in [
        (
            "Destination",
            "02 00000000000000 4059000000000000 4069",
            "100.0 16 40 69 Waypoint.North error at byte 16: the bytes end",
        ),
        ("Position", "4059000000000000", "100.0 8 North error at byte 8: the bytes end"),
        ("HeadCount", "00000001 05", "1 4 05 error at byte 4: bytes are left over"),
        ("HLAASCIIstring", "00000002 41e9", "(2 elements) 4 41 e9 [1] error at byte 5: a character is not ASCII"),
    ] {
        assert_has(&run(&site, "decode --explain", name, hex).exits(1).stdout, &[last_rows]);
    }
}

#[test]
fn faults_of_the_value_and_of_the_call_have_their_exit_codes() {
    let site = Site::with_examples();
    for (command, name, value, code, message) in [
        ("decode", "Position", "00", 1, "`East` at byte 0: the bytes end too soon"),
        ("encode", "Destination", r#"{"Berht":4}"#, 1, "no alternative `Berht`; did you mean `Berth`?"),
        ("encode", "Position", r#"{"East":4}"#, 1, "the field `North` of `Position` is missing"),
        ("encode", "Callsign", r#""TOO LONG""#, 1, "8 elements, where at most 7 fit"),
        ("encode", "Destination", r#"{"NoAlternative":"Berth"}"#, 1, "the discriminant chooses another alternative"),
        ("encode", "NavigationStatus", "AtAnchor", 2, "needs double quotes"),
        ("decode", "Positon", "00", 2, "did you mean `Position`?"),
        ("decode", "Ferry.Pasengers", "00", 2, "did you mean `Passengers`?"),
        ("decode", "Fery.Passengers", "00", 2, "did you mean `Vessel.Ferry`?"),
    ] {
        let run = run(&site, command, name, value).exits(code);
        assert_has(&run.stderr, &[message]);
        assert_eq!(run.stdout, "");
    }
}
