//! Generated codecs against other encoders' bytes, and against random values and bytes.

mod dynamic;
mod properties;
mod table;

use fom_conformance::corpus;
use fom_conformance::vectors::{hex, to_serde};

mod published {
    use crate::table::{Entry, Table};

    include!(concat!(env!("OUT_DIR"), "/published.rs"));

    pub static MODELS: std::sync::LazyLock<Vec<Table>> = std::sync::LazyLock::new(models);

    #[test]
    fn reported_faults_of_other_decoders() {
        use netn3::{prelude::*, rpr};

        let other = rpr::RfModulationTypeVariantStruct::from_bytes(&[0, 0]).unwrap();
        assert_eq!(other.discriminant(), rpr::MajorRfModulationTypeEnum16::Other);
        assert_eq!(rpr::IsPartOfStruct::from_bytes(&[0; 24]), Ok(rpr::IsPartOfStruct::default()));
    }

    #[test]
    fn every_datatype_round_trips_and_survives_bad_bytes() {
        MODELS.iter().for_each(crate::properties::check);
    }

    #[test]
    fn values_at_run_time_agree_with_generated_code() {
        crate::dynamic::check(&MODELS, 6);
    }
}

/// The datatypes of all other published sets, where they differ from those above and from each other.
mod other_sets {
    use crate::table::{Entry, Table};

    include!(concat!(env!("OUT_DIR"), "/other_sets.rs"));

    #[test]
    fn every_datatype_round_trips_and_survives_bad_bytes() {
        models().iter().for_each(crate::properties::check);
    }

    #[test]
    fn values_at_run_time_agree_with_generated_code() {
        crate::dynamic::check(&models(), 48);
    }
}

/// That this module compiles shows that rustc accepts what the model accepts.
#[deny(warnings)]
mod generated {
    use crate::table::{Entry, Table};

    include!(concat!(env!("OUT_DIR"), "/generated.rs"));

    #[test]
    fn every_datatype_round_trips_and_survives_bad_bytes() {
        models().iter().for_each(crate::properties::check);
    }

    #[test]
    fn values_at_run_time_agree_with_generated_code() {
        crate::dynamic::check(&models(), 24);
    }
}

#[test]
fn every_vector_encodes_to_its_bytes_and_decodes_to_its_value() {
    let vectors = ["vectors.json", "disputed.json"].map(|file| corpus::json(&corpus::wire(file)));
    let schemas: Vec<_> = published::MODELS.iter().map(|table| fom_value::Schema::new(&table.model)).collect();
    let mut passed = 0;
    for vector in vectors.iter().flat_map(|file| file.as_array().unwrap()) {
        let set = match vector["fom"].as_str().unwrap() {
            "rpr2" | "link16" => "netn3",
            "mim" => "synthetic",
            other => other,
        };
        let (table, schema) = published::MODELS.iter().zip(&schemas).find(|(table, _)| table.name == set).unwrap();
        let datatype = table.model.find_datatype(vector["type"].as_str().unwrap()).unwrap();
        let (_, entry) = table.entries.iter().find(|(id, _)| *id == datatype).unwrap();
        let (value, bytes) =
            ((entry.parse)(&to_serde(&table.model, datatype, &vector["value"])), hex(vector["hex"].as_str().unwrap()));
        assert_eq!((entry.encode)(&*value).as_ref(), Ok(&bytes), "{vector}");
        assert!((entry.decode)(&bytes).is_ok_and(|decoded| decoded.equals(&*value)), "{vector}");
        let pair = dynamic::Pair::new(table, schema, datatype, entry);
        assert_eq!(
            pair.encode(&to_serde(&table.model, datatype, &vector["value"])),
            Some(Ok(bytes.clone())),
            "{vector}"
        );
        assert_eq!(pair.decode(&bytes), Ok(()), "{vector}");
        passed += 1;
    }
    assert!(passed >= 785, "only {passed} vectors");
}
