//! The datatypes of the standard MIM, which every FOM may use without declaring them.

use std::sync::LazyLock;

use super::grammar::DATATYPE_TABLES;
use super::module::Edition;
use super::tag::Tag;

const NUMBERS: [(&str, &str, &[u8]); 3] = [
    ("HLAinteger", "signed integer", &[16, 32, 64]),
    ("HLAfloat", "IEEE floating point", &[32, 64]),
    ("HLAoctetPair", "unsigned integer", &[16]),
];

const HLA4_NUMBERS: (&str, &str, &[u8]) = ("HLAunsignedInteger", "unsigned integer", &[16, 32, 64]);

/// Datatypes that differ only in name: what they stand on, then their names with spaces between.
type Family = (&'static str, &'static str);

const SIMPLE: [Family; 5] = [
    ("HLAoctet", "HLAASCIIchar HLAbyte"),
    ("HLAoctetPairBE", "HLAunicodeChar"),
    ("HLAinteger32BE", "HLAcount HLAseconds HLAmsec HLAindex"),
    ("HLAfloat64BE", "HLAfloat64Time"),
    ("HLAinteger64BE", "HLAinteger64Time"),
];

const EVOLVED_SIMPLE: Family = ("HLAinteger32BE", "HLAnormalizedFederateHandle");

const HLA4_SIMPLE: Family = (
    "HLAinteger64BE",
    "HLAnormalizedObjectClassHandle HLAnormalizedInteractionClassHandle HLAnormalizedObjectInstanceHandle \
     HLAnormalizedFederateHandle",
);

const ARRAYS: [Family; 6] = [
    ("HLAASCIIchar", "HLAASCIIstring"),
    ("HLAunicodeChar", "HLAunicodeString HLAupdateRateName"),
    ("HLAbyte", "HLAopaqueData HLAlogicalTime HLAtimeInterval"),
    ("HLAinteractionSubscription", "HLAinteractionSubList"),
    ("HLAobjectClassBasedCount", "HLAobjectClassBasedCounts"),
    ("HLAinteractionCount", "HLAinteractionCounts"),
];

const EVOLVED_ARRAYS: &[Family] = &[
    ("HLAunicodeChar", "HLAtransportationName"),
    ("HLAbyte", "HLAhandle"),
    ("HLAunicodeString", "HLAsynchPointList HLAmoduleDesignatorList HLAargumentList"),
    ("HLAhandle", "HLAhandleList"),
    ("HLAsynchPointFederate", "HLAsynchPointFederateList"),
];

const HLA4_ARRAYS: &[Family] = &[
    (
        "HLAbyte",
        "HLAfederateHandle HLAobjectClassHandle HLAattributeHandle HLAobjectInstanceHandle HLAinteractionClassHandle \
         HLAparameterHandle HLAdimensionHandle HLAregionHandle HLAmessageRetractionHandle HLAtransportationTypeHandle",
    ),
    ("HLAunicodeString", "HLAsyncPointList HLAmoduleDesignatorList"),
    ("HLAfederateHandle", "HLAfederateHandleList"),
    ("HLAattributeHandle", "HLAattributeHandleList"),
    ("HLAinteractionClassHandle", "HLAinteractionClassHandleList"),
    ("HLAfederateReference", "HLAfederateReferenceList"),
    ("HLAsyncPointFederate", "HLAsyncPointFederateList"),
    ("HLAargument", "HLAargumentList"),
];

const SERVICE_GROUPS: &str = "FederationManagement DeclarationManagement ObjectManagement OwnershipManagement \
    TimeManagement DataDistributionManagement SupportServices";

const RESIGN_ACTIONS: &str = "DivestOwnership DeleteObjectInstances CancelPendingAcquisitions \
    DeleteObjectInstancesThenDivestOwnership CancelPendingAcquisitionsThenDeleteObjectInstancesThenDivestOwnership \
    NoAction";

const ARGUMENT_TYPES: &str = "AttributeHandle AttributeHandleSet AttributeHandleValueMap AttributeSetRegionSetPair \
    AttributeSetRegionSetPairList BinaryData Boolean CallbackModel ConfigurationResult Credentials DimensionHandle \
    DimensionHandleSet FactoryClass FederateAmbassador FederateAttributes FederateHandle FederateHandleSaveStatusPair \
    FederateHandleSaveStatusPairSet FederateHandleSet FederateRestoreStatus FederateRestoreStatusSet \
    FederationExecutionInformation FederationExecutionInformationSet FederationExecutionMember \
    FederationExecutionMemberSet FomDesignator FomDesignatorSet InteractionClassHandle InteractionClassHandleSet \
    HLAargument HLAreturnedArgument LogicalTime LogicalTimeInterval MessageRetractionHandle Null Number \
    ObjectClassHandle ObjectInstanceHandle OrderType ParameterHandle ParameterHandleValueMap RangeBounds RegionHandle \
    RegionHandleSet ResignAction RestoreFailureReason RestoreStatus RtiConfiguration SaveFailureReason SaveStatus \
    ServiceGroup ServiceReportInitialRecord ServiceReportRecord String StringSet SuppliedArgumentList \
    SynchronizationPointFailureReason TimeIntervalQueryReturn TimeQueryReturn TransportationTypeHandle \
    UserSuppliedTag VariableLengthData MessageRetractionReturn";

impl Edition {
    /// Whether this edition's MIM has a datatype, so that its RTIs know it without a declaration.
    pub fn has_datatype(self, name: &str) -> bool {
        self.row(name).is_some()
    }

    /// Whether both editions' MIMs have a datatype of that name, but not the same one.
    pub fn differ_in(name: &str) -> bool {
        Self::Evolved.row(name).zip(Self::Hla4.row(name)).is_some_and(|(evolved, hla4)| evolved.xml != hla4.xml)
    }

    fn rows(self) -> &'static [Row] {
        static EVOLVED: LazyLock<Vec<Row>> = LazyLock::new(|| Mim::rows(Edition::Evolved));
        static HLA4: LazyLock<Vec<Row>> = LazyLock::new(|| Mim::rows(Edition::Hla4));
        match self {
            Self::Evolved => &EVOLVED,
            Self::Hla4 => &HLA4,
        }
    }

    fn row(self, name: &str) -> Option<&'static Row> {
        self.rows().iter().find(|row| row.name == name)
    }
}

/// The datatypes of both editions as one module. `edition` decides those that changed between them.
pub(crate) fn xml(edition: Edition) -> String {
    let both = [Edition::Evolved, Edition::Hla4].into_iter().flat_map(Edition::rows);
    let rows: Vec<_> = edition.rows().iter().chain(both.filter(|row| !edition.has_datatype(&row.name))).collect();
    let tables = DATATYPE_TABLES.iter().map(|(table, tag)| {
        let rows: String = rows.iter().filter(|row| row.tag == *tag).map(|row| row.xml.as_str()).collect();
        format!("<{table}>\n{rows}</{table}>\n")
    });
    format!("<objectModel><dataTypes>\n{}</dataTypes></objectModel>\n", tables.collect::<Vec<_>>().concat())
}

struct Row {
    tag: Tag,
    name: String,
    xml: String,
}

struct Mim {
    rows: Vec<Row>,
    is_hla4: bool,
}

impl Mim {
    fn rows(edition: Edition) -> Vec<Row> {
        let mut mim = Self { rows: Vec::new(), is_hla4: edition == Edition::Hla4 };
        mim.basics();
        mim.simples();
        mim.enumerations();
        mim.arrays();
        mim.records();
        mim.rows
    }

    fn add(&mut self, tag: Tag, name: &str, properties: &str, members: &[String]) {
        let xml = format!("<{tag} name=\"{name}\" {properties}>{}</{tag}>\n", members.concat());
        self.rows.push(Row { tag, name: name.to_owned(), xml });
    }

    fn by_edition<T>(&self, evolved: T, hla4: T) -> T {
        if self.is_hla4 { hla4 } else { evolved }
    }

    fn basic(&mut self, name: &str, bits: u8, endian: &str, kind: &str) {
        self.add(
            Tag::BasicData,
            name,
            &format!(r#"size="{bits}" endian="{endian}" encoding="{bits}-bit {kind}""#),
            &[],
        );
    }

    fn basics(&mut self) {
        self.basic("HLAoctet", 8, "Big", "unsigned integer");
        if self.is_hla4 {
            self.basic("HLAunsignedInteger8", 8, "Little", "unsigned integer");
        }
        for (stem, kind, widths) in NUMBERS.into_iter().chain(self.is_hla4.then_some(HLA4_NUMBERS)) {
            for &bits in widths {
                let width = if widths.len() == 1 { String::new() } else { bits.to_string() };
                self.basic(&format!("{stem}{width}BE"), bits, "Big", kind);
                self.basic(&format!("{stem}{width}LE"), bits, "Little", kind);
            }
        }
    }

    fn simples(&mut self) {
        for (representation, names) in SIMPLE.into_iter().chain([self.by_edition(EVOLVED_SIMPLE, HLA4_SIMPLE)]) {
            for name in names.split(' ') {
                self.add(Tag::SimpleData, name, &format!(r#"representation="{representation}""#), &[]);
            }
        }
        for what in self.by_edition(&[][..], &["federate", "objectInstance"]) {
            let representation = format!(r#"representation="HLA{what}Handle""#);
            self.add(Tag::ReferenceDataType, &format!("HLA{what}Reference"), &representation, &[]);
        }
    }

    fn enumerations(&mut self) {
        let sync = self.by_edition("Synch", "Sync");
        let status =
            format!("NoActivity AttemptingToRegister{sync}Point MovingTo{sync}Point WaitingForRestOfFederation");
        // Name, bits, the first value, the step between values, and the enumerators.
        let rows = [
            ("HLAboolean", 32, 0, 1, "HLAfalse HLAtrue"),
            ("HLAfederateState", 32, 1, 2, "ActiveFederate FederateSaveInProgress FederateRestoreInProgress"),
            ("HLAtimeState", 32, 0, 1, "TimeGranted TimeAdvancing"),
            ("HLAownership", 32, 0, 1, "Unowned Owned"),
            ("HLAresignAction", 32, self.by_edition(1, 0), 1, RESIGN_ACTIONS),
            ("HLAorderType", 32, self.by_edition(0, 1), 1, "Receive TimeStamp"),
            ("HLAswitch", 32, 1, -1, "Enabled Disabled"),
            (self.by_edition("HLAsynchPointStatus", "HLAsyncPointStatus"), 32, 0, 1, &status),
            ("HLAnormalizedServiceGroup", 32, 0, 1, SERVICE_GROUPS),
        ];
        let hla4 = [("HLAserviceTypeEnum", 16, 0, 1, SERVICE_GROUPS), ("HLAargumentType", 32, 0, 1, ARGUMENT_TYPES)];
        for &(name, bits, first, step, enumerators) in rows.iter().chain(self.by_edition(&[][..], &hla4)) {
            let enumerator =
                |(index, name)| format!("\n<enumerator name=\"{name}\" value=\"{}\"/>", first + step * index);
            let enumerators: Vec<_> = (0_i32..).zip(enumerators.split(' ')).map(enumerator).collect();
            self.add(Tag::EnumeratedData, name, &format!(r#"representation="HLAinteger{bits}BE""#), &enumerators);
        }
    }

    fn arrays(&mut self) {
        self.add(Tag::ArrayData, "HLAtoken", r#"dataType="HLAbyte" cardinality="0" encoding="HLAfixedArray""#, &[]);
        for (element, names) in ARRAYS.iter().chain(self.by_edition(EVOLVED_ARRAYS, HLA4_ARRAYS)) {
            let properties = format!(r#"dataType="{element}" cardinality="Dynamic" encoding="HLAvariableArray""#);
            names.split(' ').for_each(|name| self.add(Tag::ArrayData, name, &properties, &[]));
        }
    }

    fn record(&mut self, name: &str, fields: &[(&str, &str)]) {
        let field = |(name, datatype): &(&str, &str)| format!("\n<field name=\"{name}\" dataType=\"{datatype}\"/>");
        let fields: Vec<_> = fields.iter().map(field).collect();
        self.add(Tag::FixedRecordData, name, r#"encoding="HLAfixedRecord""#, &fields);
    }

    fn records(&mut self) {
        let interaction = ("HLAinteractionClass", self.by_edition("HLAhandle", "HLAinteractionClassHandle"));
        let class = ("HLAobjectClass", self.by_edition("HLAhandle", "HLAobjectClassHandle"));
        self.record("HLAinteractionSubscription", &[interaction, ("HLAactive", "HLAboolean")]);
        self.record("HLAobjectClassBasedCount", &[class, ("HLAcount", "HLAcount")]);
        self.record("HLAinteractionCount", &[interaction, ("HLAinteractionCount", "HLAcount")]);
        if self.is_hla4 {
            let status = ("HLAfederateSyncStatus", "HLAsyncPointStatus");
            self.record("HLAsyncPointFederate", &[("HLAfederate", "HLAfederateReference"), status]);
            let [name, value] = ["HLAargumentName", "HLAargumentValue"].map(|field| (field, "HLAunicodeString"));
            self.record("HLAargument", &[("HLAargumentType", "HLAargumentType"), name, value]);
        } else {
            let status = ("HLAfederateSynchStatus", "HLAsynchPointStatus");
            self.record("HLAsynchPointFederate", &[("HLAfederate", "HLAhandle"), status]);
        }
    }
}
