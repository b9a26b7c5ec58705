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
    let berth = "bytes with Berth, when Kind is Berth (1) offset size content 0 1 Kind: DestinationKind, u8 1 7 (padding) 8 2 Berth:";
    assert_has(&show("Destination"), &["aligned to 8", berth]);
    assert_has(&show("Route"), &["fleet::Route = Vec<Position>", "0 4 (count) 4 4 (padding) 8 varies"]);
    assert_has(&show("Wind"), &["size 12 bytes", "8 4 Height: Distance, f32 big-endian"]);
}

fn show_depot(name: &str) -> String {
    let site = Site::new();
    site.write("depot/Depot.xml", include_str!("views/depot/Depot.xml"));
    site.write("annex/Annex.xml", include_str!("views/annex/Annex.xml"));
    site.fom(&format!("show {name} depot annex")).exits(0).stdout
}

#[test]
fn the_offsets_of_parts_count_from_the_start_of_the_whole() {
    let carry = "8 16 Carry: Pallet 8 1 · Flag: HLAoctet, u8 9 3 · (padding) 12 4 · Slope: Angle, f32 big-endian 16 8";
    assert_has(&show_depot("Command"), &["bytes with Carry, when Wanted is Back (-1) or Road (3, [10..19])", carry]);
}

#[test]
fn records_that_repeat_one_another_are_not_opened_without_end() {
    let record = |level: usize| {
        let part = level.checked_sub(1).map_or("HLAoctet".to_owned(), |below| format!("R{below}"));
        let fields = format!(r#"<field name="A" dataType="{part}"/><field name="B" dataType="{part}"/>"#);
        format!(r#"<fixedRecordData name="R{level}">{fields}</fixedRecordData>"#)
    };
    let records: String = (0..14).map(record).collect();
    let module = evolved(&format!("<dataTypes><fixedRecordDataTypes>{records}</fixedRecordDataTypes></dataTypes>"));
    let page = Site::new().write("m/a.xml", &module).fom("show R13 m").exits(0).stdout;
    assert_has(&page, &["8192 8192 B: R12 · (show this datatype for its parts)"]);
    assert!(page.lines().count() < 2100);
}

#[test]
fn each_note_is_shown_once_with_all_that_cite_it() {
    let expected = [
        "note Road, on Truck, Gear Not for <b>rails</b>.",
        "note Reverse, on Truck, Gear A trailer jackknifes in -1.",
        "note Road, on Toll Paid at the gate.",
        "note Level, on Tilt Default value: whatever the road is",
    ];
    assert_has(&show_depot("Truck"), &expected);
    assert_has(&show_depot("Tanker"), &["note Six, on Wheels"]);
    assert_has(&show_depot("Gears"), &["note Reverse, on Back"]);
}

#[test]
fn the_management_model_is_shown_without_being_asked_for() {
    let module = r#"<objects><objectClass name="HLAobjectRoot"><objectClass name="HLAmanager">
        <objectClass name="HLAfederate"><attribute name="Seat" dataType="HLAoctet"/></objectClass>
        </objectClass></objectClass></objects>"#;
    let run = Site::new().write("m/a.xml", &evolved(module)).fom("show HLAfederate m").exits(0);
    assert_has(&run.stdout, &["class HLAobjectRoot.HLAmanager.HLAfederate", "Seat seat: u8"]);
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
fn a_datatype_that_holds_itself_is_laid_out_once() {
    let module = r#"<dataTypes>
        <arrayDataTypes><arrayData name="Units" dataType="Unit" cardinality="Dynamic" encoding="HLAvariableArray"/>
        </arrayDataTypes>
        <fixedRecordDataTypes><fixedRecordData name="Unit" encoding="HLAfixedRecord">
        <field name="Left" dataType="Units"/><field name="Right" dataType="Units"/>
        </fixedRecordData></fixedRecordDataTypes></dataTypes>"#;
    let run = Site::new().write("m/a.xml", &evolved(module)).fom("show Unit m").exits(0);
    assert_eq!(run.stdout.matches("(as above)").count(), 2, "{}", run.stdout);
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    assert_has(&Site::with_examples().fom("show Vesel fleet").exits(2).stderr, &["did you mean `Vessel`?"]);
}
