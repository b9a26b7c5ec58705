//! Users' crates under the real cargo: rebuilds, lints, editions, and the size of what they get.

use std::path::Path;

use fom_conformance::consumer::{Consumer, repository, succeed};
use fom_conformance::corpus;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

fn consumer(name: &str, edition: &str) -> Consumer {
    Consumer::new(Path::new(env!("CARGO_TARGET_TMPDIR")), name, edition)
}

fn class(name: &str, attribute: &str) -> String {
    format!(
        r#"<objectModel><objects><objectClass name="{name}"><attribute name="{attribute}"/></objectClass></objects></objectModel>"#
    )
}

#[test]
fn a_change_to_any_input_rebuilds_and_nothing_else_does() {
    let user = consumer("rebuilds", "2024");
    user.write("my foms/a.xml", class("Lamp", "Lit"));
    user.write("site.xml", class("Lamp", "Track"));
    user.write("other/site.xml", class("Lamp", "Elsewhere"));
    user.write(
        "m.xml",
        r#"<senMapping><class name="Lamp"><property name="Lit" writable="true"/></class></senMapping>"#,
    );
    user.write("s.json", r#"{"classes": {"Lamp": {"checkedProperties": []}}}"#);
    user.write(
        "src/main.rs",
        r#"
        fom::fom!(dirs = ["my foms" as p], mappings = "m.xml", extensions = ["$SITE/site.xml"], settings = "s.json");
        use prelude::*;
        fn main() {
            let attributes = hla::AnyObject::CLASSES.iter().flat_map(|class| class.attributes());
            attributes.for_each(|attribute| print!("{} {:?}, ", attribute.name, attribute.mode));
            print!("{:?}", p::LampBase::discovered("").set_lit(Vec::new()));
        }"#,
    );
    // The output, if cargo compiled the crate first. It runs in the workspace's root, not the member's.
    let run_at = |site: &str| {
        let (output, log) = succeed(user.cargo("run").env("SITE", site));
        log.contains("Compiling rebuilds").then_some(output)
    };
    let run = || run_at(".");
    assert_eq!(run().unwrap(), "Lit DynamicReadWrite, Track DynamicReadOnly, Ok(())");
    user.write("my foms/notes.txt", "not an input");
    assert_eq!(run(), None);

    user.edit("my foms/a.xml", "<attribute", r#"<attribute name="First"/><attribute"#);
    assert!(run().unwrap().starts_with("First DynamicReadOnly"));
    user.edit("site.xml", "Track", "Trail");
    assert!(run().unwrap().contains("Trail"));
    user.edit("m.xml", "<property", r#"<property name="First" writable="true"/><property"#);
    assert!(run().unwrap().starts_with("First DynamicReadWrite"));
    user.edit("s.json", "[]", r#"["Lit"]"#);
    assert!(run().unwrap().ends_with(r#"Err(Unimplemented("check_lit"))"#));
    assert!(run_at("other").unwrap().contains("Elsewhere"));

    user.write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=my foms"); }"#);
    assert!(run().is_some());
    assert_eq!(run(), None);
    user.write("my foms/b.xml", class("Rock", "Added"));
    assert!(run().unwrap().contains("Added"));
}

/// trybuild strips line numbers from other files, so they are checked here.
#[test]
fn an_error_has_a_path_line_and_column_that_a_terminal_can_open() {
    let user = consumer("faulty", "2024");
    user.write("foms/a.xml", class("Lamp", "Lit").replace("<attribute", "\r\n  <attribute dataType=\"Missing\""));
    user.write("src/lib.rs", r#"fom::fom!(dirs = ["foms"]);"#);
    let log = String::from_utf8(user.cargo("check").output().unwrap().stderr).unwrap();
    assert!(log.contains("--> member/foms/a.xml:2:24") && log.contains("--> member/src/lib.rs:1:19"), "{log}");
}

#[test]
fn the_expansion_is_silent_under_every_lint_in_both_editions() {
    let fixture = |name: &str| repository().join("tests/foms").join(name);
    let own = ["kinds", "names", "prose", "base", "derived"].map(fixture).to_vec();
    for (edition, dirs) in [("2021", own.clone()), ("2024", [own, corpus::headline().to_vec()].concat())] {
        let user = consumer(&format!("lints{edition}"), edition);
        let (mappings, settings) = (fixture("lamp-mappings.xml"), fixture("settings.json"));
        let invocation = format!("fom::fom!(dirs = {dirs:?}, mappings = {mappings:?}, settings = {settings:?});");
        let lints = "#![deny(warnings, missing_docs, missing_debug_implementations, unreachable_pub, rust_2018_idioms, clippy::pedantic)]";
        let private = format!("mod private {{ fom::fom!(dirs = {:?}); }}", [fixture("kinds")]);
        user.write(
            "src/lib.rs",
            format!("//! A user's crate.\n{lints}\n#![forbid(unsafe_code)]\n{invocation}\n{private}\n"),
        );
        for command in ["clippy", "doc --no-deps"] {
            let (_, log) = succeed(&mut user.cargo(command));
            assert!(!log.contains("warning"), "{log}");
        }
        assert!(succeed(&mut user.cargo("test --doc")).0.contains("running 0 tests"));

        let page = user.root.with_file_name("consumers").join(format!("doc/lints{edition}/prose/trait.Noisy1.html"));
        let page = std::fs::read_to_string(page).unwrap();
        for text in [
            "&lt;script&gt;alert(",
            "<p># Heading</p>",
            "<p>- item</p>",
            "[a](b) [^1]",
            "&amp;amp; *a* _b_ `c` ~~d~~ \\ */ -- ...",
        ] {
            assert!(page.contains(text), "{text} is not text in the docs");
        }
    }
}

/// The tokens that `fom!` wrote, and so not the implementations that the standard derives add.
fn count(tokens: TokenStream) -> usize {
    let mut in_derived = false;
    let count_one = |token| match token {
        TokenTree::Group(group)
            if group.delimiter() == Delimiter::Bracket
                && group.stream().into_iter().next().is_some_and(
                    |first| matches!(first, TokenTree::Ident(name) if name == "automatically_derived"),
                ) =>
        {
            in_derived = true;
            0
        }
        TokenTree::Group(group) if in_derived => {
            in_derived = group.delimiter() != Delimiter::Brace;
            0
        }
        TokenTree::Group(group) => 2 + count(group.stream()),
        _ => usize::from(!in_derived),
    };
    tokens.into_iter().map(count_one).sum()
}

/// rust-analyzer drops an expansion above two million tokens.
#[test]
fn the_largest_published_foms_stay_under_a_million_tokens() {
    let user = consumer("tokens", "2024");
    for dirs in [&["rpr3/rpr"][..], &["rpr2-2015/rpr", "netn4/netn"]] {
        user.write(
            "src/lib.rs",
            format!("fom::fom!(dirs = {:?});", dirs.iter().map(|dir| corpus::fom(dir)).collect::<Vec<_>>()),
        );
        let mut expand = user.cargo("rustc --profile check -p tokens -- -Zunpretty=expanded");
        let tokens = count(succeed(expand.env("RUSTC_BOOTSTRAP", "tokens")).0.parse().unwrap());
        println!("{dirs:?}: {tokens} tokens");
        assert!((100_000..1_000_000).contains(&tokens), "{dirs:?}: {tokens}");
    }
}

#[test]
fn a_release_binary_carries_only_the_classes_that_it_uses() {
    let user = consumer("lean", "2024");
    user.write("src/lib.rs", format!("fom::fom!(dirs = {:?});", corpus::headline()));
    user.write(
        "src/main.rs",
        r#"use lean::{prelude::*, rpr};
        fn main() { println!("{:?}", rpr::AircraftBase::discovered("jet").encode_all()); }"#,
    );
    succeed(&mut user.cargo("build --release"));
    let binary = std::fs::read(user.root.with_file_name("consumers").join("release/lean")).unwrap();
    assert!(contains(&binary, "Platform.Aircraft") && contains(&binary, "AfterburnerOn"));
    for other in ["GroundVehicle", "RadioTransmitter", "WeaponFire", "NETN_", "EmitterFunctionEnum8"] {
        assert!(!contains(&binary, other), "{other}");
    }
}

#[test]
fn nothing_is_compiled_to_machine_code_until_it_is_used() {
    let user = consumer("unused", "2024");
    let (dirs, mappings) = (corpus::headline(), corpus::fom("sen-mappings.xml"));
    user.write("src/lib.rs", format!("fom::fom!(dirs = {dirs:?}, mappings = {mappings:?}); pub fn ours() {{}}"));
    let assembled = user.path("unused.ll");
    let emit = format!("--emit=llvm-ir={}", assembled.display());
    succeed(user.cargo("rustc -p unused -- -Ccodegen-units=1").arg(emit));
    let code = std::fs::read_to_string(assembled).unwrap();
    let functions: Vec<_> = code.lines().filter(|line| line.starts_with("define")).collect();
    assert!(matches!(functions[..], [only] if only.contains("ours")), "{functions:#?}");
}

#[test]
fn a_library_does_not_carry_the_files_that_it_was_built_from() {
    let user = consumer("discreet", "2024");
    user.write("foms/a.xml", class("Lamp", "Lit") + "<!-- for our eyes only -->");
    user.write("src/lib.rs", r#"fom::fom!(dirs = ["foms"]);"#);
    succeed(&mut user.cargo("build"));
    let library = std::fs::read(user.root.with_file_name("consumers").join("debug/libdiscreet.rlib")).unwrap();
    assert!(contains(&library, "HLAobjectRoot.Lamp") && !contains(&library, "for our eyes only"));
}

/// rustc follows a chain of constants only so far, and each class's metadata leads to its parent's.
#[test]
fn the_deepest_hierarchy_that_can_be_read_compiles() {
    let depth = fom_model::limits::NESTING_DEPTH - 2;
    let chain = |tag: &str, prefix: &str| {
        let opened: Vec<_> = (1..=depth).map(|level| format!(r#"<{tag} name="{prefix}{level}">"#)).collect();
        opened.concat() + &format!("</{tag}>").repeat(depth)
    };
    let (classes, interactions) = (chain("objectClass", "C"), chain("interactionClass", "I"));
    let user = consumer("deep", "2024");
    user.write(
        "foms/a.xml",
        format!("<objectModel><objects>{classes}</objects><interactions>{interactions}</interactions></objectModel>"),
    );
    user.write(
        "src/main.rs",
        format!(
            r#"fom::fom!(dirs = ["foms"]);
            use prelude::*;
            fn main() {{
                let interactions = std::iter::successors(Some(foms::I{depth}::META), |child| child.parent);
                print!("{{}} {{}}", foms::C{depth}Base::new("x").meta().lineage().count(), interactions.count());
            }}"#
        ),
    );
    assert_eq!(succeed(&mut user.cargo("run")).0, format!("{0} {0}", depth + 1));
}

#[test]
fn each_of_a_thousand_members_has_its_own_codec() {
    // Three widths, so that a member which took a neighbour's codec would be refused or come out wrong.
    let members = |tag: &str| {
        let types = ["HLAoctet", "HLAinteger16BE", "HLAinteger32LE"];
        let member = |index: usize| format!(r#"<{tag} name="M{index}" dataType="{}"/>"#, types[index % 3]);
        (0..1000).map(member).collect::<String>()
    };
    let user = consumer("wide", "2024");
    user.write(
        "foms/a.xml",
        format!(
            r#"<objectModel><objects><objectClass name="C">{}</objectClass></objects>
            <interactions><interactionClass name="I">{}</interactionClass></interactions></objectModel>"#,
            members("attribute"),
            members("parameter"),
        ),
    );
    user.write(
        "src/main.rs",
        r#"fom::fom!(dirs = ["foms"]);
        use prelude::*;
        fn main() {
            let sent: Vec<_> = (0..1000).map(|index| (format!("M{index}"), &[1, 2, 3, 4][..1 << (index % 3)])).collect();
            let is_sent = |pairs: &fom::wire::Encoded| pairs.iter().map(|(name, bytes)| (name.to_owned(), bytes)).eq(sent.clone());
            let mut object = foms::CBase::discovered("x");
            object.reflect(sent.clone()).unwrap();
            object.commit(Default::default());
            let message = foms::I::from_parameters(sent.clone()).unwrap().value;
            print!("{:x} {:x} ", object.m997(), message.m998);
            print!("{} {}", is_sent(object.encode_all().unwrap()), is_sent(&message.to_parameters().unwrap()));
        }"#,
    );
    assert_eq!(succeed(&mut user.cargo("run")).0, "102 4030201 true true");
}

fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn the_xml_and_its_writer_reach_only_a_program_that_embeds() {
    let user = consumer("embeds", "2024");
    let fleet = repository().join("examples/foms/fleet");
    let has_xml = || {
        succeed(&mut user.cargo("build"));
        contains(&std::fs::read(user.root.with_file_name("consumers").join("debug/embeds")).unwrap(), "<objectModel")
    };
    user.write("src/lib.rs", format!("fom::fom!(dirs = {fleet:?}, embed = false);"));
    user.write("src/main.rs", r#"fn main() { println!("{:?}", embeds::fleet::Distress::default()); }"#);
    assert!(!has_xml());
    assert!(!succeed(&mut user.cargo("tree")).0.contains("fom-writer"));

    user.edit("src/lib.rs", "embed = false", "embed = true");
    let refusal = user.cargo("check").output().unwrap().stderr;
    assert!(contains(&refusal, "`embed = true` needs the cargo feature"));

    user.edit("Cargo.toml", "fom = { ", r#"fom = { features = ["embed"], "#);
    user.write("src/main.rs", r#"fn main() { print!("{}", embeds::hla::FOM); }"#);
    assert!(has_xml());
}
