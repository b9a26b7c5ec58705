//! The models that the benchmarks use, in a crate of their own as a user would keep them.

/// What the wire benchmarks need of RPR 2 and NETN 3.
pub mod model {
    fom::fom!(
        dirs = ["$FOM_CORPUS/rpr2/rpr", "$FOM_CORPUS/netn3/netn"],
        mappings = "mappings.xml",
        only = ["Aircraft", "WeaponFire", "GeocentricPolygon", "HLAunicodeString"],
        serde = true,
    );
}

/// The largest published enumeration, with 2,854 enumerators.
pub mod largest {
    fom::fom!(dirs = ["$FOM_CORPUS/rpr3/rpr"], only = ["EmitterNameEnum16"]);
}
