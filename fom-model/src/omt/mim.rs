//! The datatypes of the standard MIM, which every FOM may use without declaring them.

use std::fmt::Write;

use super::module::Edition;

/// Whether a name is one of those that the standard keeps for itself.
pub fn is_reserved(name: &str) -> bool {
    name.starts_with("HLA")
}

/// Whether a class directly under a root is the Management Object Model, which only an RTI implements.
pub fn is_mom(name: &str) -> bool {
    name == "HLAmanager"
}

/// Whether an attribute of the root is the privilege to delete, which carries no value.
pub fn is_privilege(name: &str) -> bool {
    matches!(name, "HLAprivilegeToDeleteObject" | "privilegeToDeleteObject" | "privilegeToDelete")
}

const NUMBERS: [(&str, &str, &[u8]); 4] = [
    ("HLAinteger", "signed integer", &[16, 32, 64]),
    ("HLAunsignedInteger", "unsigned integer", &[16, 32, 64]),
    ("HLAfloat", "IEEE floating point", &[32, 64]),
    ("HLAoctetPair", "unsigned integer", &[16]),
];

// In the tables below, the names in the second column are separated by spaces.

const SIMPLE: [(&str, &str); 5] = [
    ("HLAoctet", "HLAASCIIchar HLAbyte"),
    ("HLAoctetPairBE", "HLAunicodeChar"),
    ("HLAinteger32BE", "HLAcount HLAseconds HLAmsec HLAindex"),
    ("HLAfloat64BE", "HLAfloat64Time"),
    (
        "HLAinteger64BE",
        "HLAinteger64Time HLAnormalizedObjectClassHandle HLAnormalizedInteractionClassHandle \
      HLAnormalizedObjectInstanceHandle",
    ),
];

const ARRAYS: [(&str, &str); 14] = [
    ("HLAASCIIchar", "HLAASCIIstring"),
    ("HLAunicodeChar", "HLAunicodeString HLAtransportationName HLAupdateRateName"),
    (
        "HLAbyte",
        "HLAopaqueData HLAhandle HLAlogicalTime HLAtimeInterval HLAfederateHandle HLAobjectClassHandle \
      HLAattributeHandle HLAobjectInstanceHandle HLAinteractionClassHandle HLAparameterHandle HLAdimensionHandle \
      HLAregionHandle HLAmessageRetractionHandle HLAtransportationTypeHandle",
    ),
    ("HLAunicodeString", "HLAsynchPointList HLAsyncPointList HLAmoduleDesignatorList"),
    ("HLAhandle", "HLAhandleList"),
    ("HLAfederateHandle", "HLAfederateHandleList"),
    ("HLAattributeHandle", "HLAattributeHandleList"),
    ("HLAinteractionClassHandle", "HLAinteractionClassHandleList"),
    ("HLAfederateReference", "HLAfederateReferenceList"),
    ("HLAinteractionSubscription", "HLAinteractionSubList"),
    ("HLAobjectClassBasedCount", "HLAobjectClassBasedCounts"),
    ("HLAinteractionCount", "HLAinteractionCounts"),
    ("HLAsynchPointFederate", "HLAsynchPointFederateList"),
    ("HLAsyncPointFederate", "HLAsyncPointFederateList"),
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

/// The datatypes of both editions as one module. `edition` decides those that changed between them.
pub(crate) fn xml(edition: Edition) -> String {
    let mut mim = Mim { text: String::new(), is_hla4: edition == Edition::Hla4 };
    mim.text.push_str("<objectModel><dataTypes>\n");
    mim.table("basicDataRepresentations", Mim::basics);
    mim.table("simpleDataTypes", Mim::simples);
    mim.table("referenceDataTypes", Mim::references);
    mim.table("enumeratedDataTypes", Mim::enumerations);
    mim.table("arrayDataTypes", Mim::arrays);
    mim.table("fixedRecordDataTypes", Mim::records);
    mim.text + "</dataTypes></objectModel>\n"
}

struct Mim {
    text: String,
    is_hla4: bool,
}

impl Mim {
    fn line(&mut self, line: std::fmt::Arguments<'_>) {
        writeln!(self.text, "{line}").expect("a String takes any text");
    }

    fn table(&mut self, tag: &str, rows: fn(&mut Self)) {
        self.line(format_args!("<{tag}>"));
        rows(self);
        self.line(format_args!("</{tag}>"));
    }

    fn by_edition<T>(&self, evolved: T, hla4: T) -> T {
        if self.is_hla4 { hla4 } else { evolved }
    }

    fn basics(&mut self) {
        let mut basic = |name: &str, bits: u8, endian: &str, kind: &str| {
            self.line(format_args!(
                r#"<basicData name="{name}" size="{bits}" endian="{endian}" encoding="{bits}-bit {kind}"/>"#
            ));
        };
        basic("HLAoctet", 8, "Big", "unsigned integer");
        basic("HLAunsignedInteger8", 8, "Little", "unsigned integer");
        for (stem, kind, widths) in NUMBERS {
            for &bits in widths {
                let width = if widths.len() == 1 { String::new() } else { bits.to_string() };
                basic(&format!("{stem}{width}BE"), bits, "Big", kind);
                basic(&format!("{stem}{width}LE"), bits, "Little", kind);
            }
        }
    }

    fn simples(&mut self) {
        let handle = (self.by_edition("HLAinteger32BE", "HLAinteger64BE"), "HLAnormalizedFederateHandle");
        for (representation, names) in SIMPLE.into_iter().chain([handle]) {
            for name in names.split(' ') {
                self.line(format_args!(r#"<simpleData name="{name}" representation="{representation}"/>"#));
            }
        }
    }

    fn references(&mut self) {
        for what in ["federate", "objectInstance"] {
            self.line(format_args!(
                r#"<referenceDataType name="HLA{what}Reference" representation="HLA{what}Handle"/>"#
            ));
        }
    }

    fn enumerations(&mut self) {
        let status =
            |sync| format!("NoActivity AttemptingToRegister{sync}Point MovingTo{sync}Point WaitingForRestOfFederation");
        // Name, bits, the first value, the step between values, and the enumerators.
        let rows = [
            ("HLAboolean", 32, 0, 1, "HLAfalse HLAtrue"),
            ("HLAfederateState", 32, 1, 2, "ActiveFederate FederateSaveInProgress FederateRestoreInProgress"),
            ("HLAtimeState", 32, 0, 1, "TimeGranted TimeAdvancing"),
            ("HLAownership", 32, 0, 1, "Unowned Owned"),
            ("HLAresignAction", 32, self.by_edition(1, 0), 1, RESIGN_ACTIONS),
            ("HLAorderType", 32, self.by_edition(0, 1), 1, "Receive TimeStamp"),
            ("HLAswitch", 32, 1, -1, "Enabled Disabled"),
            ("HLAsynchPointStatus", 32, 0, 1, &status("Synch")),
            ("HLAsyncPointStatus", 32, 0, 1, &status("Sync")),
            ("HLAnormalizedServiceGroup", 32, 0, 1, SERVICE_GROUPS),
            ("HLAserviceTypeEnum", 16, 0, 1, SERVICE_GROUPS),
            ("HLAargumentType", 32, 0, 1, ARGUMENT_TYPES),
        ];
        for (name, bits, first, step, enumerators) in rows {
            self.line(format_args!(r#"<enumeratedData name="{name}" representation="HLAinteger{bits}BE">"#));
            for (index, enumerator) in (0..).zip(enumerators.split(' ')) {
                self.line(format_args!(r#"<enumerator name="{enumerator}" value="{}"/>"#, first + step * index));
            }
            self.line(format_args!("</enumeratedData>"));
        }
    }

    fn arrays(&mut self) {
        let mut array = |name: &str, element: &str, cardinality: &str, encoding: &str| {
            self.line(format_args!(
                r#"<arrayData name="{name}" dataType="{element}" cardinality="{cardinality}" encoding="{encoding}"/>"#
            ));
        };
        array("HLAtoken", "HLAbyte", "0", "HLAfixedArray");
        for (element, names) in ARRAYS {
            names.split(' ').for_each(|name| array(name, element, "Dynamic", "HLAvariableArray"));
        }
        let argument = self.by_edition("HLAunicodeString", "HLAargument");
        self.line(format_args!(
            r#"<arrayData name="HLAargumentList" dataType="{argument}" cardinality="Dynamic" encoding="HLAvariableArray"/>"#
        ));
    }

    fn records(&mut self) {
        let interaction = ("HLAinteractionClass", self.by_edition("HLAhandle", "HLAinteractionClassHandle"));
        let class = ("HLAobjectClass", self.by_edition("HLAhandle", "HLAobjectClassHandle"));
        let rows: [(&str, &[(&str, &str)]); 6] = [
            ("HLAinteractionSubscription", &[interaction, ("HLAactive", "HLAboolean")]),
            ("HLAobjectClassBasedCount", &[class, ("HLAcount", "HLAcount")]),
            ("HLAinteractionCount", &[interaction, ("HLAinteractionCount", "HLAcount")]),
            (
                "HLAsynchPointFederate",
                &[("HLAfederate", "HLAhandle"), ("HLAfederateSynchStatus", "HLAsynchPointStatus")],
            ),
            (
                "HLAsyncPointFederate",
                &[("HLAfederate", "HLAfederateReference"), ("HLAfederateSyncStatus", "HLAsyncPointStatus")],
            ),
            (
                "HLAargument",
                &[
                    ("HLAargumentType", "HLAargumentType"),
                    ("HLAargumentName", "HLAunicodeString"),
                    ("HLAargumentValue", "HLAunicodeString"),
                ],
            ),
        ];
        for (name, fields) in rows {
            self.line(format_args!(r#"<fixedRecordData name="{name}" encoding="HLAfixedRecord">"#));
            for (field, datatype) in fields {
                self.line(format_args!(r#"<field name="{field}" dataType="{datatype}"/>"#));
            }
            self.line(format_args!("</fixedRecordData>"));
        }
    }
}
