//! `fom show`.

mod support;

use support::{Site, assert_has, evolved};

fn show(name: &str) -> String {
    let options = "--mappings mappings.xml --settings codegen_settings.json --extensions site";
    Site::with_examples().fom(&format!("show {name} fleet port {options}")).exits(0).stdout
}

#[test]
fn every_spelling_finds_the_item() {
    let page = show("HLAobjectRoot.WeatherStation");
    for name in
        ["WeatherStation", "port.WeatherStation", "port::WeatherStation", "weather_station", "WeatherStationBase"]
    {
        assert_eq!(show(name), page);
    }
    let expected = [
        "Rust port::WeatherStation, with WeatherStationBase and WeatherStationImpl",
        "mappings <class name=\"WeatherStation\">",
        "settings \"port.WeatherStation\"",
        "SampleInterval sample_interval: Interval dynamic read-write, checked 4 bytes port/Port.xml:",
        "request_forecast(ahead: Interval) -> Reply<",
        "gale_warning(wind: Wind)",
    ];
    assert_has(&page, &expected);
}

#[test]
fn each_member_has_the_file_that_declared_it() {
    let expected = [
        "attributes of Vessel Callsign callsign: Callsign static read-write 4 bytes or more fleet/Fleet.xml:17:17",
        "pilot_on_board: bool dynamic read-only 4 bytes site/attribute.xml:10:17",
        "attributes of Tug BollardPull bollard_pull: Force static read-write 4 bytes port/Port.xml:23:19",
    ];
    assert_has(&show("Tug"), &expected);
    assert_has(&show("NavigationStatus"), &["InQuarantine = 100 site/enumerator.xml:8:"]);
    assert_has(
        &show("RequestForecast"),
        &["hlaInteraction=\"Weather.RequestForecast\"", "parameters of Weather RequestId"],
    );
}

#[test]
fn a_datatype_has_its_bytes() {
    // An octet, then padding to the boundary of the widest alternative, a record of two doubles.
    let berth = "bytes with Berth offset size content 0 1 Kind: DestinationKind, u8 1 7 (padding) 8 2 Berth:";
    assert_has(&show("Destination"), &["aligned to 8", berth]);
    assert_has(&show("Route"), &["fleet::Route = Vec<Position>", "0 4 (count) 4 4 (padding) 8 varies"]);
    assert_has(&show("Wind"), &["size 12 bytes", "8 4 Height: Distance, f32 big-endian"]);
}

#[test]
fn namesakes_are_all_shown_as_text() {
    let site = Site::new();
    let module = r#"<objects><objectClass name="Mine" semantics="Goes&#27;[2J off."/></objects>
        <interactions><interactionClass name="Mine"/></interactions>"#;
    let run = site.write("m/a.xml", &evolved(module)).fom("show Mine m").exits(0);
    assert_has(&run.stdout, &["class HLAobjectRoot.Mine Goes\\u001b[2J off.", "m::MineInteraction"]);
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    assert_has(&Site::with_examples().fom("show Vesel fleet").exits(2).stderr, &["did you mean `Vessel`?"]);
}
